"""Set up an induction in the middle of a proof, and use its hypothesis."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import INT, Datatype, accepts
from rocheck.kernel.substitution import bind, unfold
from rocheck.kernel.terms import Apply, Call, Kind, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import signs_of
from rocheck.proof.sums.domains import domain_of, is_algebraic, term_at, totals_in
from rocheck.proof.sums.elimination import by_elimination
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import is_builtin, poly
from rocheck.proof.tactics.steps import about, chained, discharged, put_for, restated, supposed

_ROUNDS = 2


@dataclass(frozen=True)
class Hypothesis:
    """The goal for all smaller values of `names`, under what was supposed about them."""

    names: tuple[Name, ...]
    theorem: Theorem
    premises: int

    def at(self, values: Mapping[Name, Term], facts: Facts, portfolio: Portfolio) -> list[Theorem]:
        """Nothing where the values are not smaller. A premise that is not plain stays a premise."""
        theorem = kernel.specialize(self.theorem, tuple(values.get(n, n) for n in self.names))
        for number in range(self.premises + 1):
            if not (shown := portfolio.briefly(t.parts_of(theorem.statement)[0], facts)):
                return [theorem] if number else []
            theorem = kernel.modus_ponens(theorem, shown)
        return [theorem]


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
    statement = chained(premises, goal)
    assumed = kernel.assume(kernel.induction_hypothesis(names, measure, statement))
    portfolio.examples.granted.add(assumed.statement)
    if (shown := step(Hypothesis(names, assumed, len(premises)), facts)) is None:
        return None
    theorem = kernel.specialize(
        kernel.induction(names, measure, discharged(premises, shown)), names
    )
    for term in premises:
        theorem = kernel.modus_ponens(theorem, kernel.assume(term))
    return theorem


def with_calls_unfolded(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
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
    known = grounded(facts, [plain], portfolio)
    shown = _directly(plain, known, portfolio) or portfolio.subgoal(plain, known, ["induction"])
    if shown is None or plain is simplify(goal, facts.unfolded):
        return restated(shown, goal, facts)
    return portfolio.briefly(goal, facts.plus(shown))


def _directly(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """With each total's last term taken out, and the hypothesis put in for what is left."""
    if portfolio.examples.refute(goal, supposed(facts.active)):
        return None
    peeled, equations = goal, list(_last_terms(goal, facts, portfolio))
    for equation in equations:
        peeled = put_for(
            peeled, *(simplify(s, facts.unfolded) for s in t.parts_of(equation.statement))
        )
    if is_algebraic(goal) and not equations:
        return None
    peeled = simplify(peeled, facts.unfolded)
    known = grounded(facts, [peeled], portfolio)
    shown = portfolio.briefly(peeled, known)
    if not shown and not is_algebraic(peeled):
        earlier = totals_in([peeled]) if equations else []
        known = known.plus(*_branches(known, portfolio), *signs_of(earlier, facts, portfolio))
        shown = by_elimination(peeled, known, portfolio)
        if not shown and equations:
            shown = portfolio.guess(peeled, known, ["sums", "induction", "lemmas"], share=4)
    if shown is None or peeled is goal:
        return shown
    return portfolio.briefly(goal, Facts(unfolded=facts.unfolded).plus(shown, *equations))


def _last_terms(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """For each total that the facts have with one term less, or that has no terms."""
    stated = (simplify(fact.statement, facts.unfolded) for fact in facts.active)
    known, integers = set(totals_in(stated)), about_integers(facts)
    for total in totals_in([goal]):
        if not domain_of(total).ends:
            continue
        assert isinstance(total, Apply)
        low, high, function = total.arguments
        shorter = Apply(total.symbol, low, plus(high, -1), function)
        is_empty = ((poly(high) - poly(low)).value or 0) < 0
        if is_empty or shorter in known:
            rule, join = ("range.sum", t.ADD) if is_sum(total) else ("range.product", t.TIMES)
            step = kernel.specialize(portfolio.lemma(rule), total.arguments)
            value: Term = Apply(join, shorter, term_at(total, high, facts))
            if is_empty:
                value = t.ZERO if is_sum(total) else t.ONE
            equation = Apply(t.EQUAL, total, value)
            yield from filter(None, [portfolio.briefly(equation, integers.plus(step))])


def _branches(facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """Each unfolded call, equal to the branch that is known to be taken."""
    integers = about_integers(facts)
    for fact in facts.active:
        match simplify(fact.statement, facts.unfolded):
            case Apply(t.EQUAL, (Apply(symbol) as call, Apply(t.IF) as body)) if symbol.measure:
                if value := _branch(body, integers, portfolio):
                    equation = portfolio.briefly(Apply(t.EQUAL, call, value), integers.plus(fact))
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
    calls = [call for call in calls_in([goal], facts) if isinstance(call, Apply)]
    others = (a for call in calls if subject in call.free for a in call.arguments)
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
