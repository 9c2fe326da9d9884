"""The compiled step that explains each gate, given a quadratic model of the likelihood.

Under each of its forms a gate's two rates have a normal prior, which has no width where the form
is exact. So the evidence for any choice of forms has a closed form, and one gate can be tried in
every form with all other rates integrated out.
"""

from __future__ import annotations

from functools import partial
from math import exp, log, sqrt

from rocheck.learn.data.columns import Floats
from rocheck.learn.fit.passes import Integers, lean
from rocheck.learn.fit.tree import (
    EXACT,
    FORM,
    FORMS,
    FREE,
    LITERAL,
    OR_FORMS,
    SUM_FORM,
    TYPICAL,
    S,
    T,
)

# A prior has a row for leaks on leaves, one for leaks on gates, and one for those between two ANDs
# or two ORs, which make one wide gate if it is exact. Each row holds the log-chances of the three
# kinds of leak, and then the typical rate, which the third takes from the second. A last row holds
# the log-chances of AND, OR and a sum.
LEAF_ROW, GATE_ROW, INNER_ROW, TYPE_ROW = range(4)
RATE = 3
STRICT = 4
"""The field that, if set, lets no gate leak on both its inputs."""

_FREE_MEAN, _FREE_VARIANCE = 0.33, 0.09
_EXACT_OUTPUT, _FREE_OUTPUT = log(0.25), log(0.75)
_SHARE_VARIANCE = 0.06
_SPREAD = 0.5
_NEVER = -1e30
_SHARPEST = 1e-12  # a variance that can still be told from rounding, beside a free rate's
_SWEEPS = 4
_SCALE, _PEAK, _GAP, _PULL, _STEP = range(2, 7)  # rows of `work`; the first two are scratch


@lean
def describe_forms(
    nodes: Floats, lefts: Integers, prior: Floats, forms: Floats, noise: Floats
) -> None:
    """Give each form of each gate its log-chance, two means, two variances and covariance.

    A typical leak is what the input would gather if each gate under it erred at the typical rate.
    `noise` takes that for each node: upwards, downwards, and the node's own part.
    """
    gate = 0
    leaf_noise = prior[LEAF_ROW, RATE] * exp(prior[LEAF_ROW, TYPICAL])
    for node in range(len(nodes)):
        if nodes[node, LITERAL] >= 0:
            noise[node, 0] = noise[node, 1] = leaf_noise
            continue
        output, left, right = node == len(nodes) - 1, lefts[node], node - 1
        for form in range(SUM_FORM):
            dual = form // OR_FORMS
            chance = 0.0 if output else prior[TYPE_ROW, dual]
            if prior[TYPE_ROW, STRICT] and not output and form % 3 and form // 3 % 3:
                chance = _NEVER
            for side in range(2):
                kind = form // 3 % 3 if side == 0 else form % 3
                mean, variance = (_FREE_MEAN, _FREE_VARIANCE) if kind == FREE else (0.0, 0.0)
                if output:
                    chance += _EXACT_OUTPUT if kind == EXACT else _FREE_OUTPUT
                    chance += _NEVER if dual or kind == TYPICAL else 0.0
                    variance *= 1.5
                else:
                    child = right if side == dual else left
                    row, rate = LEAF_ROW, prior[LEAF_ROW, RATE]
                    gathered = rate
                    if nodes[child, LITERAL] < 0:
                        row = INNER_ROW if nodes[child, FORM] // OR_FORMS == dual else GATE_ROW
                        rate, gathered = prior[GATE_ROW, RATE], noise[child, dual]
                    chance += prior[row, kind]
                    if kind == TYPICAL:
                        mean = gathered / (1 + gathered)
                        variance = _SPREAD * _SPREAD * mean * (mean + rate) / 2
                forms[gate, form, 1 + side] = 1 - mean if dual or (output and side) else mean
                forms[gate, form, 3 + side] = variance
            forms[gate, form, 0], forms[gate, form, 5] = chance, 0.0
        forms[gate, SUM_FORM, 0] = _NEVER if output else prior[TYPE_ROW, 2]
        forms[gate, SUM_FORM, 1] = forms[gate, SUM_FORM, 2] = 0.5
        forms[gate, SUM_FORM, 3] = forms[gate, SUM_FORM, 4] = _SHARE_VARIANCE
        forms[gate, SUM_FORM, 5] = -_SHARE_VARIANCE
        if not output:
            s, t = nodes[node, S], nodes[node, T]
            own = up = down = prior[GATE_ROW, RATE] * abs(1 - s - t)
            for child, alone, other in ((left, s, t), (right, t, s)):
                inner = nodes[child, FORM] // OR_FORMS == nodes[node, FORM] // OR_FORMS
                absent = inner * noise[child, 2] * exp(prior[INNER_ROW, EXACT])
                up += alone * (noise[child, 0] - absent)
                down += (1 - other) * (noise[child, 1] - absent)
            noise[node, 0], noise[node, 1], noise[node, 2] = up, down, own
        gate += 1


