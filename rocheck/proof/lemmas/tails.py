"""Bound the chance that a total over a sample strays, however the event is written.

The event is compared with that of Hoeffding's or Chernoff's bound at the same threshold.
"""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT, REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import Apply, Call, Function, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.reader import library_claim
from rocheck.proof.lemmas.instances import instance_of
from rocheck.proof.lemmas.patterns import key_terms
from rocheck.proof.sums.domains import Domain, term_at, totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.hunches import Hunch, confirmed
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, comparison, constant, is_builtin, is_indicator, poly
from rocheck.proof.tactics.steps import new_names, put_for

_PLAIN = ["lemmas", "sums", "induction"]


def by_tail_bound(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    plain = simplify(goal, facts.unfolded)
    chances = [part for part in key_terms([plain]) if _is_chance(part)]
    if portfolio.claim.bundled or len(chances) != 1 or not (wanted := comparison(plain)):
        return None
    (chance,) = chances
    m, w, _ = t.parts_of(chance)
    is_small = not _is_positive(_factor(wanted.gap, chance))
    for id_, values in _bounds(chance, is_small, goal, facts):
        bound = instance_of(library_claim(id_), values, facts, portfolio)
        tail, limit = t.parts_of(simplify(bound.statement))
        rest = put_for(plain, chance, limit if is_small else (constant(1) - poly(limit)).term())
        lemma = library_claim("samples.implied" if is_small else "samples.cover")
        link = instance_of(lemma, (m, w, _event(chance), _event(tail)), facts, portfolio, further=1)
        if shown := portfolio.guess(rest, facts, _PLAIN):
            known = confirmed([link, bound, Hunch.of(shown)])
            if theorem := portfolio.briefly(goal, facts.plus(*known), "arithmetic"):
                return theorem
    return None


def _is_chance(term: Term) -> bool:
    if not isinstance(term, Apply) or term.symbol.name != "sample_mean":
        return False
    last = term.arguments[-1] if len(term.arguments) == 3 else None
    return isinstance(last, Function) and is_indicator(last.body)


def _event(chance: Term) -> Function:
    flag = t.parts_of(chance)[-1]
    assert isinstance(flag, Function)
    (sample,) = new_names([Name("s", flag.names[0].sort)], Facts(), chance)
    return Function((sample,), t.parts_of(body_at(flag, sample))[0], BOOL)


def _bounds(
    chance: Term, is_small: bool, goal: Term, facts: Facts
) -> Iterator[tuple[str, tuple[Term, ...]]]:
    """The lemmas for the event, or for its opposite if it is to be likely, with their values."""
    (m, w, _), event = t.parts_of(chance), _event(chance)
    test = comparison(simplify(event.body if is_small else Apply(t.NOT, event.body)))
    totals = [one for one in totals_in([test.term()]) if event.names[0] in one.free] if test else []
    if not test or len(totals) != 1 or not (each := _of_one_draw(totals[0], event, goal, facts)):
        return
    (total,), (outcome,) = totals, each.names
    weighted = Apply(t.TIMES, Call(w, outcome), each.body)
    expected = poly(m) * poly(simplify(Domain("sum", outcome.sort).total(outcome, weighted)))
    for part in (part for part in test.gap.atoms if total in t.subterms(part)):
        if (level := test.gap.solved_for(part)) is None:
            continue
        if part is total:
            rises = _is_positive(_factor(test.gap, total))
            side, excess = ("upper" if rises else "lower"), level / expected - constant(1)
            yield f"hoeffding.{side}", (m, w, each, level.term())
            yield f"chernoff.{side}", (m, w, each, (excess if rises else -excess).term())
        elif isinstance(part, Apply) and part.symbol is t.ABS:
            scale = _factor(poly(part.arguments[0]), total) * poly(m)
            scale = scale if _is_positive(scale) else -scale
            yield "hoeffding.inequality", (m, w, each, (level / scale).term())


def _is_positive(factor: Poly) -> bool:
    """A guess, by its first coefficient."""
    return bool(factor) and factor.terms[0][1] > 0


def _factor(polynomial: Poly, total: Term) -> Poly:
    return polynomial.by({total}.__contains__).get(((total, 1),), Poly())


def _of_one_draw(total: Term, event: Function, goal: Term, facts: Facts) -> Function | None:
    """The function of an outcome that the total adds up over the draws."""
    if not is_builtin(total, "sum_range"):
        return None
    (index,) = new_names([Name("t", INT)], facts, goal, total)
    draw = Call(event.names[0], index)
    (outcome,) = new_names([Name("o", draw.sort)], facts, goal, total)
    body = put_for(term_at(total, index, facts), draw, outcome)
    return Function((outcome,), body, REAL) if body.free.isdisjoint(draw.free) else None
