#!/usr/bin/env python3
"""Runs every method of `cubetab solve` on the same cubes, and prints time and length as a Markdown table.

    bench/methods.py build/cubetab [methods|encodings|annealing] [--limit SECONDS]

Each row is one process on one thread, so a time includes its start and the loading of its tables.
"""

import argparse
import json
import statistics
import subprocess
import time

POCKET = "--puzzle 2x2x2"
SHORT = ["R U2 F' L D2 B", "F D' R2 B U L'", "U' B2 L D F' R2", "L2 F U R' D B2"]


def run(cubetab: str, options: str, cubes: str = "") -> list[str]:
    command = [cubetab, *options.split(), "--quiet"]
    result = subprocess.run(command, input=cubes, capture_output=True, text=True, check=False)
    if not result.stdout:
        raise SystemExit(result.stderr)
    return result.stdout.splitlines()


def suite(cubetab: str, name: str, limit: float) -> list[tuple[str, list[str], list[str]]]:
    """Each set of cubes with its name, and the options to run on it."""
    sat, smt = (f"--method {method} --time-limit {limit}" for method in ("sat", "smt"))
    pocket = ("2x2x2 at distance 8", run(cubetab, "scramble --table pocket --distance 8 --count 4 --seed 1"))
    face = ("one face at distance 7", run(cubetab, "scramble --table one-face --distance 7 --count 4 --seed 1"))
    short = ("3x3x3, 6 turns", SHORT)
    random = run(cubetab, "scramble --count 1000 --seed 1")
    if name == "encodings":
        planes = [f"{sat} --planes {each}" for each in ("stickers", "pieces", "slots", "binary")]
        return [
            (*pocket, [f"{POCKET} {each}" for each in planes]),
            (*face, [f"--table one-face {each}" for each in planes]),
            (*short, planes),
        ]
    if name == "annealing":
        published = ["", "--neighbours algorithms", "--neighbours commutators"]
        others = ["--runs 1", "--runs 1 --temperature 0.2", *(f"--schedule published {each}" for each in published)]
        return [
            ("random 3x3x3", random, ["--method anneal"]),
            ("random 3x3x3", random[:100], [f"--method anneal {each}" for each in others]),
        ]
    every = ["--method thistlethwaite", "--method optimal", sat, smt, "--method anneal"]
    return [
        (*pocket, [f"{POCKET} {each}" for each in ("", sat, smt)]),
        (*face, [f"--table one-face {each}" for each in ("", sat, smt)]),
        (*short, every),
        ("random 3x3x3", random, [every[0], every[-1]]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cubetab")
    parser.add_argument("suite", nargs="?", default="methods", choices=["methods", "encodings", "annealing"])
    parser.add_argument("--limit", type=float, default=60, help="seconds for each cube of sat and smt")
    arguments = parser.parse_args()
    print("| Cubes | Options | Solved | Seconds a cube | Median length |\n|---|---|---|---|---|")
    for name, cubes, rows in suite(arguments.cubetab, arguments.suite, arguments.limit):
        for options in rows:
            start = time.perf_counter()
            lines = run(arguments.cubetab, f"solve --threads 1 --format json --input - {options}", "\n".join(cubes))
            seconds = (time.perf_counter() - start) / len(cubes)
            lengths = [answer["length"] for answer in map(json.loads, lines) if "length" in answer]
            median = f"{statistics.median(lengths):g}" if lengths else ""
            print(f"| {name} | `{options}` | {len(lengths)} of {len(cubes)} | {seconds:.2g} | {median} |", flush=True)


if __name__ == "__main__":
    main()