@partial(lean, no_cpython_wrapper=True)
def _invert(matrix: Floats, row: Floats) -> float:
    """Invert a positive definite matrix in place, and return its log-determinant.

    A matrix that rounding has left indefinite gives NaN, and its tree is then given up.
    """
    size, total = len(matrix), 0.0
    for k in range(size):
        pivot = matrix[k, k]
        total += log(pivot)
        matrix[k, k] = 1.0
        for j in range(size):
            row[0, j] = matrix[k, j] / pivot
        for i in range(size):
            factor = matrix[i, k]
            matrix[i, k] = 0.0
            for j in range(size):
                matrix[i, j] -= factor * row[0, j]
        for j in range(size):
            matrix[k, j] = row[0, j]
    return total


@partial(lean, no_cpython_wrapper=True)
def _choose_forms(
    nodes: Floats, places: Integers, forms: Floats, odds: Floats, work: Floats, inverse: Floats
) -> tuple[bool, float]:
    """Give each gate in turn its likeliest form. Returns whether any changed, and their log-chance.

    `inverse` is kept up to date only well enough to choose: these updates lose digits.
    """
    size, changed, chances = len(inverse), False, 0.0
    for gate in range(len(places)):
        i, j, old = 2 * gate, 2 * gate + 1, int(nodes[places[gate], FORM])
        pull_s = pull_t = 0.0
        for k in range(size):
            pull_s += inverse[i, k] * work[_GAP, k]
            pull_t += inverse[j, k] * work[_GAP, k]
        kss, kst, ktt = inverse[i, i], inverse[i, j], inverse[j, j]
        det = kss * ktt - kst * kst
        # What the data and the other gates say of these two rates: a normal distribution.
        mean_s = forms[gate, old, 1] + (ktt * pull_s - kst * pull_t) / det
        mean_t = forms[gate, old, 2] + (kss * pull_t - kst * pull_s) / det
        vss = max(ktt / det - forms[gate, old, 3], 1e-14)
        vtt = max(kss / det - forms[gate, old, 4], 1e-14)
        vst = -kst / det - forms[gate, old, 5]
        new, best, top = old, _NEVER, _NEVER
        for form in range(FORMS):
            pss, ptt, pst = forms[gate, form, 3], forms[gate, form, 4], forms[gate, form, 5]
            css, ctt, cst = vss + pss, vtt + ptt, vst + pst
            spread = max(css * ctt - cst * cst, 1e-12 * css * ctt)
            ds, dt = mean_s - forms[gate, form, 1], mean_t - forms[gate, form, 2]
            us, ut = (ctt * ds - cst * dt) / spread, (css * dt - cst * ds) / spread
            weight = forms[gate, form, 0] - 0.5 * (log(spread) + ds * us + dt * ut)
            s = forms[gate, form, 1] + pss * us + pst * ut
            t = forms[gate, form, 2] + pst * us + ptt * ut
            past_s, past_t = max(abs(s - 0.5) - 0.5, 0.0), max(abs(t - 0.5) - 0.5, 0.0)
            if past_s + past_t > 0:
                weight -= 1 + 2 * (past_s * past_s / vss + past_t * past_t / vtt)
            odds[1, gate, form], top = weight, max(top, weight)
            if weight + odds[0, gate, form] > best:
                new, best = form, weight + odds[0, gate, form]
        total = 0.0
        for form in range(FORMS):
            odds[1, gate, form] = exp(max(odds[1, gate, form] - top, -30.0))
            total += odds[1, gate, form]
        for form in range(FORMS):
            odds[1, gate, form] /= total
        # The forms not chosen are evidence too.
        chances += forms[gate, new, 0] + log(total)
        if new == old:
            continue
        changed, nodes[places[gate], FORM] = True, new
        work[_GAP, i] = work[_PEAK, i] - forms[gate, new, 1]
        work[_GAP, j] = work[_PEAK, j] - forms[gate, new, 2]
        # Woodbury's identity for the change D of this gate's covariance: (I + D K)^-1 D.
        dss = forms[gate, new, 3] - forms[gate, old, 3]
        dtt = forms[gate, new, 4] - forms[gate, old, 4]
        dst = forms[gate, new, 5] - forms[gate, old, 5]
        a, b = 1 + dss * kss + dst * kst, dss * kst + dst * ktt
        c, d = dst * kss + dtt * kst, 1 + dst * kst + dtt * ktt
        ratio = a * d - b * c
        mss, mst, mtt = d * dss - b * dst, d * dst - b * dtt, a * dtt - c * dst
        for k in range(size):
            work[0, k], work[1, k] = inverse[i, k], inverse[j, k]
        for row in range(size):
            by_s = (mss * work[0, row] + mst * work[1, row]) / ratio
            by_t = (mst * work[0, row] + mtt * work[1, row]) / ratio
            for k in range(size):
                inverse[row, k] -= by_s * work[0, k] + by_t * work[1, k]
    return changed, chances


