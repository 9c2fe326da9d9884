"""Find lemmas of the library that speak of a goal's terms, and try the goal with them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product
from math import inf

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import Arrow, accepts
from rocheck.kernel.terms import Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.lemmas.binomials import binomial_values
from rocheck.proof.lemmas.instances import instance_of
from rocheck.proof.lemmas.matching import Match, matches
from rocheck.proof.lemmas.patterns import Pattern, key_terms, patterns_for
from rocheck.proof.lemmas.rows import as_tail, with_whole_row
from rocheck.proof.lemmas.tails import by_tail_bound
from rocheck.proof.lemmas.two_moments import by_two_moments
from rocheck.proof.sums.domains import domain_of, is_total, totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.hunches import Hunch, confirmed, on_hunches
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin, is_indicator
from rocheck.proof.tactics.steps import in_both_cases, put_for, supposed

_KEY_TERMS = 8
_MATCHES = 3
"""Of one lemma at one term."""
_FOR_THE_SOLVER = 20
_FOR_THE_SPECIALISTS = 5
_NEW_TERMS = 3


def attempt_first(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """A sum of binomial coefficients is more likely in the library than to go term by term."""
    if theorem := by_tail_bound(goal, facts, portfolio):
        return theorem
    totals = totals_in([simplify(goal, facts.unfolded)])
    if portfolio.depth > 1 or not any(is_builtin(p, "binomial") for p in t.subterms(*totals)):
        return None
    stated = t.subterms(*(simplify(term, facts.unfolded) for term in (goal, *facts.known)))
    is_tail_bound = any(is_builtin(part, "exp", "ln") and part.free for part in stated)
    return (
        with_whole_row(goal, facts, portfolio)
        or (as_tail if is_tail_bound else by_two_moments)(goal, facts, portfolio)
        or attempt(goal, facts, portfolio)
    )


def attempt(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    own = key_terms([simplify(goal, facts.unfolded)])
    if not own and portfolio.depth > 1:
        return None
    stated = [
        simplify(term, facts.unfolded) for term in (goal, *(f.statement for f in facts.active))
    ]
    known = binomial_values(key_terms(stated), facts, portfolio)
    if values := [value for value in known if value.statement not in facts.known]:
        facts = facts.plus(*values)
        if theorem := portfolio.guess(goal, facts, ["lemmas", "sums", "induction"]):
            return theorem
    hunches = _best_instances(stated, facts, portfolio)
    if not hunches:
        return None
    if theorem := on_hunches(goal, hunches[:_FOR_THE_SOLVER], facts, portfolio.briefly):
        return theorem
    if theorem := _with_closed_form(goal, hunches[:_FOR_THE_SPECIALISTS], facts, portfolio):
        return theorem
    if theorem := _with_upper_bound(goal, hunches[: 2 * _FOR_THE_SPECIALISTS], facts, portfolio):
        return theorem
    true = (hunch.theorem for hunch in hunches[: 2 * _FOR_THE_SPECIALISTS])
    found = list(islice(filter(None, true), _FOR_THE_SPECIALISTS))
    if theorem := _past_the_first(goal, hunches, facts, portfolio):
        return theorem
    if not found:
        return None
    return portfolio.guess(goal, facts.plus(*found), ["lemmas", "induction"])


def _with_closed_form(
    goal: Term, hunches: Sequence[Hunch], facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    """Once a lemma gives a sum's value, the rest may need an induction of its own."""
    plain = simplify(goal, facts.unfolded)
    for hunch in hunches:
        match simplify(hunch.statement, facts.unfolded):
            case Apply(t.EQUAL, (total, value)) if totals_in([plain]) == [total]:
                if not totals_in([value]) and hunch.theorem:
                    shown = portfolio.guess(put_for(plain, total, value), facts, share=2)
                    return shown and portfolio.briefly(goal, facts.plus(shown, hunch.theorem))
    return None


