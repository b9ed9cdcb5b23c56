"""A table that solves each cube in the best way of holding it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import whole_number

# The interpreter cannot take a Ctrl-C within a list of solutions, and this many take a fraction of a second.
MOST_SOLUTIONS = 100_000


@dataclass(frozen=True)
class Way:
    """The best solution in one way of holding the puzzle."""

    rotation: str
    solution: str
    """It starts with the rotation."""
    length: int
    """The rotation is free."""


class NeutralTable:
    """`Table.neutral` gives one. Its cubes are text or states, as those of the table are."""

    def __init__(
        self, native: _native.NeutralTable, read: Callable[[str | ArrayLike], bytes | NDArray[np.uint8]]
    ) -> None:
        self._native = native
        self._read = read

    def each_way(self, cube: str | ArrayLike) -> list[Way]:
        """Shortest first."""
        return self._solve(cube, each_way=True)

    def distance(self, cube: str | ArrayLike) -> int:
        """The fewest moves in any way."""
        return self._solve(cube)[0].length

    def solve(self, cube: str | ArrayLike) -> str:
        """A shortest solution, after the rotation that it needs."""
        return self._solve(cube)[0].solution

    def solutions(self, cube: str | ArrayLike, count: int = 1000, *, within: int = 0) -> list[str]:
        """As `Table.solutions`, over all the ways."""
        found = self._solve(cube, whole_number("count", count, 1, MOST_SOLUTIONS), whole_number("within", within))
        return [way.solution for way in found]

    def _solve(self, cube: str | ArrayLike, count: int = 1, within: int = 0, each_way: bool = False) -> list[Way]:
        return [Way(*answer) for answer in self._native.solve(self._read(cube), count, within, each_way)]
