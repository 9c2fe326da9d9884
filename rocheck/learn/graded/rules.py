"""A fitted network as a rule, with round ends on its ramps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rocheck.learn.data.columns import Column, Floats, Numbers, Test
from rocheck.learn.fit.binning import plainest
from rocheck.learn.graded.features import Feature, tested
from rocheck.learn.graded.network import END, FULL, RATE, START, Fit, Network, Task
from rocheck.learn.rule import Clause, Rule, opposite

_ROUNDING = 0.06  # how far an end may move, as a share of its ramp's width
_NEARLY_FULL = 0.93
_PLAINNESS = 0.15  # the log-likelihood that an input may give up to count in full


def rounded(
    fit: Fit, features: Sequence[Feature], columns: Mapping[str, Column], weights: Floats
) -> tuple[Fit, list[Test]]:
    """The network with a fixed test at each leaf and its rates fitted again, and those tests."""
    numbers, owners = fit.numbers.copy(), list(fit.shape.features)
    tests, values = [], []
    for place, leaf in enumerate(fit.shape.leaves):
        feature, (start, end) = features[owners[leaf]], numbers[leaf, START:].tolist()
        test, column = feature.test, columns[feature.test.column]
        if feature.knots and isinstance(column, Numbers):
            test = _round_ramp(feature, column, weights, *sorted((start, end)))
            made_up = feature.centre + feature.spread * feature.values[len(column) :].astype(float)
            values.append(np.append(test(column), test(Numbers(made_up))))
        else:
            values.append(feature.values)
        tests.append(test)
        owners[leaf], numbers[leaf, START:] = place, (0, 1) if start < end else (1, 0)
    fixed = np.full((len(tests), 2), np.nan)
    task = replace(fit.task, values=np.array(values, np.float32), bounds=fixed)
    fit = Fit(Network(fit.shape.parents, tuple(owners), numbers), task).improved(4, 0.02)
    for node in np.flatnonzero(
        (fit.numbers[:, RATE] > _NEARLY_FULL) & (fit.numbers[:, RATE] < FULL)
    ):
        numbers = fit.numbers.copy()
        numbers[node, RATE] = FULL
        exact = Fit(fit.shape, task, numbers)
        fit = exact if exact.likelihood > fit.likelihood - _PLAINNESS else fit
    return fit, tests


def network_rule(network: Network) -> Rule:
    """The rule of a network, in which each test is named by its feature's number."""
    numbers, clauses = network.numbers, {}
    for leaf in network.leaves:
        rises = numbers[leaf, START] < numbers[leaf, END]
        clauses[leaf] = Clause("test" if rises else "not", name=str(network.features[leaf]))
    for gate, inputs in reversed(network.gates):
        either = tuple(replace(clauses[n], rate=float(numbers[n, RATE])) for n in inputs)
        clauses[gate] = opposite(Clause("or", either))
    return Rule(clauses[0], float(numbers[0, START]), float(numbers[0, END]))


def scorecard(task: Task) -> tuple[Rule, float]:
    """The best weighted sum of a task's features, and its log-likelihood."""
    basis: Floats = np.vstack((np.ones(len(task.targets)), task.values))
    targets, weights = task.targets.astype(np.float64), task.weights.astype(np.float64)
    mean = targets @ weights / weights.sum()
    scaled = basis * (weights / (targets * (1 - targets) + 0.05))
    bias, *points = np.linalg.solve(scaled @ basis.T + 1e-3 * np.eye(len(basis)), scaled @ targets)
    low, high = bias + np.minimum(points, 0).sum(), bias + np.maximum(points, 0).sum()
    # Shrink towards the mean until no choice of inputs leaves the range of a probability.
    room = np.array([mean - task.floor, 1 - task.floor - mean])
    share = min(1.0, *(room / np.maximum([mean - low, high - mean], 1e-9)))
    chances = (mean + share * (np.array([bias, *points]) @ basis - mean)).clip(1e-9, 1 - 1e-9)
    likelihood = (targets * np.log(chances) + (1 - targets) * np.log1p(-chances)) @ weights
    inputs = tuple(
        Clause("test" if each > 0 else "not", name=str(at), rate=abs(each) / (high - low))
        for at, each in enumerate(points)
    )
    ends = (float(mean + share * (end - mean)) for end in (low, high))
    return Rule(Clause("mix", inputs), *ends), float(likelihood)


def _round_ramp(
    feature: Feature, column: Numbers, weights: Floats, low: float, high: float
) -> Test:
    """A ramp between round numbers, or a threshold if no cell lies on its slope."""
    name, slack = feature.test.column, _ROUNDING * (high - low) * feature.spread
    cells = column.values[~column.missing()].astype(np.float64)
    if (cells == cells.round()).all():
        slack = max(slack, 0.5)
    low, high = (feature.centre + end * feature.spread for end in (low, high))
    low, high = (plainest(end - slack, end + slack) for end in (low, high))
    below, above = cells[cells <= low], cells[cells > low]
    if len(below) and len(above) and above.min() >= high:
        test = Test(name, "above", plainest(float(below.max()), float(above.min())))
    else:
        test = Test(name, "ramp", (low, high)) if low < high else Test(name, "above", low)
    test = tested(test, column, weights).test
    if not column.missing().any():
        return test
    # The search took a missing cell for the median, so the rule must too.
    fill = round(float(test(Numbers(np.array([feature.centre])))[0]), 3)
    return replace(test, fill=fill, mean=test.fill)
