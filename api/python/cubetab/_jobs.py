"""Runs the native module's long calls."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from . import _native
from ._progress import Progress, Watcher, watching

Result = TypeVar("Result")

_REPEATED = ("pieces", "orient", "home", "among", "orient_anywhere", "face", "goal", "target", "prune")
_logger = logging.getLogger("cubetab")


def _option_value(value: object) -> bytes:
    if isinstance(value, bool):
        return b"true" if value else b"false"
    return os.fsencode(value if isinstance(value, str | bytes | os.PathLike) else str(value))


def _request(settings: Mapping[str, object]) -> _native.Request:
    request = _native.Request()
    for name, value in settings.items():
        if value is None:
            continue
        values = list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]
        if len(values) != 1 and name not in _REPEATED:
            raise ValueError(f"{name} takes one value, not {len(values)}")
        if not values:
            raise ValueError(f"{name} is an empty list")
        for each in values:
            request.set(name.replace("_", "-"), _option_value(each))
    return request


def run(job: Callable[[_native.Request], Result], settings: Mapping[str, object], progress: Watcher) -> Result:
    """Runs the job on a thread of its own, so that this one can take a Ctrl-C and show the progress."""
    request = _request(settings)
    request.listen(_logger.warning)
    # None follows the last event.
    events: SimpleQueue[Progress | None] = SimpleQueue()
    if progress:
        request.watch(lambda counts, share, found, left: events.put(Progress(share, tuple(counts), found, left)))
    with watching(progress) as report, ThreadPoolExecutor(1) as pool:
        try:
            result = pool.submit(job, request)
            result.add_done_callback(lambda _: events.put(None))
            while (event := events.get()) is not None:
                report(event)
        except BaseException:
            request.stop()
            raise
    return result.result()
