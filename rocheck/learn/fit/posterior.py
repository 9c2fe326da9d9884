"""The compiled step that explains each gate, given a quadratic model of the likelihood.

Under each of its forms a gate's two rates have a normal prior, which has no width where the form
is exact. So the evidence for any choice of forms has a closed form, and one gate can be tried in
every form with all other rates integrated out.
"""

from __future__ import annotations

from math import exp, log, sqrt

from rocheck.base.compiled import compiled
from rocheck.learn.fit.passes import Integers
from rocheck.learn.fit.tree import (
    EXACT,
    FORM,
    FORMS,
    FREE,
    LITERAL,
    OR_FORMS,
    SUM_FORM,
    TYPICAL,
    Floats,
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


@compiled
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


@compiled
def _invert(matrix: Floats, row: Floats) -> float:
    """Invert a positive definite matrix in place, and return its log-determinant."""
    size, total = len(matrix), 0.0
    for k in range(size):
        pivot = max(matrix[k, k], 1e-300)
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


@compiled
def explain(
    nodes: Floats,
    places: Integers,
    slopes: Floats,
    fisher: Floats,
    forms: Floats,
    odds: Floats,
    work: Floats,
    inverse: Floats,
) -> tuple[float, float, float]:
    """Move the gates at `places` to their likeliest forms and rates.

    odds[0] is added to each form's log-chance in choosing, and odds[1] takes each form's posterior
    chance. Returns the log-evidence less the log-likelihood at the new rates, the expected rise of
    the log-likelihood, and the size of the step in the same units.
    """
    size = len(fisher)
    scale, peak, gap, pull, step = 2, 3, 4, 5, 6  # rows of `work`; the first two are scratch
    for i in range(size):
        work[scale, i] = sqrt(slopes[1, i] / (fisher[i, i] + 1e-9))
    for i in range(size):
        for j in range(i):
            inverse[i, j] = inverse[j, i] = fisher[i, j] * work[scale, i] * work[scale, j]
        inverse[i, i] = slopes[1, i] * 1.0001 + 0.5
    evidence = -0.5 * _invert(inverse, work)
    for i in range(size):
        rise = 0.0
        for j in range(size):
            rise += inverse[i, j] * slopes[0, j]
        inverse[i, i] += _SHARPEST
        work[peak, i] = nodes[places[i // 2], S + i % 2] + rise
        evidence += 0.5 * rise * slopes[0, i]
    for gate in range(size // 2):
        i, form = 2 * gate, int(nodes[places[gate], FORM])
        work[gap, i] = work[peak, i] - forms[gate, form, 1]
        work[gap, i + 1] = work[peak, i + 1] - forms[gate, form, 2]
        inverse[i, i] += forms[gate, form, 3]
        inverse[i + 1, i + 1] += forms[gate, form, 4]
        inverse[i, i + 1] += forms[gate, form, 5]
        inverse[i + 1, i] += forms[gate, form, 5]
    evidence -= 0.5 * _invert(inverse, work)

    chances = 0.0
    for _ in range(_SWEEPS):
        changed, chances = False, 0.0
        for gate in range(size // 2):
            i, old = 2 * gate, int(nodes[places[gate], FORM])
            pull_s = pull_t = 0.0
            for j in range(size):
                pull_s += inverse[i, j] * work[gap, j]
                pull_t += inverse[i + 1, j] * work[gap, j]
            kss, kst, ktt = inverse[i, i], inverse[i, i + 1], inverse[i + 1, i + 1]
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
                outside = max(-s, s - 1, 0.0) ** 2 / vss + max(-t, t - 1, 0.0) ** 2 / vtt
                if outside > 0:
                    weight -= 1 + 2 * outside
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
            work[gap, i] = work[peak, i] - forms[gate, new, 1]
            work[gap, i + 1] = work[peak, i + 1] - forms[gate, new, 2]
            # Woodbury's identity for the change D of this gate's covariance: (I + D K)^-1 D.
            dss = forms[gate, new, 3] - forms[gate, old, 3]
            dtt = forms[gate, new, 4] - forms[gate, old, 4]
            dst = forms[gate, new, 5] - forms[gate, old, 5]
            a, b = 1 + dss * kss + dst * kst, dss * kst + dst * ktt
            c, d = dst * kss + dtt * kst, 1 + dst * kst + dtt * ktt
            ratio = max(a * d - b * c, 1e-30)
            evidence -= 0.5 * log(ratio)
            mss, mst, mtt = d * dss - b * dst, d * dst - b * dtt, a * dtt - c * dst
            for j in range(size):
                work[0, j], work[1, j] = inverse[i, j], inverse[i + 1, j]
            for k in range(size):
                by_s = (mss * work[0, k] + mst * work[1, k]) / ratio
                by_t = (mst * work[0, k] + mtt * work[1, k]) / ratio
                for j in range(size):
                    inverse[k, j] -= by_s * work[0, j] + by_t * work[1, j]
        if not changed:
            break

    for i in range(size):
        total = 0.0
        for j in range(size):
            total += inverse[i, j] * work[gap, j]
        work[pull, i] = total
        evidence -= 0.5 * total * work[gap, i]
    rise = distance = 0.0
    for i in range(size):
        gate, side = i // 2, i % 2
        form, before = int(nodes[places[gate], FORM]), nodes[places[gate], S + side]
        rate = forms[gate, form, 1 + side] + forms[gate, form, 3 + side] * work[pull, i]
        rate += forms[gate, form, 5] * work[pull, i ^ 1]
        nodes[places[gate], S + side] = min(max(rate, 0.0), 1.0)
        work[step, i], work[gap, i] = nodes[places[gate], S + side] - before, rate - before
    for i in range(size):
        taken = wanted = 0.0
        for j in range(i):
            entry = fisher[i, j] * work[scale, i] * work[scale, j]
            taken, wanted = taken + entry * work[step, j], wanted + entry * work[gap, j]
        distance += work[step, i] * (taken + 0.5 * slopes[1, i] * work[step, i])
        rise += work[step, i] * slopes[0, i]
        wanted += 0.5 * slopes[1, i] * 1.0001 * work[gap, i]
        evidence -= work[gap, i] * (slopes[0, i] - wanted)
    return evidence + chances, rise - distance, distance
