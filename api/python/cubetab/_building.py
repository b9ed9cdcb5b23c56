"""The calls that may search: for distributions, scrambles and tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from . import _native
from ._arguments import PathLike, encoded, whole_number, word
from ._histogram import Histogram
from ._jobs import run
from ._progress import Watcher
from ._table import Table


class Options(TypedDict, total=False):
    """The options of the command line, with underscores for dashes. One that may be repeated there takes a list."""

    metric: Literal["htm", "qtm", "stm", "atm"]
    max_depth: int | None

    puzzle: PathLike
    """A built-in puzzle, by default "3x3x3", or a definition file."""
    name: str
    moves: str
    exact_moves: bool
    pieces: str | Sequence[str]
    orient: str | Sequence[str]
    home: str | Sequence[str]
    among: str | Sequence[str]
    orient_anywhere: str | Sequence[str]
    alike: str
    face: str | Sequence[str]
    goal: PathLike | Sequence[PathLike]
    target: str | Sequence[str]
    goal_group: str
    any_face: bool

    dir: PathLike
    """The table folder; by default that of the command."""
    threads: int
    memory: int | str
    """In bytes, or such as "4G"."""
    spill: PathLike
    """A folder for bitmaps that do not fit that memory."""
    symmetry: Literal["auto", "off"]
    search: Literal["auto", "indexed", "ranked", "sorted"]
    isa: str
    numa: Literal["auto", "interleave", "off"]
    checkpoint_every: int


@dataclass(frozen=True)
class Estimate:
    """What `generate` would take."""

    states: float
    memory_bytes: float
    file_bytes: float
    """Before compression."""


def histogram(
    table: PathLike | None = None,
    *,
    neutral: str | None = None,
    given: PathLike | None = None,
    given_pieces: str | None = None,
    sample: int | None = None,
    seed: int | None = None,
    inverse: bool = False,
    chain: Sequence[PathLike] = (),
    classes: bool = False,
    antipodes: int = 0,
    against: PathLike | None = None,
    input: Iterable[str] = (),
    progress: Watcher = False,
    **options: Unpack[Options],
) -> Histogram:
    """Counts the states at each distance, of a table that is named or that `options` describe.

    The other arguments ask what the options of `cubetab hist` do. `chain` names the tables whose total a sample takes,
    in place of `table`, and `input` has cubes as text.

    It searches afresh and writes no table; a table of your own that is on disk is only read. After Ctrl-C, the same
    call resumes a long search. `progress` is True for a line on stderr, or a function that takes a Progress.
    """
    if isinstance(chain, str) or isinstance(input, str):
        raise ValueError("chain and input are lists of texts, not one text")
    asked = _selection(neutral, given, given_pieces, seed) | {
        "sample": None if sample is None else whole_number("sample", sample, 1, _native.MAX_SAMPLE),
        "inverse": bool(inverse),
        "chain": [word("chain", name) for name in chain],
        "classes": bool(classes),
        "antipodes": whole_number("antipodes", antipodes),
        "against": word("against", against),
        "input": [encoded(cube) for cube in input],
    }
    fields = run(lambda request: _native.distribution(request, asked), {"table": table, **options}, progress)
    return Histogram(**fields)


def scrambles(
    table: PathLike | None = None,
    *,
    count: int = 1,
    seed: int | None = None,
    distance: int | None = None,
    full: bool = False,
    competition: bool = False,
    method: Literal["two-phase"] | None = None,
    neutral: str | None = None,
    given: PathLike | None = None,
    given_pieces: str | None = None,
    progress: Watcher = False,
    **options: Unpack[Options],
) -> list[str]:
    """Sequences that make uniformly random states: those that `cubetab scramble` prints for the same options."""
    if method not in (None, "two-phase"):
        raise ValueError(f'method must be "two-phase" or None, not {method!r}')
    asked = _selection(neutral, given, given_pieces, seed) | {
        "count": whole_number("count", count),
        "distance": None if distance is None else whole_number("distance", distance),
        "full": bool(full),
        "competition": bool(competition),
        "two_phase": method is not None,
    }
    return run(lambda request: _native.scrambles(request, asked), {"table": table, **options}, progress)


def open(table: PathLike | None = None, *, progress: Watcher = False, **options: Unpack[Options]) -> Table:
    """Opens a table by name, file or description. One that is missing and has at most 256 MiB is generated first."""
    return Table(run(_native.Request.open, {"table": table, **options}, progress))


def generate(
    table: PathLike | None = None,
    *,
    output: PathLike | None = None,
    encoding: Literal["exact", "mod3"] = "exact",
    codec: Literal["zstd", "none"] = "zstd",
    progress: Watcher = False,
    **options: Unpack[Options],
) -> Table:
    """Writes a table of any size into the table folder, or to `output`, and opens it."""
    settings = {"table": table, "output": output, "encoding": encoding, "codec": codec, **options}
    return Table(run(_native.Request.generate, settings, progress))


def generate_file(
    table: PathLike | None = None,
    *,
    size: int | str | None = None,
    output: PathLike | None = None,
    encoding: Literal["exact", "mod3", "bound"] = "exact",
    codec: Literal["zstd", "none"] = "zstd",
    progress: Watcher = False,
    **options: Unpack[Options],
) -> Path:
    """The same without opening it, so it also writes tables of bounds, which only a Solver reads.

    `generate_file("optimal", size="2.5G")` makes the strongest table for the optimal solver that has at most this size.
    """
    settings = {"table": table, "size": size, "output": output, "encoding": encoding, "codec": codec, **options}
    return run(_native.Request.generate_file, settings, progress)


def estimate(
    table: PathLike | None = None,
    *,
    size: int | str | None = None,
    encoding: Literal["exact", "mod3", "bound"] = "exact",
    **options: Unpack[Options],
) -> Estimate:
    """Plans a table without searching it, as `cubetab gen --dry-run` does."""
    needs = run(_native.Request.estimate, {"table": table, "size": size, "encoding": encoding, **options}, False)
    return Estimate(states=needs.states, memory_bytes=needs.memory_bytes, file_bytes=needs.file_bytes)


def _selection(
    neutral: str | None, given: PathLike | None, given_pieces: str | None, seed: int | None
) -> dict[str, object]:
    return {
        "neutral": word("neutral", neutral),
        "given": word("given", given),
        "given_pieces": word("given_pieces", given_pieces),
        "seed": None if seed is None else whole_number("seed", seed),
    }