@lean
def explain(
    nodes: Floats,
    places: Integers,
    slopes: Floats,
    fisher: Floats,
    forms: Floats,
    odds: Floats,
    work: Floats,
    covariance: Floats,
    inverse: Floats,
) -> tuple[float, float, float]:
    """Move the gates at `places` to their likeliest forms and rates.

    odds[0] is added to each form's log-chance in choosing, and odds[1] takes each form's posterior
    chance. Returns the log-evidence less the log-likelihood at the new rates, the expected rise of
    the log-likelihood, and the size of the step in the same units.

    The first is made of log-determinants from a fresh inversion and a sum of squares. Written as a
    difference of quadratic terms, which grow with the rows, it would be lost in their rounding.
    """
    size = len(fisher)
    for i in range(size):
        work[_SCALE, i] = sqrt(slopes[1, i] / (fisher[i, i] + 1e-9))
        for j in range(i):
            entry = fisher[i, j] * work[_SCALE, i] * work[_SCALE, j]
            covariance[i, j] = covariance[j, i] = entry
        covariance[i, i] = slopes[1, i] * 1.0001 + 0.5
    of_data = _invert(covariance, work)
    for i in range(size):
        rise = 0.0
        for j in range(size):
            rise += covariance[i, j] * slopes[0, j]
        covariance[i, i] += _SHARPEST
        work[_PEAK, i] = nodes[places[i >> 1], S + (i & 1)] + rise

    changed, chances, of_both = True, 0.0, 0.0
    for sweep in range(_SWEEPS + 1):
        for i in range(size):
            gate, side = i >> 1, i & 1
            form = int(nodes[places[gate], FORM])
            work[_GAP, i] = work[_PEAK, i] - forms[gate, form, 1 + side]
            for j in range(size):
                inverse[i, j] = covariance[i, j]
            inverse[i, i] += forms[gate, form, 3 + side]
            inverse[i, i ^ 1] += forms[gate, form, 5]
        of_both = _invert(inverse, work)
        if sweep < _SWEEPS:
            changed, chances = _choose_forms(nodes, places, forms, odds, work, inverse)
        if not changed:
            break

    for i in range(size):
        total = 0.0
        for j in range(size):
            total += inverse[i, j] * work[_GAP, j]
        work[_PULL, i] = total
    surprise = rise = distance = 0.0
    for i in range(size):
        gate, side = i >> 1, i & 1
        form, before = int(nodes[places[gate], FORM]), nodes[places[gate], S + side]
        shift = forms[gate, form, 3 + side] * work[_PULL, i]
        shift += forms[gate, form, 5] * work[_PULL, i ^ 1]
        surprise += shift * work[_PULL, i]
        rate = min(max(forms[gate, form, 1 + side] + shift, 0.0), 1.0)
        nodes[places[gate], S + side], work[_STEP, i] = rate, rate - before
        taken = 0.0
        for j in range(i):
            taken += fisher[i, j] * work[_SCALE, i] * work[_SCALE, j] * work[_STEP, j]
        distance += work[_STEP, i] * (taken + 0.5 * slopes[1, i] * work[_STEP, i])
        rise += work[_STEP, i] * slopes[0, i]
    return chances - 0.5 * (of_data + of_both + surprise), rise - distance, distance
