"""Small derived rules that several tactics need. They need no trust."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import rank
from rocheck.kernel.sorts import BOOL
from rocheck.kernel.substitution import all_fresh, body_at, renamed, substitute, unfold
from rocheck.kernel.terms import Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.rewriting import at_equal, replaced

Prove = Callable[[Term, Facts], Theorem | None]


def new_names(names: Iterable[Name], facts: Facts, *terms: Term) -> tuple[Name, ...]:
    """Names like these, of which neither the facts nor the terms speak."""
    around = [*terms, *facts.known, *supposed(facts.known.values())]
    plain = (Name("t", name.sort) if name.name.startswith("%") else name for name in names)
    return all_fresh(plain, frozenset[Name]().union(*(term.free for term in around)))


def supposed(theorems: Iterable[Theorem]) -> list[Term]:
    """Their hypotheses, in an order that is the same in every process."""
    return list(dict.fromkeys(h for th in theorems for h in sorted(th.hypotheses, key=rank)))


def restated(theorem: Theorem | None, statement: Term, facts: Facts) -> Theorem | None:
    """The same theorem, written another way."""
    if theorem is None or theorem.statement is statement:
        return theorem
    result = kernel.decide(statement, [theorem], Method("logic", FIRST_WORK, facts.unfolded))
    return result if isinstance(result, Theorem) else None


def written_out(term: Term, facts: Facts) -> Term:
    """The term with the definitions at its top written out."""
    while True:
        match term:
            case Apply(symbol) if symbol.is_plain_definition:
                if symbol.opaque and symbol not in facts.unfolded:
                    return term
                term = unfold(term)
            case Call(Function() as function, arguments):
                term = body_at(function, *arguments)
            case _:
                return term


def put_for(term: Term, old: Term, new: Term) -> Term:
    """A simplified term with `new` wherever `old` stands, which must hold no bound name."""
    return replaced(term, {old: new})


def in_both_cases(
    condition: Term, goal: Term, facts: Facts, if_so: Prove, if_not: Prove
) -> Theorem | None:
    first = if_so(goal, facts.plus(kernel.assume(condition)))
    second = first and if_not(goal, facts.plus(kernel.assume(Apply(t.NOT, condition))))
    return first and second and kernel.either_way(condition, first, second)


def for_any(goal: Quantified, facts: Facts, prove: Prove) -> Theorem | None:
    """A universal goal, from its body at new names."""
    apart = renamed(goal, new_names(goal.names, facts, goal))
    body = prove(apart.body, facts)
    return body and restated(kernel.generalize(apart.names, body), goal, facts)


def with_witness(existence: Theorem, goal: Term, facts: Facts, prove: Prove) -> Theorem | None:
    """The goal, with new names for what is known to exist."""
    statement = existence.statement
    assert isinstance(statement, Quantified)
    apart = renamed(statement, new_names(statement.names, facts, goal, statement))
    same = restated(existence, apart, facts)
    shown = same and prove(goal, facts.plus(kernel.assume(apart.body)))
    return same and shown and kernel.choose(same, shown)


def about(names: Sequence[Name], facts: Facts) -> list[Term]:
    """What has been supposed about these names."""
    return [term for term in supposed(facts.active) if not term.free.isdisjoint(names)]


def discharged(hypotheses: Sequence[Term], theorem: Theorem) -> Theorem:
    for hypothesis in reversed(hypotheses):
        theorem = kernel.discharge(hypothesis, theorem)
    return theorem


def chained(hypotheses: Sequence[Term], conclusion: Term) -> Term:
    """The statement that `discharged` gives."""
    for hypothesis in reversed(hypotheses):
        conclusion = Apply(t.IMPLIES, hypothesis, conclusion)
    return conclusion


def at_value(equation: Theorem, goal: Term, facts: Facts, prove: Prove) -> Theorem | None:
    """From `name == value`: the goal, by proving it with the value in place of the name."""
    name, value = t.parts_of(equation.statement)
    assert isinstance(name, Name)
    moved = [fact for fact in facts.active if name in fact.statement.free]
    moved = [fact for fact in moved if fact.statement is not equation.statement]
    before = [substitute(fact.statement, {name: value}) for fact in moved]
    kept = [fact for fact in facts.active if name not in fact.statement.free]
    inner = Facts(unfolded=facts.unfolded).plus(*kept, *map(kernel.assume, before))
    shown = prove(substitute(goal, {name: value}), inner)
    if shown is None:
        return None
    used = [at for at, term in enumerate(before) if term in shown.hypotheses]
    whole = chained([moved[at].statement for at in used], goal)
    there = discharged([before[at] for at in used], shown)
    backwards = kernel.replace_equals(Apply(t.EQUAL, value, name), equation, [equation])
    result = restated(at_equal(Function((name,), whole, BOOL), there, backwards), whole, facts)
    for at in used:
        result = result and kernel.modus_ponens(result, moved[at])
    return result
