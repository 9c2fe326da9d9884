"""A tree of wide noisy gates over ramps, and the fitting of its rates and its ramps' ends.

Every gate is a noisy NOR: the product of 1 - rate * value over its inputs. Read from the root
down, such gates are AND and OR in turn. The root's 0 and 1 are mapped to two probabilities.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats
from rocheck.learn.graded.features import Feature, Singles

GATE = -1
RATE, START, END = range(3)
FULL = 1 - 1e-5
"""The greatest rate, which keeps every factor above 0 so that it can be divided out."""


@dataclass(frozen=True, eq=False)
class Task:
    """Weighted rows, each with the probability that it should get."""

    values: Singles
    """(features, rows)"""
    bounds: Floats
    """(features, 2): how far a ramp's ends may move, or NaN for a feature that is a test."""
    targets: Singles
    weights: Singles
    floor: float
    """How near to 0 or 1 a probability may come."""


def task_of(features: Sequence[Feature], targets: Floats, weights: Floats) -> Task:
    values = np.array([feature.values for feature in features])
    bounds = np.stack((values.min(axis=1), values.max(axis=1)), axis=1).astype(np.float64)
    bounds[[not feature.knots for feature in features]] = np.nan
    floor = max(0.5 / (float(weights.sum()) + 1), 1e-6)
    return Task(values, bounds, targets.astype(np.float32), weights.astype(np.float32), floor)


@dataclass(frozen=True, eq=False)
class Network:
    """Node 0 is the root. Its START and END are the probabilities where it is 0 and 1."""

    parents: tuple[int, ...]
    features: tuple[int, ...]
    """The feature of each leaf, and GATE for each gate."""
    numbers: Floats
    """(nodes, 3): each node's rate as an input, and where a leaf's ramp is 0 and 1."""

    @cached_property
    def leaves(self) -> NDArray[np.int64]:
        return np.flatnonzero(np.array(self.features) != GATE)

    @cached_property
    def leaf_features(self) -> NDArray[np.int64]:
        return np.array(self.features)[self.leaves]

    @cached_property
    def gates(self) -> list[tuple[int, list[int]]]:
        """Each gate with its inputs, from the root down."""
        inputs: dict[int, list[int]] = {n: [] for n, f in enumerate(self.features) if f == GATE}
        for node, parent in enumerate(self.parents[1:], 1):
            inputs[parent].append(node)
        order = [0]
        for gate in order:
            order += (node for node in inputs[gate] if node in inputs)
        return [(gate, inputs[gate]) for gate in order]

    def with_leaf(self, place: int, feature: int, numbers: Sequence[float]) -> Network:
        """A new leaf in a gate, beside a leaf, or else in a new gate above the root."""
        parents, features, table = [*self.parents], [*self.features], self.numbers.tolist()
        if place == len(parents):
            parents = [place if parent == 0 else parent for parent in parents] + [0]
            parents[0] = 0
            features.append(GATE)
            table.append([FULL, 0, 0])
            table[0][START], table[0][END] = table[0][END], table[0][START]
            place = 0
        elif features[place] != GATE:
            parents.append(place)
            features.append(features[place])
            table.append([FULL, table[place][END], table[place][START]])
            features[place] = GATE
        return Network((*parents, place), (*features, feature), np.array([*table, numbers]))

    def without(self, leaf: int, mean: float) -> Network:
        """The network with a leaf held at `mean`, and without a gate that has one input left."""
        parents, features, table = [*self.parents], [*self.features], self.numbers.copy()
        gate, gone = parents[leaf], {leaf}
        factor = 1 - table[leaf, RATE] * mean
        if gate:
            table[gate, RATE] *= factor
        else:
            table[0, END] = table[0, START] + (table[0, END] - table[0, START]) * factor
        only, *others = (n for n in range(1, len(parents)) if parents[n] == gate and n != leaf)
        if gate and not others and features[only] != GATE:
            features[gate] = features[only]
            table[gate, RATE] *= table[only, RATE]
            table[gate, START], table[gate, END] = table[only, END], table[only, START]
            gone.add(only)
        elif gate and not others:  # two NORs in a row nearly cancel
            inputs = [n for n in range(1, len(parents)) if parents[n] == only]
            table[inputs, RATE] *= table[gate, RATE] * table[only, RATE]
            parents = [parents[gate] if parent == only else parent for parent in parents]
            gone |= {gate, only}
        kept = [node for node in range(len(parents)) if node not in gone]
        new_parents = tuple(kept.index(parents[node]) for node in kept)
        return Network(new_parents, tuple(features[node] for node in kept), table[kept])


