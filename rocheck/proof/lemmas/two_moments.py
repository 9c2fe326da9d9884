"""Bound a tail or a mean distance of a binomial distribution by its mean and its variance."""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.sorts import INT, REAL, Arrow
from rocheck.kernel.terms import ZERO, Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, domain_of
from rocheck.proof.sums.gaps import branches
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, atom, constant, is_builtin, poly, single
from rocheck.proof.tactics.steps import discharged, new_names


def by_two_moments(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The goal is proved for any weights with these moments, which keeps the powers out of it."""
    bench = Bench(goal, facts, portfolio)
    sums = list(filter(is_sum, bench.totals([goal])))
    wanted = bench.wanted
    if len(sums) != 1 or not wanted or wanted.relation is t.EQUAL:
        return None
    if not (found := _distribution(bench, sums[0])):
        return None
    (total,), (weight, chance) = sums, found
    domain = domain_of(total)
    index, n = bench.index(domain), poly(domain.ends[1])
    (w,) = new_names([Name("weight", Arrow((INT,), REAL))], facts, goal)
    each = atom(Call(w, index))
    abstract = bench.total(domain, bench.summand(total) / weight * each)
    general = wanted.gap.replaced({total: poly(abstract)})
    premises = _moments(domain, index, each, n, chance)
    statement = Apply(wanted.relation, general.term(), ZERO)
    known = facts.plus(*map(kernel.assume, premises))
    if not (shown := portfolio.guess(statement, known, ["lemmas", "induction"], share=4)):
        return None
    theorem = kernel.generalize((w,), discharged(premises, shown))
    theorem = kernel.specialize(theorem, (Function((index,), weight.term(), REAL),))
    for _ in premises:
        if not (premise := portfolio.guess(t.parts_of(theorem.statement)[0], facts, share=2)):
            return None
        theorem = kernel.modus_ponens(theorem, premise)
    return portfolio.guess(goal, facts.plus(theorem), ["lemmas", "induction"], share=4)


def _moments(domain: Domain, index: Name, weight: Poly, n: Poly, chance: Poly) -> list[Term]:
    sign = Apply(t.IMPLIES, domain.holds(index), Apply(t.AT_MOST, ZERO, weight.term()))
    mean = n * chance
    values = constant(1), mean, mean * (mean + constant(1) - chance)
    return [
        Quantified("forall", (index,), sign),
        *(
            Apply(t.EQUAL, domain.total(index, (weight * atom(index) ** at).term()), value.term())
            for at, value in enumerate(values)
        ),
    ]


def _distribution(bench: Bench, total: Term) -> tuple[Poly, Poly] | None:
    """For a sum over a whole row with an event or a distance: its weights, and the chance."""
    domain, summand = domain_of(total), bench.summand(total)
    index = bench.index(domain)
    cuts = [part for part in summand.atoms if branches(part)]
    if domain.ends[:1] != (ZERO,) or len(summand.terms) != 1 or len(cuts) != 1:
        return None
    weight = single(summand.terms[0][0]) / atom(cuts[0])
    entries = [part for part in weight.atoms if is_builtin(part, "binomial")]
    if [t.parts_of(entry) for entry in entries] != [(domain.ends[1], index)]:
        return None
    if weight == atom(entries[0]):
        return weight / atom(Apply(t.POWER, t.Number(2), domain.ends[1])), constant(1) / constant(2)
    powers = [part for part in weight.atoms if isinstance(part, Apply) and part.symbol is t.POWER]
    chances = [poly(part.arguments[0]) for part in powers if part.arguments[1] is index]
    return (weight, chances[0]) if len(weight.atoms) == 3 and len(powers) == 2 and chances else None
