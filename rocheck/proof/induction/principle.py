"""Set up an induction in the middle of a proof, and use its hypothesis."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, Datatype, accepts
from rocheck.kernel.substitution import bind, unfold
from rocheck.kernel.terms import Apply, Call, Kind, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.induction.hypergeometric import by_telescoping
from rocheck.proof.induction.peeling import peelings, rewritten
from rocheck.proof.induction.powers import growth_laws
from rocheck.proof.induction.remainders import by_remainders
from rocheck.proof.lemmas.quotients import binomial_ratios
from rocheck.proof.limits import FIRST_WORK
from rocheck.proof.sums.bench import signs_of
from rocheck.proof.sums.domains import domain_of, is_algebraic, is_product, totals_in
from rocheck.proof.sums.elimination import by_elimination
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import right_side
from rocheck.proof.tactics.ring import comparison, is_builtin, poly
from rocheck.proof.tactics.steps import about, chained, discharged, put_for, restated, supposed
from rocheck.proof.tactics.words import lemma

_ROUNDS = 2


@dataclass(frozen=True)
class Hypothesis:
    """The goal for all smaller values of `names`, under what was supposed about them."""

    names: tuple[Name, ...]
    theorem: Theorem
    premises: int
    goal: Term

    def is_met(self, instance: Theorem) -> bool:
        """Whether it has lost all its premises."""
        return _implications(instance.statement) == _implications(self.goal)

    def at(self, values: Mapping[Name, Term], facts: Facts, portfolio: Portfolio) -> list[Theorem]:
        """Nothing where the values are not smaller. A premise that is not plain stays a premise."""
        theorem = kernel.specialize(self.theorem, tuple(values.get(n, n) for n in self.names))
        for number in range(self.premises + 1):
            premise = t.parts_of(theorem.statement)[0]
            shown = portfolio.briefly(premise, facts)
            if not shown and _is_about_ranges(simplify(premise, facts.unfolded)):
                shown = portfolio.guess(premise, facts, ["induction", "lemmas"], share=8)
            if not shown:
                return [theorem] if number else []
            theorem = kernel.modus_ponens(theorem, shown)
        return [theorem]


def _implications(statement: Term) -> int:
    is_one = isinstance(statement, Apply) and statement.symbol is t.IMPLIES
    return 1 + _implications(t.parts_of(statement)[1]) if is_one else 0


def _is_about_ranges(premise: Term) -> bool:
    """As is a bound on a sum, which may well hold of the sum with a term less."""
    return bool(comparison(premise)) and any(domain_of(each).ends for each in totals_in([premise]))


def inductively(
    names: tuple[Name, ...],
    measure: Term,
    goal: Term,
    facts: Facts,
    portfolio: Portfolio,
    step: Callable[[Hypothesis, Facts], Theorem | None],
) -> Theorem | None:
    facts = Facts(unfolded=facts.unfolded).plus(*facts.active)
    premises = about(names, facts)
    facts = facts.plus(*(kernel.assume(term) for term in premises if term not in facts.known))
    statement = chained(premises, goal)
    assumed = kernel.assume(kernel.induction_hypothesis(names, measure, statement))
    portfolio.examples.granted.add(assumed.statement)
    if (shown := step(Hypothesis(names, assumed, len(premises), goal), facts)) is None:
        return None
    theorem = kernel.specialize(
        kernel.induction(names, measure, discharged(premises, shown)), names
    )
    for term in premises:
        theorem = kernel.modus_ponens(theorem, kernel.assume(term))
    return theorem


def with_calls_unfolded(
    goal: Term, facts: Facts, portfolio: Portfolio, *, directly: bool = False
) -> Theorem | None:
    """One case of an induction, with each recursive call that is settled there written out."""
    plain = simplify(goal, facts.unfolded)
    for _ in range(_ROUNDS):
        before = plain
        facts = facts.plus(*portfolio.unfoldings(plain, facts))
        for call in calls_in([plain], facts):
            if isinstance(call, Apply) and (value := _settled(call, facts, portfolio)):
                plain = simplify(put_for(plain, call, value), facts.unfolded)
        if plain is before or not any(
            isinstance(c.sort, Datatype) for c in calls_in([before], facts)
        ):
            break
    shown = _by_earlier_totals(plain, grounded(facts, [plain], portfolio), portfolio, directly)
    if shown is None or plain is simplify(goal, facts.unfolded):
        return restated(shown, goal, facts)
    return portfolio.briefly(goal, facts.plus(shown))


def _by_earlier_totals(
    goal: Term, facts: Facts, portfolio: Portfolio, directly: bool
) -> Theorem | None:
    if portfolio.examples.refute(goal, supposed(facts.active)):
        return None
    if shown := by_telescoping(goal, facts, portfolio):
        return shown
    equations = [*peelings(goal, facts, portfolio), *binomial_ratios(goal, facts, portfolio)]
    subgoal = partial(portfolio.subgoal, without=["induction"])
    if is_algebraic(goal) and not equations:
        return portfolio.briefly(goal, facts) if directly else subgoal(goal, facts)
    put_in = partial(_directly, portfolio=portfolio, is_peeled=bool(equations))
    if (shown := rewritten(goal, equations, facts, put_in)) or directly:
        return shown
    # The tactic for sums takes terms out by itself, but not from a total within another.
    nested = [equation for equation in equations if len(totals_in([right_side(equation)])) > 1]
    return rewritten(goal, nested, facts, subgoal)


def _directly(goal: Term, facts: Facts, portfolio: Portfolio, is_peeled: bool) -> Theorem | None:
    """With the hypothesis put in for what is left of each total."""
    known = grounded(facts, [goal], portfolio)
    for entry in (call for call in calls_in([goal], facts) if is_builtin(call, "binomial")):
        positive = about_integers(facts).plus(lemma("binomial.range", *t.parts_of(entry)))
        known = known.plus(
            *filter(None, [portfolio.briefly(Apply(t.AT_LEAST, entry, t.ONE), positive)])
        )
    if shown := portfolio.briefly(goal, known) or by_remainders(goal, known, portfolio):
        return shown
    earlier = totals_in([goal]) if is_peeled else []
    if is_algebraic(goal):
        if not any(map(is_product, earlier)):
            return None
        return portfolio.briefly(goal, known.plus(*signs_of(earlier, facts, portfolio)))
    branches = list(_branches(known, portfolio))
    if branches and (shown := _without_unfolding(goal, known.plus(*branches), portfolio)):
        return shown
    known = known.plus(*branches, *signs_of(earlier, facts, portfolio))
    if laws := list(growth_laws(goal, known, portfolio)):
        more = grounded(known, calls_in([f.statement for f in known.active], known), portfolio)
        if shown := portfolio.briefly(goal, more.plus(*laws), "arithmetic", 4 * FIRST_WORK):
            return shown
    shown = by_elimination(goal, known, portfolio)
    if not shown and is_peeled:
        return portfolio.guess(goal, known, ["sums", "induction", "lemmas"], share=4)
    return shown


def _without_unfolding(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """Products of recursive calls are too much for the solver if it has their cases to look at."""
    plain = [fact for fact in facts.active if not _unfolded_call(fact, facts)]
    recursions = frozenset(symbol for symbol in t.symbols_of(goal) if symbol.measure)
    known = Facts(unfolded=facts.unfolded).plus(*plain)
    return replace(portfolio, ending=recursions).briefly(goal, known, "arithmetic")


def _unfolded_call(fact: Theorem, facts: Facts) -> tuple[Term, Term] | None:
    """A recursive call and its body, where that has cases."""
    match simplify(fact.statement, facts.unfolded):
        case Apply(t.EQUAL, (Apply(symbol) as call, Apply(t.IF) as body)) if symbol.measure:
            return call, body
    return None


def _branches(facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """Each unfolded call, equal to the branch that is known to be taken."""
    integers = about_integers(facts)
    for fact in facts.active:
        if (sides := _unfolded_call(fact, facts)) and (
            value := _branch(sides[1], integers, portfolio)
        ):
            equation = portfolio.briefly(Apply(t.EQUAL, sides[0], value), integers.plus(fact))
            yield from filter(None, [equation])


def _settled(call: Apply, facts: Facts, portfolio: Portfolio) -> Term | None:
    """A call's body, where the facts say which of its branches is taken."""
    if not call.symbol.measure or call.symbol.opaque:
        return None
    size = simplify(bind(call.symbol.parameters, call.arguments, call.symbol.measure))
    value = simplify(unfold(call), facts.unfolded)
    if isinstance(size.sort, Datatype):
        built = isinstance(size, Apply) and size.symbol.kind is Kind.CONSTRUCTOR
        return value if built else None
    return _branch(value, facts, portfolio) if isinstance(call.sort, Datatype) else None


