#!/usr/bin/env python3
"""Times cubetab against twsearch, or against itself, and prints a Markdown table.

    bench/compare.py build/cubetab path/to/twsearch pocket corners --runs 21 --peer-runs 5

Whole processes run in turns, so that a change in the machine's speed hits both sides. Every run must print
the same histogram. It needs Linux, and GNU time for peaks of memory smaller than Python's own.
"""

import argparse
import json
import os
import re
import resource
import shlex
import shutil
import statistics
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from processes import Failure, Run, run

PEERS = Path(__file__).resolve().parent / "peers"


@dataclass(frozen=True)
class Setup:
    cubetab: str
    twsearch: str
    threads: int
    folder: str


@dataclass(frozen=True)
class Cubetab:
    """The arguments of `cubetab hist`, or of `cubetab gen` into a temporary folder."""

    arguments: str
    verb: str = "hist"

    def label(self) -> str:
        return f"`{self.verb} {self.arguments}`"

    def command(self, setup: Setup) -> list[str]:
        arguments = shlex.split(self.arguments)
        threads = [] if "--threads" in arguments else ["--threads", str(setup.threads)]
        folder = ["--dir", setup.folder] if self.verb == "gen" else []
        return [setup.cubetab, self.verb, *arguments, "--format", "json", *threads, *folder]

    def counts(self, output: str) -> list[int]:
        return [int(count) for count in json.loads(output)["counts"]]


@dataclass(frozen=True)
class Twsearch:
    """A definition in peers/. Sorted arrays (-F), with or without rotations, are slower than the default."""

    definition: str

    def label(self) -> str:
        return "twsearch"

    def command(self, setup: Setup) -> list[str]:
        # One antipode is printed instead of twenty.
        return [setup.twsearch, "-t", str(setup.threads), "-a", "1", "-g", str(PEERS / self.definition)]

    def counts(self, output: str) -> list[int]:
        counts = [int(count) for count in re.findall(r"^Dist \d+ cnt (\d+)", output, re.MULTILINE)]
        # It prints the empty level after the last unless its index is exactly full.
        return counts[:-1] if counts[-1:] == [0] else counts


Program = Cubetab | Twsearch

# Each job is ours and its peer.
JOBS: dict[str, tuple[Cubetab, Program]] = {
    "pocket": (Cubetab("pocket"), Twsearch("pocket.tws")),
    "corners": (Cubetab("corners"), Twsearch("corners.tws")),
    "one-face": (Cubetab("one-face"), Twsearch("one-face.tws")),
    "edges-6": (Cubetab("edges-6"), Twsearch("edges-6.tws")),
    "two-gen": (Cubetab("two-gen"), Twsearch("two-gen.tws")),
    "kociemba-1": (Cubetab("kociemba-1"), Twsearch("kociemba-1.tws")),
    "kociemba-1-symmetry": (Cubetab("kociemba-1"), Cubetab("kociemba-1 --symmetry off")),
    "kociemba-2-symmetry": (Cubetab("kociemba-2"), Cubetab("kociemba-2 --symmetry off")),
    "kociemba-1-gen": (Cubetab("kociemba-1", "gen"), Cubetab("kociemba-1")),
    "edges-6-file": (Cubetab(f"--puzzle {shlex.quote(str(PEERS / 'edges-6.tws'))}"), Cubetab("edges-6")),
    "corners-file": (Cubetab(f"--puzzle {shlex.quote(str(PEERS / 'corners.tws'))}"), Cubetab("corners")),
    "corners-portable": (Cubetab("corners"), Cubetab("corners --isa portable")),
    "corners-one-thread": (Cubetab("corners"), Cubetab("corners --threads 1")),
}


def peak_under_gnu_time(command: Sequence[str]) -> int | None:
    """In KiB. This is a run of its own, since the extra process would show in a time of milliseconds."""
    gnu_time = shutil.which("time")
    if gnu_time is None:
        return None
    with tempfile.NamedTemporaryFile("r") as report:
        run([gnu_time, "-f", "%M", "-o", report.name, *command])
        return int(report.read())


