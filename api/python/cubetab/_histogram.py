"""The number of states at each distance, and how a terminal and a notebook show it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from . import _native

_HEADINGS = ("depth", "count", "share", "cumulative")


@dataclass(frozen=True, repr=False)
class Histogram:
    """What was searched, and the number of states at each distance."""

    table: str
    puzzle: str
    metric: str
    goal: str
    moves: list[str]
    counts: list[int]
    """The number of states at distance 0, 1, 2 and so on."""
    partial: bool
    """Whether the search stopped before it had seen all states."""
    beyond: int = 0
    """The states that were drawn or listed, and are farther than a partial table goes."""

    # The rest are empty unless they were asked for.
    chain: list[str] = field(default_factory=list)
    neutral: str = ""
    ways: int = 1
    """The ways of holding the puzzle that can differ in their distance."""
    given: str = ""
    seed: int | None = None
    inverse: bool = False
    mean_error: float | None = None
    """The standard error of a sample's mean."""
    share_intervals: list[tuple[float, float]] = field(default_factory=list)
    """For each distance of a sample, the bounds of its true share with 95% confidence."""
    classes: list[int] = field(default_factory=list)
    input: list[int] = field(default_factory=list)
    """The number of the given cubes at each distance."""
    antipodes: list[str] = field(default_factory=list)
    against: str = ""
    joint: list[list[int]] = field(default_factory=list)
    """joint[i][j] states are at distance i here, and j in the other metric or table."""

    @property
    def sampled(self) -> bool:
        """Whether the counts are those of a random sample."""
        return self.seed is not None

    @property
    def states(self) -> int:
        """The sum of the counts."""
        return sum(self.counts)

    @property
    def diameter(self) -> int | None:
        """The largest distance, or None if the search was partial or a sample."""
        return None if self.partial or self.sampled else len(self.counts) - 1

    @property
    def mean(self) -> float | None:
        """The mean distance, or None if the search was partial."""
        return None if self.partial else sum(depth * count for depth, count in enumerate(self.counts)) / self.states

    def _title(self) -> str:
        parts = [f"{self.table} ({self.puzzle}, {self.metric}): {self.goal}"]
        parts += [f"{name} {value}" for name, value in (("neutral", self.neutral), ("given", self.given)) if value]
        return "; ".join(parts + ["or its inverse"] * self.inverse)

    def _summary(self) -> str:
        total = self.states + self.beyond
        size = f"a sample of {total:,} (seed {self.seed})" if self.sampled else f"total {total:,}"
        if self.beyond:
            return f"{size}; {self.beyond:,} are farther than depth {len(self.counts) - 1}"
        if self.partial:
            return f"{size} to depth {len(self.counts) - 1}; there are more"
        if self.sampled:
            error = f", standard error {self.mean_error:.4f}" if self.mean_error else ""
            return f"{size}, mean {self.mean:.4f}{error}"
        return f"{size}, mean {self.mean:.3f}, diameter {self.diameter}"

    def _rows(self) -> Iterator[tuple[str, ...]]:
        states = self.states + self.beyond
        so_far = 0
        for depth, count in enumerate(self.counts):
            so_far += count
            yield str(depth), f"{count:,}", _percent(count / states), _percent(so_far / states)

    def __repr__(self) -> str:
        rows = [_HEADINGS, *self._rows()]
        widths = [max(map(len, column)) for column in zip(*rows)]
        lines = ["  ".join(cell.rjust(width) for cell, width in zip(row, widths)) for row in rows]
        title = "".join(letter if letter.isprintable() else "?" for letter in self._title())
        return "\n".join([title, *lines, self._summary()])

    def _repr_html_(self) -> str:
        headings = "".join(f"<th>{heading}</th>" for heading in _HEADINGS)
        rows = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in self._rows())
        return (
            f"<p>{escape(self._title())}<br>{self._summary()}</p>"
            '<div style="display: flex; flex-wrap: wrap; gap: 2em; align-items: flex-start">'
            f'<table style="text-align: right; width: auto"><thead><tr>{headings}</tr></thead>'
            f"<tbody>{rows}</tbody></table>{_bar_chart(self.counts)}</div>"
        )


def histogram_of(native: _native.Histogram) -> Histogram:
    return Histogram(
        table=native.table,
        puzzle=native.puzzle,
        metric=native.metric,
        goal=native.goal,
        moves=native.moves,
        counts=native.counts,
        partial=native.partial,
    )


def _percent(share: float) -> str:
    return "<0.001%" if 0 < share < 0.000005 else f"{share:.3%}"


def _bar_chart(counts: list[int]) -> str:
    width, height, margin, most_labels = 440, 220, 22, 20
    step = width / len(counts)
    most = max(1, *counts)
    label_every = -(-len(counts) // most_labels)
    parts = [f'<text x="0" y="12">{most:,} states</text>']
    for depth, count in enumerate(counts):
        # A level that has states stays visible.
        bar = max(min(1, count), height * count / most)
        parts.append(
            f'<rect x="{(depth + 0.1) * step:.2f}" y="{margin + height - bar:.2f}" width="{0.8 * step:.2f}" '
            f'height="{bar:.2f}" fill="#3b7dd8"><title>{count:,} at depth {depth}</title></rect>'
        )
        if depth % label_every == 0:
            parts.append(
                f'<text x="{(depth + 0.5) * step:.2f}" y="{margin + height + 15}" text-anchor="middle">{depth}</text>'
            )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + 2 * margin}" role="img" '
        f'aria-label="States at each distance" font-size="12" fill="currentColor">{"".join(parts)}</svg>'
    )