def _branch(value: Term, facts: Facts, portfolio: Portfolio) -> Term | None:
    while isinstance(value, Apply) and value.symbol is t.IF:
        condition, then, otherwise = value.arguments
        if portfolio.briefly(condition, facts):
            value = then
        elif portfolio.briefly(Apply(t.NOT, condition), facts):
            value = otherwise
        else:
            return None
    return value


def calls_in(terms: Sequence[Term], facts: Facts) -> list[Term]:
    """The calls of sequences, recursive definitions and `binomial`, by which an induction goes."""
    parts = t.subterms(*(simplify(term, facts.unfolded) for term in terms))
    return [part for part in parts if _head(part) and not bound_names(part)]


def varying(subject: Name, goal: Term, facts: Facts) -> tuple[Name, ...]:
    """The subject, and the other names that a recursion may change on its way."""
    calls = [call for call in calls_in([goal], facts) if subject in call.free]
    others = [a for call in calls if isinstance(call, Apply) for a in call.arguments]
    if any(
        isinstance(f.statement, Quantified) and len(f.statement.names) > 1 for f in facts.active
    ):
        others += [a for c in calls if isinstance(c, Call) for a in c.arguments if a.sort is INT]
    return tuple(dict.fromkeys([subject, *(a for a in others if isinstance(a, Name))]))


def earlier_values(
    names: Sequence[Name], goal: Term, unfoldings: Sequence[Theorem], facts: Facts
) -> Iterator[dict[Name, Term]]:
    """Values at which a call of the goal becomes one that its unfolding makes."""
    made = calls_in([theorem.statement for theorem in unfoldings], facts)
    for own in calls_in([goal], facts):
        for call in (call for call in made if _head(call) is _head(own) and call is not own):
            values: dict[Name, Term] = {}
            for old, new in zip(t.parts_of(own), t.parts_of(call), strict=True):
                for name in (name for name in names if name in old.free):
                    if old is name:
                        values[name] = new
                    elif name.sort is old.sort is INT and (rest := poly(old) - poly(name)).value:
                        values[name] = simplify((poly(new) - rest).term())
            if names[0] in values and all(accepts(n.sort, v.sort, {}) for n, v in values.items()):
                yield values


def _head(term: Term) -> object:
    if isinstance(term, Call):
        return term.function
    if isinstance(term, Apply) and (term.symbol.measure or is_builtin(term, "binomial")):
        return term.symbol
    return None
