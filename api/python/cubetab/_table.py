"""A table on disk: states, distances and solutions."""

import operator
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import as_rows, encoded, whole_number, word
from ._histogram import histogram_of
from ._neutral import MOST_SOLUTIONS, NeutralTable
from ._progress import Progress, Watcher, watching

# Between runs of this many states the interpreter can take a Ctrl-C.
_ROWS_AT_ONCE = 1 << 14


@dataclass(frozen=True)
class PieceSet:
    """Pieces of one shape, such as the corners of a cube."""

    name: str
    columns: slice
    """Its slots among the columns of a state."""
    orientations: int
    slot_names: list[str]
    """On a built-in puzzle, the faces of each slot's sides in order ("UFR"); otherwise empty."""


class Table:
    """A table file, mapped into memory. `cubetab.open` gives one, and any threads may share it.

    A *cube* is text or a state. Text is a sequence, or any other form that `cubetab solve` reads. A state is a row of
    integers, one for each slot of each of `piece_sets` in turn: `piece * orientations + side`. The piece is numbered by
    its home slot in the set, and `side` is the one of its sides that lies on side 0 of the slot.
    """

    def __init__(self, native: _native.Table) -> None:
        self._native = native
        self.file: Path = native.file()
        self.histogram = histogram_of(native.histogram())
        self.piece_sets: list[PieceSet] = []
        self._slots = 0
        for each in native.piece_sets():
            columns = slice(self._slots, self._slots + each.slots)
            self.piece_sets.append(PieceSet(each.name, columns, each.orientations, each.slot_names))
            self._slots = columns.stop

    def __repr__(self) -> str:
        return f"<cubetab.Table {self.histogram.table!r} of {self.histogram.states:,} states>"

    def load(self) -> None:
        """Expands the whole table now, on all cores. Otherwise each part is expanded when it is first read."""
        self._native.load(0)

    def state(self, text: str = "") -> NDArray[np.uint8]:
        """The state that `text` gives; by default the solved one."""
        row = np.empty(self._slots, np.uint8)
        self._native.parse(encoded(text), row)
        return row

    def random_states(self, count: int, seed: int | None = None, *, progress: Watcher = False) -> NDArray[np.uint8]:
        """Uniformly random products of the table's moves, a row each. A seed gives the same on every machine."""
        chosen = secrets.randbits(64) if seed is None else whole_number("seed", seed)
        rows = np.empty((whole_number("count", count), self._slots), np.uint8)
        _in_runs(len(rows), progress, lambda run: self._native.random_states(rows[run], chosen, run.start))
        return rows

    def apply(self, states: ArrayLike, sequence: str) -> NDArray[np.uint8]:
        """One state or many after a sequence of any of the puzzle's moves, in a new array. It checks no state."""
        given = as_rows(states, self._slots, dimensions=(1, 2))
        rows = given.reshape(-1, self._slots).copy()
        # Even no rows make one run, which reads the sequence.
        _in_runs(max(1, len(rows)), False, lambda run: self._native.apply(rows[run], encoded(sequence)))
        return rows.reshape(given.shape)

    def distance(self, cube: str | ArrayLike) -> int:
        """The fewest moves to the goal. A cube beyond the levels of a partial table gets their number."""
        if isinstance(cube, str):
            return self._native.distance(encoded(cube))
        distances = np.empty(1, np.uint16)
        self._native.distances(as_rows(cube, self._slots, dimensions=(1,)), distances)
        return int(distances[0])

    def distances(self, cubes: Iterable[str] | ArrayLike, *, progress: Watcher = False) -> NDArray[np.uint16]:
        """The same for each of some texts, or for each row of an array. An error names the first bad one."""
        if isinstance(cubes, str) or (isinstance(cubes, np.ndarray) and cubes.ndim == 0):
            raise ValueError("distances takes many cubes, and distance takes one")
        if isinstance(cubes, Iterable) and not (isinstance(cubes, np.ndarray) and cubes.dtype.kind not in "UOT"):
            items: list[Any] = list(cubes)
            if not items or any(isinstance(item, str) for item in items):
                return self._distances_of_texts(items, progress)
            cubes = items
        return self._distances_of_rows(as_rows(cubes, self._slots, dimensions=(2,)), progress)

    def solve(self, cube: str | ArrayLike) -> str:
        """A shortest solution, as moves between spaces."""
        return self.solutions(cube, 1)[0]

    def solutions(self, cube: str | ArrayLike, count: int = 1000, *, within: int = 0) -> list[str]:
        """Up to `count` solutions, at most 100,000: shortest first, and up to `within` moves longer than that."""
        if whole_number("count", count) > MOST_SOLUTIONS:
            raise ValueError(f"count may be at most {MOST_SOLUTIONS:,}")
        return self._native.solutions(self._read(cube), operator.index(count), whole_number("within", within))

    def neutral(self, rotations: str = "all") -> NeutralTable:
        """Solves in the best way of holding the puzzle: of all, or of those that rotations such as "x2,y" make."""
        return NeutralTable(_native.NeutralTable(self.file, word("rotations", rotations).decode()), self._read)

    def _read(self, cube: str | ArrayLike) -> bytes | NDArray[np.uint8]:
        return encoded(cube) if isinstance(cube, str) else as_rows(cube, self._slots, dimensions=(1,))

    def _distances_of_texts(self, texts: list[str], progress: Watcher) -> NDArray[np.uint16]:
        distances = np.empty(len(texts), np.uint16)

        def fill(run: slice) -> None:
            distances[run] = self._one_by_one(texts[run], run.start)

        _in_runs(len(texts), progress, fill)
        return distances

    def _distances_of_rows(self, rows: NDArray[np.uint8], progress: Watcher) -> NDArray[np.uint16]:
        distances = np.empty(len(rows), np.uint16)

        def fill(run: slice) -> None:
            try:
                self._native.distances(rows[run], distances[run])
            except ValueError:
                # This fails at the same row, and knows its number in the whole array.
                distances[run] = self._one_by_one(rows[run], run.start)

        _in_runs(len(rows), progress, fill)
        return distances

    def _one_by_one(self, cubes: Iterable[str | ArrayLike], first: int) -> list[int]:
        distances = []
        for number, cube in enumerate(cubes, first):
            try:
                distances.append(self.distance(cube))
            except ValueError as error:
                raise ValueError(f"state {number}: {error}") from None
        return distances


def _in_runs(count: int, progress: Watcher, work: Callable[[slice], None]) -> None:
    with watching(progress) as report:
        for first in range(0, count, _ROWS_AT_ONCE):
            work(slice(first, first + _ROWS_AT_ONCE))
            report(Progress(share=min(1, (first + _ROWS_AT_ONCE) / count)))
