"""Solving by search, where no one table holds all states."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import PathLike, as_rows, encoded, whole_number
from ._building import Options
from ._jobs import run
from ._neutral import MOST_SOLUTIONS
from ._progress import Watcher


@dataclass(frozen=True)
class Solution:
    moves: str
    """With spaces between them."""
    length: int
    """In the metric."""
    optimal: bool
    """Whether it is proved that none is shorter."""

    def __str__(self) -> str:
        return self.moves


class Solver:
    """Solves the whole 3x3x3 in few moves, or any goal of any puzzle optimally. Any threads may share one.

    The goal is a table's, or is described by `options`; by default it is the whole 3x3x3. The other arguments ask what
    the options of `cubetab solve` do. It makes the tables that it lacks, and keeps them in the table folder.
    """

    def __init__(
        self,
        table: PathLike | None = None,
        *,
        method: Literal["optimal", "two-phase"] = "optimal",
        max_length: int | None = None,
        time_limit: float | None = None,
        prune: PathLike | Sequence[PathLike] | None = None,
        progress: Watcher = False,
        **options: Unpack[Options],
    ) -> None:
        settings = {"method": method, "max_length": max_length, "time_limit": time_limit, "prune": prune}
        self._native = run(_native.Request.solver, {"table": table, **settings, **options}, progress)

    def solve(self, cube: str | ArrayLike) -> Solution:
        """Takes text or a state, as a Table does. Raises GaveUp if the limits allow no solution."""
        return self.solutions(cube, 1)[0]

    def solutions(self, cube: str | ArrayLike, count: int = 1000, *, within: int = 0) -> list[Solution]:
        """Up to `count` solutions, at most 100,000: shortest first, and up to `within` moves longer than that."""
        wanted = whole_number("count", count, 1, MOST_SOLUTIONS), whole_number("within", within)
        stop = _native.Stop()
        # On a thread of its own, so that this one can take a Ctrl-C.
        with ThreadPoolExecutor(1) as pool:
            try:
                found = pool.submit(self._native.solutions, self._read(cube), *wanted, stop).result()
            finally:
                stop.request()
        return [Solution(each.moves, each.length, each.optimal) for each in found]

    def _read(self, cube: str | ArrayLike) -> bytes | NDArray[np.uint8]:
        return encoded(cube) if isinstance(cube, str) else as_rows(cube, self._native.slots(), dimensions=(1,))
