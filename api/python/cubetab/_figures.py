"""Histograms as the command line prints and draws them."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._arguments import PathLike
from ._histogram import Histogram


def text(
    histograms: Histogram | Iterable[Histogram],
    format: Literal["table", "csv", "markdown", "latex", "tabular", "bfile"] = "table",
    *,
    caption: str = "",
) -> str:
    """What `cubetab hist --format` prints. LaTeX has several histograms side by side, under `caption`."""
    fields = _fields(histograms)
    if format not in ("table", "csv", "markdown", "latex", "tabular", "bfile"):
        raise ValueError(f"{format!r} is no format of text; for JSON, dump dataclasses.asdict of a histogram")
    if caption and format != "latex":
        raise ValueError("only the format latex has a caption")
    optional = ("classes", "input", "neutral", "given")
    parts = {(each["against"], each["seed"] is None, *(not each[name] for name in optional)) for each in fields}
    if format == "csv" and len(parts) > 1:
        raise ValueError("these histograms have different columns, and cannot share a CSV file")
    if format in ("latex", "tabular") and len({not each["against"] for each in fields}) > 1:
        raise ValueError("joint tables and plain histograms cannot stand side by side")
    if format == "bfile" and any(each["against"] for each in fields):
        raise ValueError("a b-file has no place for a joint table")
    return _native.text(fields, format, caption)


def plot(
    histograms: Histogram | Iterable[Histogram],
    path: PathLike | None = None,
    *,
    values: Literal["counts", "shares", "cumulative"] | None = None,
    log: bool = False,
    title: str = "",
) -> str:
    """Returns the SVG that `cubetab hist --plot` draws, and writes it to `path` if there is one."""
    svg = _native.svg(_fields(histograms), os.fsencode(path or ""), values, log, title)
    if path is not None:
        Path(path).write_text(svg, encoding="utf-8")
    return svg


def _fields(histograms: Histogram | Iterable[Histogram]) -> list[dict[str, Any]]:
    listed = [histograms] if isinstance(histograms, Histogram) else list(histograms)
    if not listed or not all(isinstance(each, Histogram) and _is_sound(each) for each in listed):
        raise ValueError("give one or more histograms, as cubetab.histogram returns them")
    return [asdict(each) for each in listed]


def _is_sound(histogram: Histogram) -> bool:
    widths = {len(row) for row in histogram.joint}
    has_grid = len(widths) == 1 and histogram.states == sum(map(sum, histogram.joint))
    return bool(histogram.counts) and histogram.states + histogram.beyond > 0 and (not histogram.against or has_grid)
