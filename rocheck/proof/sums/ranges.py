"""Bring sums and products over different ranges to common ones, by splitting and shifting."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cmp_to_key
from itertools import combinations, pairwise

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import domain_of, is_product, term_at
from rocheck.proof.sums.plainer import at_most, make_plainer, plus, record
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.ring import Poly, atom, comparison, constant, mentions, poly
from rocheck.proof.tactics.steps import put_for

_CUTS = 7
_NEARBY = 8


def align(bench: Bench) -> Term | None:
    """Split each range at the ends of the others. Where their order is open, the question."""
    _take_branches(bench)
    totals = [total for total in bench.totals() if domain_of(total).ends]
    cuts = {poly(cut): cut for total in reversed(totals) for cut in _cuts(bench, total)}
    if not totals or len(cuts) > _CUTS:
        return None
    if len(cuts) <= 2 and len({domain_of(total) for total in totals}) == 1:
        return None
    question = None
    for total in totals:
        low, high = domain_of(total).ends
        first, last = cuts[poly(plus(low, -1))], cuts[poly(high)]
        if not at_most(bench, first, last):
            question = question or Apply(t.AT_MOST, first, last)
            continue
        between = []
        for cut in (cut for cut in cuts.values() if cut not in (first, last)):
            sides = at_most(bench, first, cut), at_most(bench, cut, last)
            if all(sides):
                between.append(cut)
                continue
            matters = (
                _is_near(cut, first) or _is_near(cut, last) or cut in _thresholds(bench, total)
            )
            if matters and not (at_most(bench, cut, first) or at_most(bench, last, cut)):
                pair = (cut, last) if sides[0] else (first, cut)
                question = question or Apply(t.AT_MOST, *pair)
        if all(at_most(bench, a, b) or at_most(bench, b, a) for a, b in combinations(between, 2)):
            between.sort(key=cmp_to_key(lambda a, b: -1 if at_most(bench, a, b) else 1))
            record(bench, total, _in_pieces(bench, total, [first, *between, last]))
    _take_branches(bench)
    make_plainer(bench)
    return question


def reindex(bench: Bench) -> bool:
    """Shift or reverse each range so that its terms read a(t), not a(t - 1) or a(n - t)."""
    changed = False
    for total in [total for total in bench.totals() if domain_of(total).ends]:
        index = bench.index(domain_of(total))
        places = _places(term_at(total, index, bench.facts), index)
        slopes = {place.by(mentions(index)).get(((index, 1),)) for place in places}
        if not places or atom(index) in places or len(slopes) > 1:
            continue
        if slopes == {constant(1)}:
            offset = bench.plain((places[0] - atom(index)).term())
            changed |= record(bench, total, moved(bench, total, "shift", offset))
        elif slopes == {constant(-1)}:
            pivot = bench.plain((places[0] + atom(index)).term())
            changed |= record(bench, total, moved(bench, total, "reverse", pivot))
    make_plainer(bench)
    return changed


def moved(bench: Bench, total: Term, how: str, amount: Term) -> Theorem | None:
    """The total with its range shifted by an amount, or reversed around it."""
    low, high, function = t.parts_of(total)
    id_ = f"range.product-{how}" if is_product(total) else f"range.{how}"
    return bench.instance(id_, low, high, amount, function) if amount.sort is INT else None


def _cuts(bench: Bench, total: Term) -> list[Term]:
    """A cut at k lies between k and k + 1."""
    low, high = domain_of(total).ends
    return [plus(low, -1), high, *_thresholds(bench, total)]


def _thresholds(bench: Bench, total: Term) -> list[Term]:
    """Where a condition such as `t <= k` in the terms changes."""
    index, found = bench.index(domain_of(total)), []
    for part in t.subterms(term_at(total, index, bench.facts)) if is_sum(total) else ():
        choice = _as_choice(part, index)
        test = None if bound_names(part) else comparison(choice[0] if choice else part)
        if (
            test
            and test.relation is not t.EQUAL
            and (edge := test.gap.solved_for(index)) is not None
        ):
            rises = test.gap.by(mentions(index))[((index, 1),)] == constant(1)
            if (cut := bench.plain(edge.term())).sort is INT:
                found.append(plus(cut, -1) if rises == (test.relation is t.AT_LEAST) else cut)
    return found


def _as_choice(part: Term, index: Name) -> tuple[Term, Term, Term] | None:
    """A min, max or abs of the index and whole numbers: a test, and its value if so and if not."""
    if not isinstance(part, Apply) or part.sort is not INT or bound_names(part):
        return None
    if (
        part.symbol not in (t.MIN, t.MAX, t.ABS)
        or index not in poly(Apply(t.ADD, *part.arguments)).atoms
    ):
        return None
    one, other = (*part.arguments, Apply(t.NEGATE, part.arguments[0]))[:2]
    test = Apply(t.AT_MOST, one, t.ZERO if part.symbol is t.ABS else other)
    return (test, one, other) if part.symbol is t.MIN else (test, other, one)


def _take_branches(bench: Bench) -> None:
    """Write each such choice as its value, where that is the same throughout the range."""
    for total in [total for total in bench.totals() if is_sum(total) and domain_of(total).ends]:
        domain = domain_of(total)
        index = bench.index(domain)
        before = after = term_at(total, index, bench.facts)
        known = about_integers(bench.facts).plus(kernel.assume(domain.holds(index)))
        for part in t.subterms(before):
            for value in (_as_choice(part, index) or ())[1:]:
                if bench.portfolio.briefly(Apply(t.EQUAL, part, value), known, "arithmetic"):
                    after = put_for(after, part, value)
                    break
        if after is not before:
            record(bench, total, bench.same(domain, poly(before), poly(bench.plain(after))).theorem)


def _is_near(cut: Term, other: Term) -> bool:
    gap = (poly(cut) - poly(other)).value
    return gap is not None and abs(gap) <= _NEARBY


def _in_pieces(bench: Bench, total: Term, cuts: Sequence[Term]) -> Theorem | None:
    assert isinstance(total, Apply)
    function, known = total.arguments[-1], about_integers(bench.facts)
    pieces = [Apply(total.symbol, plus(a, 1), b, function) for a, b in pairwise(cuts)]
    if pieces == [total]:
        return None
    rule = "range.product-split" if is_product(total) else "range.split"
    low = plus(cuts[0], 1)
    steps = [
        relieved(bench.instance(rule, low, middle, high, function), known, bench.portfolio)
        for middle, high in pairwise(cuts[1:])
    ]
    whole = Apply(t.TIMES if is_product(total) else t.ADD, *pieces)
    return bench.portfolio.briefly(Apply(t.EQUAL, total, whole), Facts().plus(*steps))


def _places(term: Term, index: Name) -> list[Poly]:
    """The largest parts of a term that are the index plus or minus something."""
    if index not in term.free:
        return []
    if term.sort is INT and not bound_names(term):
        slope = poly(term).by(mentions(index))
        if set(slope) <= {(), ((index, 1),)} and slope.get(((index, 1),), Poly()).value in (1, -1):
            return [poly(term)]
    return list(dict.fromkeys(p for part in t.parts_of(term) for p in _places(part, index)))
