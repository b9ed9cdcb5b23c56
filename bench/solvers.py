#!/usr/bin/env python3
"""Times the solvers that search against the fastest others, and checks that the answers agree.

    bench/solvers.py build/cubetab two-phase path/to/rob-twophase/twophase
    bench/solvers.py build/cubetab optimal path/to/vcube/vc-optimal --cubes 20 --runs 1
    bench/solvers.py build/cubetab any-goal path/to/twsearch --samples path/to/twsearch/samples/main
    bench/solvers.py build/cubetab cosets path/to/cube20src/hcoset

Both sides run in turns on the same cubes, and the medians are compared. Our time is always that of the whole process.
rob-twophase and vcube run in their own folders, where their tables must be, and their times leave out the loading.
hcoset runs in its own folder too, where it makes its table before the first turn.
"""

import argparse
import itertools
import json
import re
import statistics
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from processes import Failure, Run, run


def lengths(result: Run) -> list[int]:
    """Of its answers, one to a line."""
    return [len(line.split()) for line in result.output.splitlines()]


def median_run(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda each: each.seconds)[len(runs) // 2]


def in_turns(runs: int, ours: Callable[[], Run], theirs: Callable[[], Run]) -> tuple[Run, Run]:
    pairs = [(ours(), theirs()) for _ in range(runs)]
    return median_run([pair[0] for pair in pairs]), median_run([pair[1] for pair in pairs])


def print_row(job: str, ours: Run, theirs: Run, cubes: int = 1) -> None:
    cells = [f"{each.seconds / cubes:.3g} s, {each.peak_kib / 1024:,.0f} MiB" for each in (ours, theirs)]
    print(f"| {job} | {' | '.join(cells)} | {theirs.seconds / ours.seconds:.2f} |", flush=True)


class Comparison:
    def __init__(self, arguments: argparse.Namespace, folder: str) -> None:
        self.arguments = arguments
        self.peer: Path = arguments.peer.resolve()
        self.folder = folder

    def cubetab(self, *words: str, lines: Sequence[str] = ()) -> Run:
        return run([self.arguments.cubetab, *words, "--dir", self.folder, "--quiet"], lines)

    def random_cubes(self, key: str, usual_count: int) -> list[str]:
        count = str(self.arguments.cubes or usual_count)
        drawn = self.cubetab("scramble", "--method", "two-phase", "--count", count, "--seed", "17", "--format", "json")
        return [json.loads(line)[key] for line in drawn.output.splitlines() if line.startswith("{")]

    def rob_twophase(self, cubes: Sequence[str], options: str) -> Run:
        # It exits only if the last command before the end of its input has a solution.
        commands = [f"solve {cube}" for cube in cubes] + ["scramble"]
        result = run([self.peer, *options.split()], commands, self.peer.parent)
        times = re.findall(r"^([\d.]+)ms$", result.output, re.MULTILINE)
        seconds = sum(map(float, times[: len(cubes)])) / 1000
        answers = "\n".join(re.findall(r"^(.*) \(\d+\)$", result.output, re.MULTILINE)[: len(cubes)])
        return replace(result, seconds=seconds, output=answers)

    def two_phase(self) -> None:
        cubes = self.random_cubes("stickers", 500)
        for job, our_options, their_options in [
            ("20 moves, one thread", "--threads 1", "-t 1 -l 20 -m 100000"),
            ("19 moves, one thread", "--threads 1 --max-length 19", "-t 1 -l 19 -m 100000"),
            ("10 ms, two threads", "--threads 2 --time-limit 0.01", "-t 2 -s 2 -m 10"),
        ]:
            words = ["solve", "--method", "two-phase", "--input", "-", *our_options.split()]
            ours, theirs = in_turns(
                self.arguments.runs,
                lambda: self.cubetab(*words, lines=cubes),
                lambda: self.rob_twophase(cubes, their_options),
            )
            means = " and ".join(f"{statistics.mean(lengths(each)):.2f}" for each in (ours, theirs))
            print_row(f"{job}; mean lengths {means}", ours, theirs, len(cubes))

    def vcube(self, cubes: Sequence[str], size: str) -> Run:
        result = run([self.peer, "-c", size, "-w", "2", "--ordered"], cubes, self.peer.parent)
        seconds = float(re.findall(r"Total time: ([\d.]+) real", result.errors)[0])
        answers = "\n".join(re.findall(r"^\d+ [\d.]+ \d+ (.*)$", result.output, re.MULTILINE))
        return replace(result, seconds=seconds, output=answers)

    def optimal(self) -> None:
        cubes = self.random_cubes("scramble", 20)
        for our_size, their_size in [("1400M", "304"), ("2400M", "112")]:
            making = self.cubetab("gen", "optimal", "--size", our_size, "--threads", "2")
            words = ["solve", "--method", "optimal", "--input", "-", "--threads", "2"]
            ours, theirs = in_turns(
                self.arguments.runs, lambda: self.cubetab(*words, lines=cubes), lambda: self.vcube(cubes, their_size)
            )
            if lengths(ours) != lengths(theirs):
                raise Failure(f"the lengths differ: {lengths(ours)} and {lengths(theirs)}")
            print_row(f"size {their_size}, made in {making.seconds:.1f} s", ours, theirs, len(cubes))

    def hcoset(self, *words: str) -> Run:
        sequence = "".join((move.replace("'", "3") + "1")[:2] for move in COSET.split())
        return run([self.peer, "-t", "2", *words, sequence], folder=self.peer.parent)

    def cosets(self) -> None:
        # Depth 0 has no sequence, so this makes the tables and little else.
        print_row("The tables, if hcoset has none", self.coset("--max-depth", "0"), self.hcoset("-d", "0"))
        self.coset("--prove", "20")
        runs = self.arguments.runs
        print_row("A proof of 20", *in_turns(runs, lambda: self.coset("--prove", "20"), lambda: self.hcoset("-F")))
        ours, theirs = in_turns(
            runs, lambda: self.coset("--exact-depth", "16"), lambda: self.hcoset("-S", "16", "-d", "20")
        )
        totals = list(itertools.accumulate(json.loads(ours.output)["counts"]))
        if totals[17:] != [int(total) for total in re.findall(r"unique (\d+)", theirs.output)[-4:]]:
            raise Failure(f"the counts differ: {ours.output} and {theirs.output}")
        print_row("Exact through 16", ours, theirs)

    def coset(self, *words: str) -> Run:
        return self.cubetab("coset", COSET, "--threads", "2", "--format", "json", *words)

    def with_no_tables(self, *words: str) -> Run:
        with tempfile.TemporaryDirectory(dir=self.folder) as empty:
            return run([self.arguments.cubetab, *words, "--dir", empty, "--quiet"])

    def any_goal(self) -> None:
        ratios = []
        for name, moves, scramble in JOBS:
            definition = str(self.arguments.samples / f"{name}.tws")
            common = ["--moves", moves] if moves else []
            ours, theirs = in_turns(
                self.arguments.runs,
                lambda: self.with_no_tables("solve", "--puzzle", definition, *common, "--all", scramble),
                lambda: run([self.peer, *TWSEARCH_OPTIONS, *common, "--scramblealg", scramble, definition]),
            )
            require_same_solutions(ours.output.splitlines(), re.findall(r"^ (\S.*)$", theirs.output, re.MULTILINE))
            print_row(f"{name} {moves}: {scramble}", ours, theirs)
            ratios.append(theirs.seconds / ours.seconds)
        print(f"geometric mean {statistics.geometric_mean(ratios):.2f}")


def require_same_solutions(ours: list[str], theirs: list[str]) -> None:
    """twsearch lists one order of commuting turns, and cubetab all."""
    our_turns, their_turns = ({tuple(sorted(line.split())) for line in side} for side in (ours, theirs))
    if not set(theirs) <= set(ours) or our_turns != their_turns:
        raise Failure(f"the solutions differ: {ours} and {theirs}")


COSET = "B' L F L2 D B2 R B L' U2"
TWSEARCH_OPTIONS = ["--alloptimal", "--nowrite", "-t", "2", "-M", "1024"]
JOBS = [
    ("3x3x3", "", "R U2 F' L D2 B R2 U' F2 D L' B2 U"),
    ("3x3x3", "R,U,F", "R U R' U' R' F R2 U' R' U' R U R' F' U2 F R2 U F"),
    ("3x3x3", "U,D,R,L,F2,B2", "R U F2 D L' B2 U' R2 D2 L F2 U R' B2"),
    ("4x4x4", "", "R 2U F2 2R' D 2F U2 L' 2B"),
    ("megaminx", "", "R U2 F' L BL2 U' R2 F L2"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cubetab")
    parser.add_argument("suite", choices=["two-phase", "optimal", "any-goal", "cosets"])
    parser.add_argument("peer", type=Path)
    parser.add_argument("--samples", type=Path, default=Path("samples/main"), help="twsearch's definitions")
    parser.add_argument("--cubes", type=int, help="500 for two-phase, and 20 for optimal")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    print("| Job | cubetab | The other | Ratio |\n|---|--:|--:|--:|")
    try:
        with tempfile.TemporaryDirectory(dir=".") as folder:
            getattr(Comparison(arguments, folder), arguments.suite.replace("-", "_"))()
    except Failure as error:
        sys.exit(f"solvers.py: {error}")


if __name__ == "__main__":
    main()