def _with_upper_bound(
    goal: Term, hunches: Sequence[Hunch], facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    """One lemma's bound in place of the goal's sum. Analysis does worse with many at once."""
    plain = simplify(goal, facts.unfolded)
    if len(totals := totals_in([plain])) != 1:
        return None
    stated = [(simplify(hunch.statement, facts.unfolded), hunch) for hunch in hunches]
    larger: dict[Term, list[Hunch]] = {totals[0]: []}
    for statement, hunch in stated:
        match statement:
            case Apply(t.AT_LEAST | t.EQUAL, (other, total)) if total is totals[0]:
                larger[other] = [hunch]
    for statement, hunch in stated:
        match statement:
            case Apply(t.AT_MOST, (total, bound)) if total in larger and not totals_in([bound]):
                rest, reasons = put_for(plain, totals[0], bound), [hunch, *larger[total]]
                if portfolio.examples.refute(rest, supposed(facts.active)):
                    continue
                if all(reason.theorem for reason in reasons) and (
                    shown := portfolio.guess(rest, facts, ["lemmas", "sums", "induction"], share=8)
                ):
                    known = facts.plus(shown, *confirmed(reasons))
                    if theorem := portfolio.briefly(goal, known):
                        return theorem
    return None


def _past_the_first(
    goal: Term, hunches: Sequence[Hunch], facts: Facts, portfolio: Portfolio
) -> Theorem | None:
    """Many lemmas need n >= 1 where a claim allows 0, so that value is taken apart."""
    if portfolio.depth > 1 or not any(hunch.has_failed for hunch in hunches[:_FOR_THE_SPECIALISTS]):
        return None
    for total in totals_in(simplify(term, facts.unfolded) for term in (goal, *facts.known)):
        match domain_of(total).ends:
            case (_, Name() as n) if Apply(t.AT_MOST, t.ZERO, n) in facts.known:
                some = Apply(t.AT_LEAST, n, t.ONE)
                if not portfolio.briefly(some, facts, "arithmetic"):
                    prove = partial(portfolio.guess, without=["induction"], share=2)
                    return in_both_cases(some, goal, facts, prove, prove)
    return None


def _best_instances(stated: Sequence[Term], facts: Facts, portfolio: Portfolio) -> list[Hunch]:
    """First those that speak of much of the goal, and of little else."""
    own, terms = set(key_terms(stated[:1])), _first_keys(stated)
    named = [part for part in t.subterms(*stated) if not bound_names(part)]
    scored: dict[Term, tuple[float, Hunch]] = {}
    for term in terms:
        for pattern, anchor in patterns_for(term, portfolio.claim, stated):
            start = Match(frozenset(pattern.lemma.variables))
            found = (
                (match, len(match.values) - len(settled.values))
                for first in matches(anchor, term, start)
                for settled in _extended(pattern.others, terms, first)
                for match in _completed(pattern, settled, named)
            )
            for match, guessed in islice(found, _MATCHES):
                values = tuple(match.values[name] for name in pattern.lemma.variables)
                hunch = instance_of(pattern.lemma, values, facts, portfolio)
                plain = simplify(hunch.statement, facts.unfolded)
                keys = {term, *key_terms([plain])}
                new = len(keys.difference(terms))
                if term not in t.subterms(plain):
                    new -= 1  # the lemma has the same term, written another way
                is_vague = guessed and any(isinstance(v, t.Function) for v in match.values.values())
                if plain is t.TRUE or plain in stated[1:] or (is_vague and plain is not stated[0]):
                    continue
                if new <= _NEW_TERMS:
                    known = len(keys & own) + len(keys.intersection(terms))
                    cost = -inf if plain is stated[0] else 2 * (new + guessed) - known
                    scored.setdefault(plain, (cost, hunch))
                    if is_total(term) and term not in t.subterms(plain) and not guessed:
                        filled = match.filled(anchor)
                        has_event = any(map(is_indicator, t.subterms(term)))
                        link = Apply(t.AT_LEAST if has_event else t.EQUAL, filled, term)
                        scored.setdefault(link, (cost, _guessed(link, facts, portfolio)))
    return [hunch for _, hunch in sorted(scored.values(), key=lambda pair: pair[0])]


def _first_keys(stated: Sequence[Term]) -> list[Term]:
    """Many sums must not crowd out the other terms."""
    keys = key_terms(stated)
    totals = list(filter(is_total, keys))
    return [*totals[:_KEY_TERMS], *[key for key in keys if key not in totals][:_KEY_TERMS]]


def _extended(patterns: Sequence[Term], terms: Sequence[Term], match: Match) -> Iterator[Match]:
    """With names that are still open settled by further terms, where that can be done."""
    waiting = [pattern for pattern in patterns if match.open_names(pattern)]
    extended = False
    for pattern in waiting:
        for further in (m for term in terms for m in islice(matches(pattern, term, match), 2)):
            if len(further.values) > len(match.values):
                extended = True
                yield from _extended(waiting, terms, further)
        if extended:
            return
    yield match


def _completed(pattern: Pattern, match: Match, named: Sequence[Term]) -> Iterator[Match]:
    """A name that no term settles is tried at the goal's own names, its namesake first."""
    open_names = [name for name in pattern.lemma.variables if name not in match.values]
    if len(open_names) > 2 or any(isinstance(name.sort, Arrow) for name in open_names):
        return
    taken = set(match.values.values())

    def choices(name: Name) -> list[Name]:
        fitting = [
            n
            for n in named
            if isinstance(n, Name) and accepts(name.sort, n.sort, dict(match.sorts))
        ]
        return sorted(fitting, key=lambda n: (n in taken, n.name != name.name))[:_MATCHES]

    for values in product(*map(choices, open_names)):
        further: Match | None = match
        for name, value in zip(open_names, values, strict=True):
            further = further and next(further.with_value(name, value), None)
        if further:
            yield further


def _guessed(statement: Term, facts: Facts, portfolio: Portfolio) -> Hunch:
    return Hunch(statement, lambda: portfolio.guess(statement, facts, ["lemmas", "induction"], 8))
