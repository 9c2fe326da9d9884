"""How long `prove` takes, as a whole process and from Python, and the check on all skeletons."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Row, duration, seconds_of, time_command
from rocheck.proof.api import prove

_TABLE = Path(__file__).parents[1] / "tests" / "proof" / "formula_claims.txt"
_VERDICTS = {"+": "proved", "-": "refuted", "0": "vacuous"}
_TARGET = 2.0
_EQUATION_9 = "T(i,j) == E[A(i,j)]*p(i)*(1 - p(i))*p(j)*(1 - p(j))"
_COMMANDS = (
    ("equation (9)", 0, _EQUATION_9),
    ("Lemma 2(2)", 0, "abs(T(i,j)) >= abs(C(i)*C(j))", "is_mul(g(i,j))"),
    (
        "an identity in four variables",
        0,
        "T(i,k)*T(j,l) == T(i,l)*T(j,k)",
        "feeds(g(i,j), g(i,k)) and feeds(g(i,j), g(i,l))",
    ),
    ("a sum of four moments", 0, "abs(C(i)) + abs(C(j)) + abs(T(k,l)) + abs(T(i,k)) <= 5/8"),
    ("a claim that fails on a thin set", 1, "C(i) + C(j) != 1/13"),
)


def measure(quick: bool) -> Iterator[Row]:
    for job, status, claim, *given in _COMMANDS[: 2 if quick else None]:
        options = [word for hypothesis in given for word in ("--given", hypothesis)]
        timing = time_command("prove", claim, *options, status=status)
        yield Row(f"`prove`, whole process: {job}", timing, "", "2 s", timing.seconds <= _TARGET)
    yield _table(quick)


def _table(quick: bool) -> Row:
    lines = [line for line in _TABLE.read_text("utf-8").splitlines() if line[:1] in _VERDICTS]
    lines = lines[:: 20 if quick else 3]
    right: list[bool] = []

    def decide(line: str) -> None:
        claim, *given = line[2:].split(" ; ")
        right.append(prove(claim, given).verdict == _VERDICTS[line[0]])

    times = [seconds_of(partial(decide, line)) for line in lines]
    result = (
        f"{sum(right)} decided; median {duration(statistics.median(times))}, "
        f"{sum(seconds > _TARGET for seconds in times)} over 2 s, slowest {duration(max(times))}"
    )
    return Row(f"`prove` from Python: {len(lines)} varied claims, true and false", result)