def constant(task: Task) -> Network:
    mean = float(task.targets @ task.weights / task.weights.sum())
    rate = min(max(mean, task.floor), 1 - task.floor)
    return Network((0,), (GATE,), np.array([[1.0, rate, rate]]))


class Fit:
    """A network run over the rows. Derivatives are scaled by the root of each row's information."""

    def __init__(self, network: Network, task: Task, numbers: Floats | None = None) -> None:
        self.shape, self.task = network, task
        self.numbers = network.numbers if numbers is None else numbers
        numbers32, leaves = self.numbers.astype(np.float32), network.leaves
        self.rates = numbers32[:, RATE, None]
        self.widths = numbers32[leaves, END, None] - numbers32[leaves, START, None]
        self.lines = task.values[network.leaf_features] - numbers32[leaves, START, None]
        self.lines /= self.widths
        self.values = np.empty((len(numbers32), len(task.targets)), np.float32)
        self.values[leaves] = self.lines.clip(0, 1)
        self.factors = np.empty_like(self.values)
        for gate, inputs in reversed(network.gates):
            self.factors[inputs] = factors = 1 - self.rates[inputs] * self.values[inputs]
            self.values[gate] = factors.prod(axis=0)
        _, start, end = numbers32[0]
        self.chances = chances = start + (end - start) * self.values[0]
        logs = task.targets * np.log(chances) + (1 - task.targets) * np.log1p(-chances)
        self.likelihood = float((logs * task.weights).sum(dtype=np.float64))

    @property
    def network(self) -> Network:
        return replace(self.shape, numbers=self.numbers)

    @cached_property
    def scales(self) -> Singles:
        spread = self.chances * (1 - self.chances)
        # A row that surprises the network must not outweigh all others.
        spread = np.maximum(spread, np.float32(0.01) * abs(self.task.targets - self.chances))
        return np.asarray(np.sqrt(self.task.weights / spread))

    @cached_property
    def residuals(self) -> Singles:
        errors = self.task.weights * (self.task.targets - self.chances)
        return np.asarray(errors / (self.chances * (1 - self.chances) * self.scales))

    @cached_property
    def _slopes(self) -> tuple[Singles, Singles]:
        """The slope of the probability in each node's rate * value, and in its value."""
        by_product, by_value = np.empty_like(self.values), np.empty_like(self.values)
        by_product[0] = 0
        by_value[0] = self.scales * np.float32(self.numbers[0, END] - self.numbers[0, START])
        for gate, inputs in self.shape.gates:
            by_product[inputs] = slopes = -by_value[gate] * self.values[gate] / self.factors[inputs]
            by_value[inputs] = slopes * self.rates[inputs]
        return by_product, by_value

    @cached_property
    def openings(self) -> Singles:
        """For each place of `Network.with_leaf`, the slope in a new leaf's rate * value."""
        by_value = self._slopes[1]
        return np.concatenate((-by_value * self.values, [by_value[0] * (1 - self.values[0])]))

    @cached_property
    def ramps(self) -> NDArray[np.bool_]:
        """Which leaves have ends that can move."""
        return np.asarray(~np.isnan(self.task.bounds[self.shape.leaf_features, 0]))

    @cached_property
    def places(self) -> NDArray[np.int64]:
        """Where the parameters lie in the flattened `numbers`, in the order of `jacobian`."""
        ramps, nodes = 3 * self.shape.leaves[self.ramps], 3 * np.arange(1, len(self.numbers))
        return np.concatenate(([START, END], nodes + RATE, ramps + START, ramps + END))

    @cached_property
    def jacobian(self) -> Singles:
        by_product, by_value = self._slopes
        lines = self.lines[self.ramps]
        moving = by_value[self.shape.leaves[self.ramps]] / self.widths[self.ramps]
        moving *= (lines > 0) & (lines < 1)
        by_end = -moving * lines
        at_one = self.scales * self.values[0]
        by_rate = by_product[1:] * self.values[1:]
        return np.concatenate(([self.scales - at_one, at_one], by_rate, -moving - by_end, by_end))

    @cached_property
    def limits(self) -> tuple[Floats, Floats]:
        """The least and the greatest value of each parameter."""
        floor, ends = self.task.floor, self.task.bounds[self.shape.leaf_features[self.ramps]]
        rates = np.tile([0, FULL], (len(self.numbers) - 1, 1))
        low, high = np.concatenate(([[floor, 1 - floor]] * 2, rates, ends, ends)).T
        return low, high

    @cached_property
    def quadratic(self) -> tuple[Floats, Floats, NDArray[np.bool_]]:
        """The gradient, the information, and the parameters that are not held at a limit."""
        gradient = (self.jacobian @ self.residuals).astype(np.float64)
        information = (self.jacobian @ self.jacobian.T).astype(np.float64)
        # A step should move a ramp's end by less than the ramp is wide.
        stiffness = 4 / self.widths[self.ramps, 0].astype(np.float64) ** 2
        ridge = np.concatenate((np.ones(len(self.numbers) + 1), stiffness, stiffness))
        information += np.diag(ridge + 1e-4 * information.diagonal())
        now, (low, high) = self.numbers.take(self.places), self.limits
        free = ((now > low) | (gradient > 0)) & ((now < high) | (gradient < 0))
        return gradient, information, free

    def improved(self, steps: int, enough: float) -> Fit:
        """Damped Fisher scoring, until a step gains less than `enough`."""
        fit = self
        for _ in range(steps):
            for damping in (0.0, 0.05, 1.0):
                trial = fit._stepped(damping)
                if trial.likelihood > fit.likelihood:
                    break
            else:
                break
            fit, gain = trial, trial.likelihood - fit.likelihood
            if gain < enough:
                break
        return fit

    def _stepped(self, damping: float) -> Fit:
        gradient, information, free = self.quadratic
        information = information + np.diag(damping * information.diagonal())
        now, (low, high) = self.numbers.take(self.places), self.limits
        step = np.zeros(len(now))
        for _ in range(3):  # a parameter that passes a limit stops there, and the rest make up
            step[free] = 0
            pull = (gradient - information @ step)[free]
            step[free] = np.linalg.solve(information[free][:, free], pull)
            wanted = now + step
            step = wanted.clip(low, high) - now
            if not (passed := free & ((wanted < low) | (wanted > high))).any():
                break
            free = free & ~passed
        numbers = self.numbers.copy()
        numbers.put(self.places, (now + step).clip(low, high))
        # A ramp may narrow to a quarter in one step, and never turns round.
        leaves = self.shape.leaves
        before, after = self.numbers[leaves, START:], numbers[leaves, START:]
        old = before[:, 1] - before[:, 0]
        loss = 1 - (after[:, 1] - after[:, 0]) / old
        share = np.where(abs(old) < 1e-4, loss <= 0, 0.75 / loss.clip(0.75))
        numbers[leaves, START:] = before + share[:, None] * (after - before)
        return Fit(self.shape, self.task, numbers)
