#!/usr/bin/env python3
"""Checks that each #include of the given files follows the order of the rooms: .ci/check_includes.py FILE...

The paths are relative to the root of the project. docs/architecture.md says what each part is for.
"""

import re
import sys
from pathlib import Path, PurePosixPath

# A file may include those of its own folder, and of any folder before it.
ORDER = """
    core core/group core/puzzle core/builtin core/space core/index core/ranking core/text core/notation
    core/definition core/describe core/input core/system
    kernels
    tables/container tables/format tables/probe tables/verify tables/stats tables/report tables
    solver/search solver solver/sat solver/anneal
    gen gen/plan gen/blocks gen/indexed gen/ranked gen/sorted gen/spill gen/mpi gen/build gen/study
    gen/coset
    api/include/cubetab api api/c api/python
    cli/output cli/options cli/bench cli/methods cli/commands cli
""".split()

# The folders that may use each runtime. A program that only solves loads neither.
RUNTIMES = {"omp.h": ("gen/", "cli/"), "mpi.h": ("gen/mpi/",)}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def fault_of(file: str, header: str, is_ours: bool) -> str | None:
    """Why `file` must not include `header`, if it must not."""
    if file.startswith(("tests/", "bench/", "examples/")):
        is_wrong = is_ours and header.startswith("cli/") and not file.startswith("tests/cli/")
        return "only cli/ and its own tests include cli/" if is_wrong else None
    if not is_ours:
        users = next((users for runtime, users in RUNTIMES.items() if header.startswith(runtime)), ("",))
        return None if file.startswith(users) else "that runtime is only for " + " and ".join(users)

    own = str(PurePosixPath(file).parent)
    other = str(PurePosixPath("api/include/" + header if header.startswith("cubetab/") else header).parent)
    for folder in (own, other):
        if folder not in ORDER:
            return f"{folder}/ has no place in the order of the rooms"
    return f"{other}/ comes after {own}/" if ORDER.index(other) > ORDER.index(own) else None


def faults_in(file: str) -> list[str]:
    faults = []
    for number, line in enumerate(Path(file).read_text(encoding="utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            header = match[2]
            is_ours = match[1] == '"' or Path(header).is_file()
            if fault := fault_of(file, header, is_ours):
                faults.append(f"{file}:{number}: cannot include {header}: {fault}")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(fault for file in sys.argv[1:] for fault in faults_in(file)) or None)
