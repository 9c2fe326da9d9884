"""How every benchmark is timed and reported."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Mapping
from dataclasses import dataclass

# A child's peak memory starts from its parent's, so a small process does the starting.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[2:]).returncode
seconds = time.perf_counter() - start
with open(sys.argv[1], "w") as file:
    print(seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=file)
sys.exit(status)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    output: str = ""

    def __str__(self) -> str:
        return duration(self.seconds)


@dataclass(frozen=True)
class Row:
    """One line of the table. `met` is None where there is no target."""

    job: str
    result: Timing | str
    peer: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        memory = f"{self.result.megabytes:,.0f} MB" if isinstance(self.result, Timing) else ""
        verdict = {True: " (met)", False: " (**not met**)", None: ""}[self.met]
        return f"| {self.job} | {self.result} | {memory} | {self.peer} | {self.target}{verdict} |"


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def time_call(call: Callable[[], object], *, repeats: int = 3) -> Timing:
    """The best time of a Python call, and the most that it allocated in one earlier, traced run."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Timing(min(seconds_of(call) for _ in range(repeats)), peak / 1e6)


def seconds_of(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def time_command(
    *words: object, repeats: int = 2, status: int = 0, environment: Mapping[str, str] | None = None
) -> Timing:
    """The best time of a whole `rocheck` process, with its peak resident memory and its output."""
    return time_python(
        "-m", "rocheck", *words, repeats=repeats, status=status, environment=environment
    )


def time_python(
    *words: object, repeats: int = 1, status: int = 0, environment: Mapping[str, str] | None = None
) -> Timing:
    """The same for any Python command line."""
    timings = []
    for _ in range(repeats):
        with tempfile.NamedTemporaryFile("r") as usage:
            done = subprocess.run(
                [sys.executable, "-c", _LAUNCHER, usage.name, sys.executable, *map(str, words)],
                capture_output=True,
                text=True,
                env={**os.environ, **(environment or {})},
            )
            if done.returncode != status:
                raise RuntimeError(f"{words} ended with {done.returncode}: {done.stderr}")
            seconds, kilobytes = map(float, usage.read().split())
        timings.append(Timing(seconds, kilobytes / 1e3, done.stdout))
    return min(timings, key=lambda timing: timing.seconds)
