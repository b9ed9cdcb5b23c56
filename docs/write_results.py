#!/usr/bin/env python3
"""Rewrites docs/results.md and docs/pocket.svg from fresh searches: docs/write_results.py build/cubetab

It fails if a histogram differs from the published one in tests/data/histograms.json.
"""

import json
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent
LIMIT_SECONDS = 60
INTRODUCTION = """# Results

Written by `docs/write_results.py build/cubetab`: each catalogue table that takes under a minute.
A larger one is copied from its recorded run. The last column links to a published histogram with the same counts.
[The distributions for methods](#distributions-for-methods) follow the catalogue.

| Table | What it is | Metric | States | God's number | Source |
|---|---|---|--:|--:|---|"""

METHODS = """
## Distributions for methods

All are in the half-turn metric, and [the recipes](recipes.md) explain their options. An exact one has counts.
A sampled one has shares, with the reach of their 95% confidence intervals, or the number drawn where that is small."""
SAMPLE = "--sample 10000000 --seed 1"
LEAST_FOR_A_SHARE = 30
EXTENDED_CROSS = '--pieces "DF DR DB DL DFR FR"'
BLOCK = '--pieces "DBL DB DL BL"'

Reference = dict[str, Any]


@dataclass(frozen=True)
class Column:
    heading: str
    options: str
    published: str = ""
    """The name of its reference, if it has one and is not in the catalogue."""


DISTRIBUTIONS = {
    "The cross": [
        Column("One colour", "cross"),
        Column("Two colours", "cross --neutral x2", "cross, two colours"),
        Column("Six colours", "cross --neutral all", "cross, any colour"),
    ],
    "The extended cross": [
        Column("One slot", EXTENDED_CROSS),
        Column("Any slot", f"{EXTENDED_CROSS} --neutral y {SAMPLE}"),
        Column("Two colours", f"{EXTENDED_CROSS} --neutral x2,y {SAMPLE}"),
        Column("Six colours", f"{EXTENDED_CROSS} --neutral all {SAMPLE}"),
    ],
    "The 2x2x2 block": [
        Column("One block", BLOCK),
        Column("Four on D", f"{BLOCK} --neutral y {SAMPLE}"),
        Column("All eight", f"{BLOCK} --neutral all {SAMPLE}"),
    ],
    "Edge orientation": [
        Column("One axis", "thistlethwaite-1"),
        Column("Best axis", "thistlethwaite-1 --neutral all", "edge orientation, any axis"),
    ],
    "Phase 1 of Kociemba's method": [
        Column("One axis", "kociemba-1"),
        Column("Best axis", f"kociemba-1 --neutral all {SAMPLE}"),
        Column("Also of the inverse", f"kociemba-1 --neutral all --inverse {SAMPLE}"),
    ],
    "The first pair after the cross": [
        Column("One slot", f"{EXTENDED_CROSS} --given cross"),
        Column("Any slot", f"{EXTENDED_CROSS} --given cross --neutral y {SAMPLE}"),
    ],
    "Thistlethwaite's four stages, added up": [Column("Total", "thistlethwaite --sample 1000000 --seed 1")],
}


def output(*words: str) -> str:
    command = [sys.argv[1], *words]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=LIMIT_SECONDS).stdout


def histogram(name: str, metric: str, reference: Reference) -> list[int]:
    if reference.get("recorded"):
        return list(reference["counts"])
    counts: list[int] = json.loads(output("hist", name, "--metric", metric, "--format", "json"))["counts"]
    if reference and reference["counts"] != counts:
        raise SystemExit(f"{name} ({metric}) differs from its reference: {reference['credit']}")
    return counts


def source(reference: Reference) -> str:
    if "source" in reference:
        return f"[{reference['credit']}]({reference['source']})"
    return f"None. {reference.get('credit', '')}".strip()


def section(name: str, metric: str, counts: list[int], reference: Reference) -> list[str]:
    depth = len(counts) - 1
    return [
        f"\n## {name}, {metric}\n",
        f"No state needs more than {depth} moves, and {counts[-1]:,} need all {depth}.\n",
        *([reference["note"] + "\n"] if "note" in reference else []),
        "| Depth | Count |",
        "|--:|--:|",
        *(f"| {level} | {count:,} |" for level, count in enumerate(counts)),
    ]


def share_cell(count: int, total: int, low: float, high: float) -> str:
    if count < LEAST_FOR_A_SHARE:
        return f"{count} drawn"
    share = count / total
    return f"{share:.4%} ± {100 * max(high - share, share - low):.4f}"


def cells_of(report: dict[str, Any], levels: int) -> list[str]:
    """One for each level, then the number of states and the mean."""
    total = report["states"]
    if report["sampled"]:
        bounds = report["share_intervals"]
        cells = [share_cell(count, total, *interval) for count, interval in zip(report["counts"], bounds)]
        ends = [f"a sample of {total:,}", f"{report['mean']:.4f} ± {report['mean_interval'][1] - report['mean']:.4f}"]
    else:
        cells = [f"{count:,}" for count in report["counts"]]
        ends = [f"all {total:,}", f"{report['mean']:.4f}"]
    return cells + [""] * (levels - len(cells)) + ends


def distribution(title: str, columns: list[Column], references: dict[tuple[str, str], Reference]) -> list[str]:
    reports = [json.loads(output("hist", *shlex.split(column.options), "--format", "json")) for column in columns]
    notes = []
    for column, report in zip(columns, reports):
        notes.append(f"- {column.heading}: `cubetab hist {column.options}`")
        if column.published:
            reference = references[column.published, "htm"]
            if reference["counts"] != report["counts"]:
                raise SystemExit(f"{column.published} differs from its reference: {reference['credit']}")
            notes[-1] += f". The counts are those of {reference['credit']}."
    levels = max(len(report["counts"]) for report in reports)
    first = min(next(depth for depth, count in enumerate(report["counts"]) if count) for report in reports)
    rows = zip([*map(str, range(levels)), "States", "Mean"], *(cells_of(report, levels) for report in reports))
    headings = [
        f"{column.heading} ({'sampled' if report['sampled'] else 'exact'})" for column, report in zip(columns, reports)
    ]
    table = [f"| {' | '.join(row)} |" for row in [("Depth", *headings), *list(rows)[first:]]]
    return [f"\n### {title}\n", table[0], "|--:" * (len(columns) + 1) + "|", *table[1:], "", *notes]


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    published = json.loads((DOCS.parent / "tests/data/histograms.json").read_text())
    references = {(each["table"], each["metric"]): each for each in published}
    overview = [INTRODUCTION]
    sections = []
    for entry in json.loads(output("list", "--format", "json"))["tables"]:
        name = entry["table"]
        for metric in ["htm"] + (["qtm"] if (name, "qtm") in references else []):
            reference = references.get((name, metric), {})
            try:
                counts = histogram(name, metric, reference)
            except subprocess.TimeoutExpired:
                continue
            cells = [f"`{name}`", entry["summary"], metric, f"{sum(counts):,}", len(counts) - 1, source(reference)]
            overview.append(f"| {' | '.join(map(str, cells))} |")
            sections += section(name, metric, counts, reference)
    sections.append(METHODS)
    for title, columns in DISTRIBUTIONS.items():
        sections += distribution(title, columns, references)
    (DOCS / "results.md").write_text("\n".join([*overview, *sections]) + "\n", encoding="utf-8")
    output("hist", "pocket", "--log", "--plot", str(DOCS / "pocket.svg"))


if __name__ == "__main__":
    main()
