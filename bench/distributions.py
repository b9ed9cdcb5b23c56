#!/usr/bin/env python3
"""Times sampling, symmetry classes and joint tables: bench/distributions.py build/cubetab [RUNS]

Whole processes run in turns, each in an empty table folder, and the medians are compared.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time

SAMPLE = 4_000_000
EXTENDED_CROSS = ["--pieces", "DF DR DB DL DFR FR"]


def run(words: list[str]) -> tuple[float, str]:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        command = [sys.argv[1], *words, "--dir", folder, "--format", "json", "--quiet"]
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return time.perf_counter() - start, output


def medians(jobs: list[list[str]], runs: int) -> list[float]:
    rounds = [[run(job)[0] for job in jobs] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def main() -> None:
    if len(sys.argv) not in (2, 3):
        raise SystemExit(__doc__)
    runs = int(sys.argv[2]) if len(sys.argv) == 3 else 9
    for table in ("corners", "kociemba-1"):
        options = [["gen"], ["gen", "--metric", "qtm"], ["hist", "--classes"], ["hist", "--against", "qtm"]]
        own, other, classes, joint = medians([[*words, table] for words in options], runs)
        print(f"{table} --classes: {classes:.3f} s, {classes / own:.1f} times its gen")
        print(f"{table} --against qtm: {joint:.3f} s, {joint / (own + other):.1f} times the gen of both")

    neutral = ["hist", *EXTENDED_CROSS, "--neutral", "all", "--sample"]
    probes = SAMPLE * json.loads(run([*neutral, "1"])[1])["ways"]
    (seconds,) = medians([[*neutral, str(SAMPLE)]], runs)
    print(f"the extended cross in any colour: {seconds:.2f} s, {probes / seconds / 1e6:.1f} million probes a second")


if __name__ == "__main__":
    main()
