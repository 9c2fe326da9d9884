"""Push a claim toward failing, from many starts: at one small size, or at ever larger ones."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import cycle
from math import inf
from random import Random

from flint import ctx

from rocheck.search.growth.contrapositives import contrapositives
from rocheck.search.growth.plan import Plan
from rocheck.search.growth.runs import FAMILIES, FIRST_RUN, Run, Shared
from rocheck.search.limits import BALL_BITS, BRIEF_GROWTH
from rocheck.search.tally import Tally

_REACHES = (3.0, 11.5, 2.2, 4.0, 6.0, 3.0)
"""Numbers then go up to about 20,000, 10^21,000, 100, 10^12 or 10^87, and down to the inverses."""
_SURVEY_SHARE, _PURSUED = 4, 3
_TURNED_SHARE = 4
"""One part in so many of the work on large cases goes to the claim's contrapositives."""
_SHORTEST_RUN = 25_000


def grow(tally: Tally, plan: Plan, effort: int, seed: int) -> None:
    """Raises `Refuted` on a counterexample."""
    random = Random(f"growth {seed}")
    if plan.has_inputs and plan.question.guards and effort > BRIEF_GROWTH:
        from rocheck.search.growth.census import take_census  # it needs numpy

        effort -= take_census(tally, plan, effort // 4)
    shared = Shared(tally, random, work_to_refine=effort // 2)
    on_small = on_large = on_turned = 0
    runs: Counter[bool] = Counter()
    turned = [*map(Plan, contrapositives(plan))]
    unit = FIRST_RUN
    reaches = cycle(_REACHES)
    with ctx.workprec(BALL_BITS):
        effort -= _survey(shared, plan, effort)
        while (left := effort - on_small - on_large) > 0:
            shared.ran_out = False
            if shared.can_grow and on_large <= 4 * on_small:
                is_turned = bool(turned) and _TURNED_SHARE * on_turned < on_large
                runs[is_turned] += 1
                turn = runs[is_turned]
                # Most runs are short, and each length gets about the same share of the work.
                work = min(unit * (turn & -turn), left)
                run = Run(shared, random.choice(turned) if is_turned else plan, work)
                run.enlarge(spare=left // 3 if is_turned else 2 * left // 3, most=left)
                on_large += run.spent
                on_turned += is_turned * run.spent
            else:
                run = Run(shared, plan, min(max(unit // 3, on_small // 8), left))
                run.polish(next(reaches))
                on_small += run.spent
            if shared.ran_out and not shared.has_scored:
                unit *= 4  # even the smallest cases are costly
            elif not shared.has_settings:
                return


def _survey(shared: Shared, plan: Plan, left: int) -> int:
    """One short run for each family. Tuning alone would keep to those that do well when small."""
    if (effort := left // _SURVEY_SHARE) < FAMILIES * _SHORTEST_RUN:
        return 0
    probe = Run(replace(shared, random=Random(0)), plan, _SHORTEST_RUN)
    key, options = probe.family()
    spent, each = probe.spent, effort // (options + FAMILIES)
    runs = [Run(shared, plan, each, {key: option}) for option in range(options)]
    for run in runs:
        run.enlarge(spare=0, most=0)
        spent += run.spent
    for run in sorted(runs, key=lambda run: run.outlook)[:_PURSUED]:
        if run.outlook < inf:
            spent += run.pursue(left - spent)
    return spent
