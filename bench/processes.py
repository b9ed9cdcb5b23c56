"""Runs and times one side of a comparison."""

import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# cubetab asks for huge pages. This makes malloc ask for them on behalf of the others.
ENVIRONMENT = {**os.environ, "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


class Failure(Exception):
    """A run that cannot be compared."""


@dataclass(frozen=True)
class Run:
    seconds: float
    # The larger of the process's peak and of Python's, which a child starts from.
    peak_kib: int
    output: str
    errors: str


def run(command: Sequence[str | Path], lines: Sequence[str] = (), folder: Path | None = None) -> Run:
    """`lines` are its input."""
    with (
        tempfile.TemporaryFile("w+") as given,
        tempfile.TemporaryFile("w+", errors="replace") as output,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
    ):
        given.writelines(line + "\n" for line in lines)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=given, stdout=output, stderr=errors, cwd=folder, env=ENVIRONMENT)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status != 0:
            message = (errors.read() or output.read()).strip()
            code = os.waitstatus_to_exitcode(status)
            raise Failure(f"{shlex.join(map(str, command))} ended with {code}: {message}")
        return Run(seconds, usage.ru_maxrss, output.read(), errors.read())
