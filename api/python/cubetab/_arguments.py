"""Checks of arguments, and their form for the native module."""

import operator
import os

import numpy as np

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
