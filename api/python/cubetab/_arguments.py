"""Checks of arguments, and their form for the native module."""

import operator
import os

import numpy as np
from numpy.typing import NDArray

PathLike = str | os.PathLike[str]


def encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise ValueError(f"a sequence is a str, not {type(text).__name__}")
    return text.encode()


def whole_number(name: str, number: int, least: int = 0, most: int = 2**64 - 1) -> int:
    if not isinstance(number, int | np.integer) or not least <= number <= most:
        limit = "2**64 - 1" if most == 2**64 - 1 else f"{most:,}"
        raise ValueError(f"{name} must be a whole number from {least} to {limit}, not {number!r}")
    return operator.index(number)


def word(name: str, value: PathLike | None) -> bytes:
    """Empty for None."""
    if value is None:
        return b""
    if not isinstance(value, str | os.PathLike) or not os.fspath(value) or "\0" in os.fspath(value):
        raise ValueError(f"{name} must be some text, not {value!r}")
    return os.fsencode(value)


def as_rows(states: object, slots: int, dimensions: tuple[int, ...]) -> NDArray[np.uint8]:
    array = np.asarray(states)
    if array.dtype.kind not in "iu":
        raise ValueError(f"a state is a row of integers, not of {array.dtype}")
    if array.ndim not in dimensions or array.shape[-1] != slots:
        wanted = " or ".join({1: f"({slots},)", 2: f"(n, {slots})"}[each] for each in dimensions)
        raise ValueError(f"the shape must be {wanted}, not {array.shape}")
    if array.dtype != np.uint8 and array.size and (array.min() < 0 or array.max() > 255):
        raise ValueError(f"a piece is from 0 to 255, and these are from {array.min()} to {array.max()}")
    return np.ascontiguousarray(array, np.uint8)
