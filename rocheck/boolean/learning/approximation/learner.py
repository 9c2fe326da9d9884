"""Try ever finer circuits until one is shown to be ε-close to the target."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits.circuit import Builder, Circuit, Port, Signal
from rocheck.boolean.learning.approximation.branching import (
    all_points,
    branching_circuits,
    branching_program,
)
from rocheck.boolean.learning.approximation.cover import cover_circuits
from rocheck.boolean.learning.approximation.threshold import sign_circuits
from rocheck.boolean.learning.heavy.model import log_evidence, risk_shares
from rocheck.boolean.learning.heavy.oracle import BudgetError, Oracle, Points, Values
from rocheck.boolean.learning.querying import sign_function, sign_table
from rocheck.boolean.limits import MAX_EXACT_INPUTS

METHODS = {"fourier": sign_circuits, "cover": cover_circuits, "branching": branching_circuits}

_HEAD_START = 100_000  # queries that the first method may use before the others get a turn
_TEST_QUERIES = 256  # over ε: enough to pass a circuit whose error is three quarters of ε
_CALL_COST = 256  # the queries that take as long as one call's overhead
_FEW_INPUTS = 12


@dataclass(frozen=True)
class Approximation:
    """A learned circuit. `error` is exact, or else measured on `tested` fresh queries."""

    circuit: Circuit
    method: str
    queries: int
    error: float
    tested: int
    exact: bool


def default_budget(n: int) -> int:
    """The queries that take some tens of seconds, at n inputs."""
    return min(100_000_000, 5_000_000_000 // max(n, 1))


def approximate(
    function: Callable[[Points], Points],
    inputs: Sequence[str],
    output: str,
    *,
    epsilon: float,
    delta: float,
    budget: int,
    seed: int = 0,
    methods: Sequence[str] = tuple(METHODS),
) -> Approximation:
    """A circuit that differs from a ±1 function on at most ε of all points, but for a chance δ."""
    target = oracle = Oracle(function, len(inputs), np.random.default_rng(seed), budget)
    table = None
    points = 1 << min(target.n, MAX_EXACT_INPUTS + 1)
    if points <= min(max(1 << _FEW_INPUTS, _TEST_QUERIES / epsilon), budget, 1 << MAX_EXACT_INPUTS):
        table = target.table()
        oracle = replace(target, function=_look_up(table), queries=0, budget=default_budget(0))
    build, log_risks, least = Builder(inputs), risk_shares(delta), math.inf
    reason = "its search has reached its limit of size, which no budget lifts"
    try:
        for method, signal in _candidates(oracle, build, epsilon, methods):
            circuit = build.finish([Port(output, signal)])
            if table is None:
                error, tested, close = _test(oracle, circuit, epsilon, next(log_risks))
            else:
                error, tested = float(np.mean(sign_table(circuit) != table)), len(table)
                close = error <= epsilon
            if close:
                smaller = _simplified(circuit, oracle.random)
                exact = table is not None
                return Approximation(smaller, method, target.queries, error, tested, exact)
            least = min(least, error)
    except BudgetError:
        reason = f"it needs more than the budget of {oracle.budget:,} queries"
    best = f"; the least error measured was {least:.3g}" if least < math.inf else ""
    raise LimitError(f"the learner cannot show an error of at most {epsilon:g}: {reason}{best}")


def _candidates(
    oracle: Oracle, build: Builder, epsilon: float, methods: Sequence[str]
) -> Iterator[tuple[str, Signal]]:
    """Guesses from whichever method has spent least. Each gets an equal share of the budget."""
    views = {method: replace(oracle) for method in methods}
    sources = {method: METHODS[method](view, build, epsilon) for method, view in views.items()}
    spent = dict.fromkeys(methods, _HEAD_START) | {methods[0]: 0}
    stopped = None
    while sources:
        method = min(sources, key=spent.__getitem__)
        view = views[method]
        view.queries = view.calls = 0
        view.budget = (oracle.budget - oracle.queries) // len(sources)
        try:
            signal = next(sources[method], None)
        except BudgetError as error:
            signal, stopped = None, error
        except LimitError:
            signal = None
        oracle.queries += view.queries
        spent[method] += view.queries + _CALL_COST * view.calls
        if signal is None:
            del sources[method]
        else:
            yield method, signal
    if stopped:
        raise stopped


def _test(
    oracle: Oracle, circuit: Circuit, epsilon: float, log_risk: float
) -> tuple[float, int, bool]:
    """The error on fresh queries, their number, and whether they show an error of at most ε."""
    guess, wrong = sign_function(circuit), np.empty(0)
    step = max(1024, math.ceil(min(-4 * log_risk / epsilon, oracle.budget + 1)))
    while True:
        batches = (guess(points) != values for points, values in oracle.samples(step))
        wrong = np.concatenate([wrong, *batches])
        close = log_evidence(wrong, epsilon) >= -log_risk
        if close or wrong.mean() > 0.85 * epsilon or len(wrong) >= 16 * step:
            return float(wrong.mean()), len(wrong), close


def _look_up(table: Values) -> Callable[[Points], Values]:
    place_values = 2.0 ** np.arange(len(table).bit_length() - 1)
    return lambda points: table[((points < 0) @ place_values).astype(np.intp)]


def _simplified(circuit: Circuit, random: np.random.Generator) -> Circuit:
    """The same function as a branching program, if it reads few inputs and that is smaller."""
    port = circuit.outputs[0]
    cone = circuit.cone(port)
    if len(cone.inputs) > _FEW_INPUTS:
        return circuit
    build = Builder(circuit.inputs)
    used = [build.inputs[node - 1] for node in circuit.reached([port.signal])[: len(cone.inputs)]]
    oracle = Oracle(_look_up(sign_table(cone).astype(np.float64)), len(used), random)
    signal = branching_program(oracle, build, used, all_points(len(used)))
    assert signal is not None
    return min(circuit, build.finish([Port(port.name, signal)]), key=lambda each: each.size)
