"""Ask z3 or cvc5 about SMT-LIB text, in a process that can be killed.

A budget counts the solver's own units of work, so a busy machine gives the same answers. Solvers
can overrun such a budget, so the process also ends once a query has had its processor time.
"""

from __future__ import annotations

import atexit
import json
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from importlib.util import find_spec
from math import inf
from pathlib import Path
from typing import Literal

from rocheck.base.errors import LimitError, MissingExtraError, RocheckError

SOLVER_WORK = 2_000_000
SOLVER_SECONDS = 10.0
# The wait in real time is only for systems that cannot limit processor time.
_PATIENCE = 20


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


class _Worker(threading.local):
    """Each thread has its own process, so that answers cannot cross."""

    process: subprocess.Popen[str] | None = None
    overruns_left: float = inf


_worker = _Worker()


@contextmanager
def overruns_limited(most: int) -> Iterator[None]:
    """Within this, `solve` raises LimitError once so many queries have had to be killed."""
    before, _worker.overruns_left = _worker.overruns_left, most
    try:
        yield
    finally:
        _worker.overruns_left = before


def start_solver() -> subprocess.Popen[str]:
    """Start the solver's process if need be. Calling this early hides its start-up time."""
    if _worker.process is None or _worker.process.poll() is not None:
        _worker.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("solver_process.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        atexit.register(_stop, _worker.process)
    return _worker.process


def require_cvc5() -> None:
    if find_spec("cvc5") is None:
        raise MissingExtraError("the recheck by cvc5", "cvc5")


def solve(query: Query) -> Answer:
    """The solver's answer, or `unknown` if it overran and was killed."""
    if _worker.overruns_left <= 0:
        raise LimitError("the solver keeps overrunning its time")
    process = start_solver()
    assert process.stdin
    assert process.stdout
    backstop = threading.Timer(query.seconds * _PATIENCE + 30, process.kill)
    backstop.daemon = True
    line = ""
    try:
        backstop.start()
        with suppress(BrokenPipeError):
            print(json.dumps(asdict(query)), file=process.stdin, flush=True)
        line = process.stdout.readline()
    finally:
        backstop.cancel()
        if not line:
            _stop(process)
    if not line:
        _worker.overruns_left -= 1
        return Answer("unknown", reason="the solver overran its time and was killed")
    reply = json.loads(line)
    if "error" in reply:
        raise RocheckError(f"{query.solver} rejected a query: {reply['error']}")
    model = {
        name: value if isinstance(value, bool) else Fraction(value)
        for name, value in reply.pop("model", {}).items()
    }
    return Answer(model=model, core=tuple(reply.pop("core", ())), **reply)


def _stop(process: subprocess.Popen[str]) -> None:
    process.kill()
    with suppress(BrokenPipeError), process:
        pass
