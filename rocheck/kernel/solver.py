"""Ask z3 or cvc5 about SMT-LIB text, in a process that can be killed.

A budget counts the solver's own units of work, so a busy machine gives the same answers. Solvers
can overrun such a budget, so the process also ends once a query has had its processor time.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from importlib.util import find_spec
from math import inf
from pathlib import Path
from typing import Literal

from rocheck.base.errors import MissingExtraError, RocheckError

SOLVER_WORK = 2_000_000
SOLVER_SECONDS = 10.0
_WORK_PER_SECOND = 1_000_000
# The wait in real time is only for systems that cannot limit processor time.
_PATIENCE = 20
# z3 takes and frees many megabytes for each query. These tell glibc to keep them for the next.
_KEEP_FREED_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**26), "MALLOC_MMAP_THRESHOLD_": str(2**25)}


@dataclass(frozen=True)
class Query:
    """Declarations and assertions, without `check-sat`."""

    text: str
    logic: str = "ALL"
    work: int = SOLVER_WORK
    seconds: float = SOLVER_SECONDS
    tactic: str = ""
    """One of z3's tactics, in place of its own choice for the logic."""
    options: Mapping[str, bool | int] = field(default_factory=dict)
    wants_model: bool = False
    wants_core: bool = False
    solver: Literal["z3", "cvc5"] = "z3"


@dataclass(frozen=True)
class Answer:
    status: Literal["sat", "unsat", "unknown"]
    model: Mapping[str, Fraction | bool] = field(default_factory=dict)
    """The numbers and truth values that the solver needed. An irrational one is rounded."""
    core: tuple[int, ...] = ()
    """The positions of assertions that contradict each other, not always the fewest."""
    reason: str = ""
    work: int = 0


Process = subprocess.Popen[str]


class _Pool:
    """The solver's processes. Each serves one query at a time, and none outlives its users."""

    def __init__(self) -> None:
        self.seats = threading.BoundedSemaphore(os.cpu_count() or 1)
        self._lock = threading.RLock()
        self._idle: list[Process] = []
        self._threads = 0
        self._this_thread = threading.local()

    def take(self) -> Process:
        with self._lock:
            if not hasattr(self._this_thread, "token"):
                self._this_thread.token = token = threading.Event()
                weakref.finalize(token, self._leave)  # when the thread or the program ends
                self._threads += 1
            while self._idle:
                if (process := self._idle.pop()).poll() is None:
                    return process
                _stop(process)
        return subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("solver_process.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env={**_KEEP_FREED_MEMORY, **os.environ},
        )

    def give_back(self, process: Process) -> None:
        with self._lock:
            self._idle.append(process)

    def _leave(self) -> None:
        with self._lock:
            self._threads -= 1
            while len(self._idle) > self._threads and self is _pools[os.getpid()]:
                _stop(self._idle.pop())


class _Overruns(threading.local):
    most: float = inf
    grace: float = inf
    killed: frozenset[tuple[str, str, int]] = frozenset()


_pools: defaultdict[int, _Pool] = defaultdict(_Pool)
"""By process id, since a forked child must not talk to its parent's solvers."""
_pools[os.getpid()] = _Pool()
_overruns = _Overruns()


@contextmanager
def overruns_limited(most: int, grace: float = inf) -> Iterator[None]:
    """Within this, `solve` says only `unknown` once so many queries have had to be killed.

    A query is killed `grace` seconds after its budget of work should have run out, at the latest.
    """
    before = _overruns.most, _overruns.grace, _overruns.killed
    _overruns.most, _overruns.grace, _overruns.killed = most, grace, frozenset()
    try:
        yield
    finally:
        _overruns.most, _overruns.grace, _overruns.killed = before


def start_solver() -> Process:
    """Start a solver's process if none is idle. Calling this early hides its start-up time."""
    pool = _pools[os.getpid()]
    with pool.seats:
        pool.give_back(process := pool.take())
    return process


def require_cvc5() -> None:
    if find_spec("cvc5") is None:
        raise MissingExtraError("the recheck by cvc5", "cvc5")


def solve(query: Query) -> Answer:
    """The solver's answer, or `unknown` if it overran and was killed."""
    asked = query.text, f"{query.tactic} {query.options}", query.work
    if len(_overruns.killed) >= _overruns.most or asked in _overruns.killed:
        return Answer("unknown", reason="the solver keeps overrunning its time")
    due = query.work / _WORK_PER_SECOND + _overruns.grace
    query = replace(query, seconds=min(query.seconds, due))
    pool = _pools[os.getpid()]
    with pool.seats:
        process, line = pool.take(), ""
        try:
            line = _exchange(process, query)
        finally:
            if line:
                pool.give_back(process)
            else:
                _stop(process)
    if not line:
        _overruns.killed |= {asked} if _overruns.most < inf else set()
        return Answer("unknown", reason="the solver overran its time and was killed")
    reply = json.loads(line)
    if "error" in reply:
        raise RocheckError(f"{query.solver} rejected a query: {reply['error']}")
    model = {
        name: value if isinstance(value, bool) else Fraction(value)
        for name, value in reply.pop("model", {}).items()
    }
    return Answer(model=model, core=tuple(reply.pop("core", ())), **reply)


def _exchange(process: Process, query: Query) -> str:
    """The process's reply, or nothing if it has died."""
    assert process.stdin
    assert process.stdout
    backstop = threading.Timer(query.seconds * _PATIENCE + 30, process.kill)
    backstop.daemon = True
    try:
        if not hasattr(signal, "setitimer"):
            backstop.start()
        with suppress(BrokenPipeError):
            print(json.dumps(vars(query)), file=process.stdin, flush=True)
        return str(process.stdout.readline())
    finally:
        backstop.cancel()


def _stop(process: Process) -> None:
    process.kill()
    with suppress(BrokenPipeError), process:
        pass
