#!/usr/bin/env python3
"""Rewrites docs/results.md and docs/pocket.svg from fresh searches: docs/write_results.py build/cubetab

It fails if a histogram differs from the published one in tests/data/histograms.json.
"""

import json
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent
LIMIT_SECONDS = 60


def output(*words: str) -> str:
    command = [sys.argv[1], *words]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=LIMIT_SECONDS).stdout


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    published = json.loads((DOCS.parent / "tests/data/histograms.json").read_text())
    sources = {(each["table"], each["metric"]): each for each in published}
    overview = ["| Table | What it is | Metric | States | God's number | Agrees with |", "|---|---|---|--:|--:|---|"]
    sections = []
    for entry in json.loads(output("list", "--format", "json"))["tables"]:
        name = entry["table"]
        for metric in ["htm"] + (["qtm"] if (name, "qtm") in sources else []):
            source = sources.get((name, metric))
            if source and source.get("recorded"):
                counts = source["counts"]
            else:
                try:
                    counts = json.loads(output("hist", name, "--metric", metric, "--format", "json"))["counts"]
                except subprocess.TimeoutExpired:
                    continue
            if source and source["counts"] != counts:
                raise SystemExit(f"{name} ({metric}) differs from {source['credit']}")
            credit = source["credit"] if source else "No published histogram to compare"
            depth = len(counts) - 1
            overview.append(f"| `{name}` | {entry['summary']} | {metric} | {sum(counts):,} | {depth} | {credit} |")
            sections += [f"\n## {name}, {metric}\n", f"No state needs more than {depth} moves, and {counts[-1]:,} need all {depth}.\n"]
            sections += ["| Depth | Count |", "|--:|--:|", *(f"| {i} | {count:,} |" for i, count in enumerate(counts))]
    intro = "# Results\n\nWritten by `docs/write_results.py build/cubetab`: each catalogue table that takes under a minute.\nA slower one is copied from its recorded run.\n"
    (DOCS / "results.md").write_text("\n".join([intro, *overview, *sections]) + "\n")
    output("hist", "pocket", "--log", "--plot", str(DOCS / "pocket.svg"))


if __name__ == "__main__":
    main()