@dataclass
class Side:
    """One of the two programs of a job, and its runs so far."""

    program: Program
    command: list[str]
    runs: list[Run] = field(default_factory=list)

    def run_once(self) -> list[int]:
        self.runs.append(run(self.command))
        try:
            counts = self.program.counts(self.runs[-1].output)
        except (ValueError, KeyError, TypeError):
            counts = []
        if not counts:
            raise Failure(f"{shlex.join(self.command)} printed no histogram")
        return counts

    def median(self) -> float:
        return statistics.median(each.seconds for each in self.runs)

    def peak(self) -> str:
        """In MB."""
        largest = max(each.peak_kib for each in self.runs)
        # The kernel updates its count of resident pages in batches, hence the margin.
        is_own = largest > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + 2048
        peak_kib = largest if is_own else peak_under_gnu_time(self.command)
        return f"at most {largest * 1024 / 1e6:.1f}" if peak_kib is None else f"{peak_kib * 1024 / 1e6:.1f}"

    def cells(self) -> list[str]:
        seconds = [each.seconds for each in self.runs]
        spread = f"{min(seconds):.3g} to {max(seconds):.3g} ({len(seconds)})"
        return [f"{self.median():.3g}", spread, self.peak()]


def schedule(ours: Side, runs: int, peer: Side, peer_runs: int) -> list[Side]:
    """Spreads the runs of each side evenly over the whole job."""
    sides = ((ours, runs), (peer, peer_runs))
    moments = [((i + 0.5) / count, side) for side, count in sides for i in range(count)]
    return [side for _, side in sorted(moments, key=lambda moment: moment[0])]


def compare(job: str, setup: Setup, runs: int, peer_runs: int) -> list[str]:
    """Returns the job's row of the table."""
    ours, peer = (Side(program, program.command(setup)) for program in JOBS[job])
    first: tuple[Side, list[int]] | None = None
    for side in schedule(ours, runs, peer, peer_runs):
        counts = side.run_once()
        first = first or (side, counts)
        if counts != first[1]:
            raise Failure(
                f"the histograms of {job} differ:\n"
                f"  {shlex.join(first[0].command)}: {first[1]}\n  {shlex.join(side.command)}: {counts}"
            )
    return [job, *ours.cells(), peer.program.label(), *peer.cells(), f"{peer.median() / ours.median():.1f}"]


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cubetab", help="the path of the cubetab binary")
    parser.add_argument("twsearch", help="the path of the twsearch binary")
    parser.add_argument("jobs", nargs="+", choices=JOBS, metavar="job", help=", ".join(JOBS))
    parser.add_argument("--runs", type=positive, default=11, help="runs of cubetab (default: 11)")
    parser.add_argument("--peer-runs", type=positive, help="runs of the peer (default: as many)")
    parser.add_argument(
        "--threads",
        type=positive,
        default=len(os.sched_getaffinity(0)),
        help="threads for both sides (default: the cores that this process may use)",
    )
    return parser.parse_args()


def print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    arguments = parse_arguments()
    folder = tempfile.TemporaryDirectory()
    setup = Setup(arguments.cubetab, arguments.twsearch, arguments.threads, folder.name)
    figures = ["Median s", "Range s (runs)", "Peak MB"]
    header = ["Job", *figures, "Peer", *figures, "Peer / ours"]
    print(f"Threads: {setup.threads}\n")
    print_row(header)
    print_row(["---"] * len(header))
    try:
        for job in arguments.jobs:
            print_row(compare(job, setup, arguments.runs, arguments.peer_runs or arguments.runs))
    except (Failure, OSError) as error:
        sys.exit(f"compare.py: {error}")


if __name__ == "__main__":
    main()
