"""Choosing a network's leaves: add the most promising ones, then drop those that do not pay."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.graded.features import Feature, Singles, ramp
from rocheck.learn.graded.network import FULL, RATE, Fit, Network

_SHORTLIST = 24  # leaves whose gain is worked out with all other parameters free to move
_TRIALS = 2  # leaves that are fitted


@dataclass(frozen=True, eq=False)
class Offers:
    """The leaves that a search may add, with their values on the rows."""

    features: NDArray[np.int64]
    ends: list[tuple[float, float]]
    values: Singles
    squares: Singles

    def added(self, network: Network, offer: int, place: int, rate: float, falls: bool) -> Network:
        start, end = self.ends[offer]
        numbers = (rate, end, start) if falls else (rate, start, end)
        return network.with_leaf(place, int(self.features[offer]), numbers)


def offers_of(features: Sequence[Feature]) -> Offers:
    owners = np.array([at for at, feature in enumerate(features) for _ in feature.ends()])
    ends = [pair for feature in features for pair in feature.ends()]
    starts, stops = np.array(ends, np.float32).T[:, :, None]
    values = ramp(np.array([features[at].values for at in owners]), starts, stops)
    return Offers(owners, ends, values, values**2)


def grown(fit: Fit, offers: Offers, price: float, most: int, *, spare: int, hope: float) -> Fit:
    """A network of at most `most` leaves, each of which gains at least `price`.

    On the way it may have `spare` leaves more, and takes those that gain `hope` times their price.
    """
    enough = 0.3 * price
    for _ in range(most + spare - len(fit.shape.leaves)):
        networks = _additions(fit, offers, hope * price / 2)
        trials = [Fit(network, fit.task).improved(1, enough) for network in networks]
        if not trials:
            break
        best = max(trials, key=lambda trial: trial.likelihood).improved(3, enough)
        if best.likelihood < fit.likelihood + hope * price:
            break
        fit = best
    fit = fit.improved(5, enough / 3)
    while len(fit.shape.leaves) > 1:
        smaller = Fit(_weakest_dropped(fit), fit.task).improved(3, enough)
        if len(fit.shape.leaves) <= most and smaller.likelihood < fit.likelihood - price:
            break
        fit = smaller
    return fit


def _additions(fit: Fit, offers: Offers, least: float) -> list[Network]:
    """The network with each of its few most promising new leaves."""
    is_first = not len(fit.shape.leaves)
    openings = fit.scales[None] if is_first else fit.openings
    chosen, places, falling = _shortlist(fit, offers, openings)
    if not len(chosen):
        return []
    if is_first:
        return [offers.added(fit.network, chosen[0], 0, FULL, falling[0])]
    values = np.where(falling[:, None], 1 - offers.values[chosen], offers.values[chosen])
    directions = openings[places] * values
    gradient, information, free = fit.quadratic
    overlaps = (fit.jacobian @ directions.T)[free]
    room = np.linalg.solve(information[free][:, free], overlaps)
    slopes = directions @ fit.residuals - gradient[free] @ room
    curves = ((directions**2).sum(axis=1) - (overlaps * room).sum(axis=0)).clip(0) + 1
    rates = (slopes / curves).clip(0, 1)
    gains = rates * slopes - rates**2 * curves / 2
    return [
        offers.added(fit.network, chosen[at], int(places[at]), 0.7 * rates[at], falling[at])
        for at in np.argsort(-gains, kind="stable")[:_TRIALS]
        if gains[at] > max(least, 0.6 * gains.max())
    ]


def _shortlist(
    fit: Fit, offers: Offers, openings: Singles
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.bool_]]:
    """Score every offer at every place. Returns the best few, their places and directions."""
    pulls, masses = openings * fit.residuals, openings**2
    totals = masses.sum(axis=1) + 1e-9
    slopes, sums = np.hsplit(offers.values @ np.concatenate((pulls, masses)).T, 2)
    means = sums / totals
    slopes = slopes - means * pulls.sum(axis=1)
    variances = (offers.squares @ masses.T - means * sums).clip(0)
    gains = slopes**2 / (variances + 1e-4 * totals + 1)
    gains[np.isin(offers.features, fit.shape.leaf_features[~fit.ramps])] = 0
    order = np.argsort(-gains, axis=None, kind="stable")[: 8 * _SHORTLIST]
    chosen, places = np.divmod(order[gains.take(order) > 0], len(openings))
    # Only the best ramp of each feature at each place.
    _, firsts = np.unique(offers.features[chosen] * len(openings) + places, return_index=True)
    kept = np.sort(firsts)[:_SHORTLIST]
    return chosen[kept], places[kept], slopes[chosen[kept], places[kept]] < 0


def _weakest_dropped(fit: Fit) -> Network:
    """The network without the leaf that the others could best make up for."""
    _, information, free = fit.quadratic
    leaves, parents = fit.shape.leaves, np.array(fit.shape.parents)
    own = leaves + 1  # their rates among the parameters
    free = free.copy()
    free[own] = True
    variances = np.zeros(len(free))
    variances[free] = np.linalg.inv(information[free][:, free]).diagonal()
    losses = fit.numbers[leaves, RATE] ** 2 / variances[own]
    losses[np.bincount(parents[1:])[parents[leaves]] == 1] = np.inf
    leaf = int(leaves[losses.argmin()])
    masses = fit.openings[parents[leaf]] ** 2
    return fit.network.without(leaf, float(fit.values[leaf] @ masses / (masses.sum() + 1e-9)))
