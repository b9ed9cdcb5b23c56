"""How long calls say how far they are."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_SECONDS_BETWEEN_LINES = 0.2


@dataclass(frozen=True)
class Progress:
    """What a `progress` callback gets. It is called on the thread that made the call."""

    share: float
    """How much is done, from 0 to 1: of a search's next level, or of a batch."""
    counts: tuple[int, ...] = ()
    """The levels that a search has finished."""
    found: float = 0
    """The share of all states that those hold."""
    seconds_left: float | None = None
    """An estimate for the whole search, once its levels are dense enough to tell."""

    def __str__(self) -> str:
        if not self.counts:
            return f"{self.share:.0%}"
        finished = f"depth {len(self.counts) - 1} has {self.counts[-1]:,} states"
        in_hand = f"; {self.share:.0%} of the next" if self.share else ""
        left = f", about {self.seconds_left:.0f} s left" if (self.seconds_left or 0) >= 1 else ""
        return f"{finished}{in_hand}; {self.found:.1%} of all found{left}"


Watcher = bool | Callable[[Progress], object]
"""True shows a line on stderr."""


@contextmanager
def watching(watcher: Watcher) -> Iterator[Callable[[Progress], object]]:
    """Gives the function to report to."""
    if callable(watcher):
        yield watcher
        return
    last: Progress | None = None
    shown_at = float("-inf")

    def show(progress: Progress) -> None:
        nonlocal last, shown_at
        last = progress
        if watcher and time.monotonic() - shown_at >= _SECONDS_BETWEEN_LINES:
            shown_at = time.monotonic()
            print(f"\r{progress!s:100}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if watcher and last:
            print(f"\r{last!s:100}", file=sys.stderr)
