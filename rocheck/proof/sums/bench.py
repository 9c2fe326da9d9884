"""One goal about sums, as the tactics see it, and the step from each term to the whole."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import is_sum, simplify
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import body_at
from rocheck.kernel.terms import ZERO, Apply, Call, Function, Name, Quantified, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.domains import Domain, domain_of, is_algebraic, is_count, term_at, totals_in
from rocheck.proof.sums.elimination import by_elimination
from rocheck.proof.sums.one_term import by_tangents, one_term
from rocheck.proof.sums.witnesses import counts_of_witnesses, union_bound
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, grounded, relieved
from rocheck.proof.tactics.hunches import Hunch, on_hunches
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import (
    Comparison,
    Poly,
    comparison,
    comparisons,
    is_builtin,
    poly,
)
from rocheck.proof.tactics.steps import new_names, put_for, restated, supposed

_POINTS = 4
_SIGNS = 4
_SIGN_SHARE = 16


@dataclass
class Bench:
    goal: Term
    facts: Facts
    portfolio: Portfolio
    rewrites: dict[Term, Poly] = field(default_factory=dict)
    """Totals in a plainer form. The facts hold the equations."""
    _indices: dict[Domain, Name] = field(default_factory=dict)
    _inside: dict[Domain, tuple[int, Facts]] = field(default_factory=dict)
    _shown: dict[tuple[Domain, Term], Theorem | None] = field(default_factory=dict)
    _stated: tuple[Term, ...] = ()
    _derived: tuple[Term, ...] = ()

    def __post_init__(self) -> None:
        self._stated = self._stated or (self.goal, *(f.statement for f in self.facts.active))

    def confine_to_goal(self) -> None:
        """Pay no heed to the totals of the facts."""
        self._stated = (self.goal,)

    def copy(self) -> Bench:
        return replace(self, rewrites=dict(self.rewrites), _inside=dict(self._inside))

    def learn(self, *theorems: Theorem) -> None:
        self.facts = self.facts.plus(
            *(th for th in theorems if th.statement not in self.facts.known)
        )

    def learn_first(self, choices: Iterable[list[Hunch]]) -> bool:
        """Of each list of hunches, the first that is true."""
        found = [next(filter(None, (h.theorem for h in hunches)), None) for hunches in choices]
        self.learn(*filter(None, found))
        return any(found)

    def state(self, theorem: Theorem) -> None:
        """Take it as if it had come with the goal."""
        self.learn(theorem)
        self._derived += (theorem.statement,)

    def instance(self, id_: str, *values: Term) -> Theorem:
        return kernel.specialize(self.portfolio.lemma(id_), values)

    # Reading

    @property
    def stated(self) -> tuple[Term, ...]:
        """The goal and the facts that came with it."""
        return self._stated + self._derived

    def plain(self, term: Term) -> Term:
        return simplify(term, self.facts.unfolded)

    def rewritten(self, polynomial: Poly) -> Poly:
        while any(factor in self.rewrites for factor in polynomial.atoms):
            polynomial = polynomial.replaced(self.rewrites)
        return polynomial

    def read(self, term: Term) -> Poly:
        return self.rewritten(poly(self.plain(term)))

    def plainest_goal(self) -> Term:
        plain = self.plain(self.goal)
        for total in totals_in([plain]):
            if total in self.rewrites and total.sort is REAL:
                plain = put_for(plain, total, self.read(total).term())
        return plain

    @property
    def wanted(self) -> Comparison | None:
        found = comparison(self.plain(self.goal))
        return found and replace(found, gap=self.rewritten(found.gap))

    @property
    def given(self) -> list[Comparison]:
        """The facts that compare sums."""
        found = (c for term in self.stated[1:] for c in comparisons(self.plain(term)))
        read = (replace(c, gap=self.rewritten(c.gap)) for c in found)
        return list(dict.fromkeys(c for c in read if any(map(is_sum, c.gap.atoms))))

    def totals(self, terms: Iterable[Term] | None = None) -> list[Term]:
        """Those that stand in the goal and its facts, once all are rewritten."""
        waiting, found, seen = totals_in(map(self.plain, terms or self.stated)), [], set()
        while waiting:
            if (total := waiting.pop(0)) in seen:
                continue
            seen.add(total)
            if total in self.rewrites:
                waiting += totals_in(self.rewrites[total].atoms)
            else:
                found.append(total)
        return found

    def domains(self) -> list[Domain]:
        return list(dict.fromkeys(domain_of(total) for total in self.totals() if is_sum(total)))

    def sums(self, domain: Domain) -> list[Term]:
        return [total for total in self.totals() if is_sum(total) and domain_of(total) == domain]

    def values(self) -> dict[Term, Poly]:
        """The sums that a fact equates with a number."""
        alone = (c.gap for c in self.given if c.relation is t.EQUAL and len(c.gap.atoms) == 1)
        solved = {gap.atoms[0]: gap.solved_for(gap.atoms[0]) for gap in alone}
        return {total: value for total, value in solved.items() if value is not None}

    def weights(self, domain: Domain) -> dict[Term, Poly]:
        """The sums of one unknown function that a fact gives a value other than 0, such as 1."""
        found = {}
        for fact in self.given:
            total, *others = filter(is_sum, fact.gap.atoms)
            if fact.relation is t.EQUAL and not others and domain_of(total) == domain:
                summand, value = self.summand(total), fact.gap.solved_for(total)
                if value and isinstance(summand.term(), Call):
                    found[total] = value
        return found

    def index(self, domain: Domain) -> Name:
        if domain not in self._indices:
            taken = self._indices.values()
            (name,) = new_names([Name("t", domain.sort)], self.facts, self.goal, *taken)
            self._indices[domain] = name
        return self._indices[domain]

    def summand(self, total: Term) -> Poly:
        return poly(term_at(total, self.index(domain_of(total)), self.facts))

    def total(self, domain: Domain, summand: Poly) -> Term:
        return self.plain(domain.total(self.index(domain), summand.term()))

    def points(self, domain: Domain) -> list[Term]:
        """The members of the domain that are named outside any sum."""
        parts = [p for p in t.subterms(*map(self.plain, self.stated)) if not bound_names(p)]
        if domain.ends:
            read = [a for part in parts if isinstance(part, Call) for a in part.arguments]
            parts = [*read, *domain.ends]
        return list(dict.fromkeys(p for p in parts if p.sort == domain.sort))[:_POINTS]

    def knows_of_pairs(self, domain: Domain) -> bool:
        universal = (term for term in self.stated[1:] if isinstance(term, Quantified))
        return any([name.sort for name in term.names].count(domain.sort) == 2 for term in universal)

    # One term at a time

    def inside(self, domain: Domain) -> Facts:
        """What is known at the domain's index."""
        count, facts = self._inside.get(domain, (0, None))
        if facts is None:
            index = self.index(domain)
            terms = [term_at(s, index, self.facts) for s in self.totals() if domain_of(s) == domain]
            facts = (
                self.facts.plus(kernel.assume(domain.holds(index))) if domain.ends else self.facts
            )
            goal = t.subterms(self.plain(self.goal))
            terms += [part for part in goal if isinstance(part, Call) and totals_in([part])]
            facts = grounded(facts, [index, *terms], self.portfolio, points=[index])
            facts = facts.plus(*_counted(facts, index, self.portfolio))
            facts = facts.plus(*_plain_signs(terms, facts, self.portfolio))
            facts = facts.plus(*counts_of_witnesses(terms, self.portfolio))
            curved = totals_in(term for term in terms if not is_algebraic(term))
            inner = [total for total in totals_in(terms) if index in total.free or total in curved]
            facts = facts.plus(*signs_of(inner, facts, self.portfolio))
        else:
            facts = facts.plus(*self.facts.active[count:])
        self._inside[domain] = len(self.facts.active), facts
        return facts

    def learn_inside(self, domain: Domain, *theorems: Theorem) -> None:
        facts = self.inside(domain)
        new = (theorem for theorem in theorems if theorem.statement not in facts.known)
        self._inside[domain] = len(self.facts.active), facts.plus(*new)

    def within(self, domain: Domain, goal: Term) -> Bench:
        """For the sums in a goal at the domain's index."""
        inner = Bench(goal, self.inside(domain), self.portfolio)
        inner.confine_to_goal()
        return inner

    def may_hold(self, domain: Domain, statement: Term) -> bool:
        """Whether no example speaks against a statement at the index."""
        known = supposed(self.inside(domain).active)
        return not self.portfolio.examples.refute(self.plain(statement), known)

    def known_inside(self, domain: Domain) -> list[Comparison]:
        index = self.index(domain)
        known = (f.statement for f in self.inside(domain).active if index in f.statement.free)
        found = (c for statement in known for c in comparisons(self.plain(statement)))
        return list(dict.fromkeys(c for c in found if c.gap.value is None))

    def range_of(self, domain: Domain, unknown: Term, *, varying: bool = False) -> dict[bool, Poly]:
        """Its known bounds at the index, the upper one at True. They vary with it only if asked."""
        index, size, ends = self.index(domain), Apply(t.ABS, unknown), dict[bool, Poly]()
        for known in self.known_inside(domain):
            for bounded in (part for part in (unknown, size) if part in known.gap.atoms):
                slope = known.gap.by({bounded}.__contains__).get(((bounded, 1),), Poly()).value
                end = known.gap.solved_for(bounded)
                if not slope or end is None or (index in end.term().free and not varying):
                    continue
                if bounded is unknown:
                    for above in (True, False) if known.relation is t.EQUAL else (slope < 0,):
                        ends.setdefault(above, end)
                elif slope < 0 or known.relation is t.EQUAL:
                    ends = {True: end, False: -end} | ends
        return ends

    def everywhere(self, domain: Domain, statement: Term) -> Theorem | None:
        """A statement at the index, from the facts there."""
        statement = self.plain(statement)
        if (domain, statement) not in self._shown:
            self._shown[domain, statement] = self._at_index(domain, statement)
        return self._shown[domain, statement]

    def _at_index(self, domain: Domain, statement: Term) -> Theorem | None:
        facts, index = self.inside(domain), self.index(domain)
        totals = totals_in([statement])
        nested = any(index in total.free or self.knows_of_pairs(domain) for total in totals)
        # Other tactics go astray among facts about sums of which nothing else speaks.
        given = self._stated[1:] if nested else self.stated[1:]
        spoken = {*totals, *totals_in(map(self.plain, given))}
        own = (self.plain(fact.statement) for fact in facts.active if nested)
        facts = _with_only(facts, spoken.union(totals_in(s for s in own if index in s.free)))
        prove = partial(one_term, statement, index, facts, self.portfolio)
        if nested and _is_one_number(statement, totals):
            return prove(nested=False) or prove(nested=True)
        return prove(nested=nested)

    def lemma(self, domain: Domain, id_: str, *values: Term | Poly) -> Hunch:
        """What a lemma concludes, whose one hypothesis speaks of every term.

        A polynomial stands for a function of the index. The domain's ends come first.
        """
        index = self.index(domain)
        functions = [
            Function((index,), value.term(), REAL) if isinstance(value, Poly) else value
            for value in values
        ]
        instance = self.instance(id_, *domain.ends, *functions)
        premise, conclusion = t.parts_of(instance.statement)
        assert isinstance(premise, Quantified)

        def prove() -> Theorem | None:
            body = body_at(premise, index)
            wanted = t.parts_of(body)[1] if domain.ends else body
            each = restated(self.everywhere(domain, wanted), wanted, self.facts)
            if each is None:
                return None
            if domain.ends:
                each = kernel.discharge(domain.holds(index), each)
            whole = restated(kernel.generalize((index,), each), premise, self.facts)
            return whole and kernel.modus_ponens(instance, whole)

        return Hunch(conclusion, prove)

    def unsigned(self, domain: Domain, summand: Poly) -> Hunch:
        """That a sum is not negative, as none of its terms is."""
        return self.lemma(domain, f"{domain.family}.monotone", Poly(), summand)

    def sign(self, domain: Domain, total: Term) -> Theorem | None:
        """That a total is positive, or else not negative, by a short look at its terms."""
        each, function = term_at(total, self.index(domain), self.facts), t.parts_of(total)[-1]
        inside, plain = self.inside(domain), ["sums", "induction", "lemmas"]
        for relation in (t.LESS, t.AT_MOST):
            statement = Apply(relation, ZERO, each)
            shown = self.portfolio.briefly(statement, inside, "arithmetic")
            if not shown and not is_algebraic(statement):
                shown = self.portfolio.guess(statement, inside, plain, share=_SIGN_SHARE)
            if shown:
                break
        else:
            return None
        self.learn_inside(domain, shown)
        is_strict = relation is t.LESS
        if not is_sum(total):
            name, factors = ("positive", [function]) if is_strict else ("order", [function] * 2)
            return self.lemma(domain, domain.product_lemma(name), *factors).theorem
        weak = self.lemma(domain, f"{domain.family}.monotone", Poly(), function).theorem
        if not weak or not is_strict:
            return weak
        one = Function((self.index(domain),), t.ONE, REAL)
        reasons = [self.lemma(domain, f"{domain.family}.positive", function, one).theorem, weak]
        if domain.family != "mean":
            size = "range.count" if domain.ends else "sum.size"
            reasons.append(self.instance(size, *(domain.ends or [one])))
        known = about_integers(self.facts).plus(*filter(None, reasons))
        return self.portfolio.briefly(Apply(t.LESS, ZERO, total), known, "arithmetic") or weak

    def guessed(self, statement: Term) -> Hunch:
        """Something plain about the totals, such as a sign."""
        facts = self.facts
        return Hunch(statement, lambda: self.portfolio.guess(statement, facts, ["induction"], 8))

    def same(self, domain: Domain, one: Term | Poly, other: Term | Poly) -> Hunch:
        return self.lemma(domain, f"{domain.family}.equal", one, other)

    def members(self, domain: Domain, summand: Poly) -> list[Hunch]:
        """That such a sum is at least its term at each named point."""
        if domain.family == "mean":
            return []
        return [
            self.lemma(domain, f"{domain.family}.member", summand, p) for p in self.points(domain)
        ]

    def bound_each(self, domain: Domain, summand: Poly) -> None:
        """Learn that the term at the index is at most the whole sum."""
        member = self.lemma(domain, f"{domain.family}.member", summand, self.index(domain)).theorem
        if member:
            self.learn_inside(domain, relieved(member, self.inside(domain), self.portfolio))

    def positive(self, domain: Domain, summand: Poly, weight: Poly) -> Hunch:
        """That a sum is positive or the weights add up to 0, as it has a term for each weight."""
        return self.lemma(domain, f"{domain.family}.positive", summand, weight)

    # The whole

    def close(self, hunches: Sequence[Hunch] = (), work: int = 0) -> Theorem | None:
        """The goal, with every total as a plain number."""

        def by_arithmetic(goal: Term, facts: Facts) -> Theorem | None:
            return self.portfolio.briefly(goal, facts, "arithmetic", work)

        return on_hunches(self.goal, hunches, self.facts, by_arithmetic)

    def close_fully(self, share: int = 3) -> Theorem | None:
        """The same, where functions such as exp may have to be understood."""
        stated = [self.goal, *(fact.statement for fact in self.facts.active)]
        if all(is_algebraic(self.plain(term)) for term in stated):
            return self.close()
        plain = self.plainest_goal()
        with self.portfolio.effort.share(share):
            shown = by_tangents(plain, self.facts, self.portfolio)
            shown = shown or by_elimination(plain, self.facts, self.portfolio, self.rewrites)
            shown = shown or self.portfolio.subgoal(plain, self.facts, ["sums", "induction"])
        if shown is None or plain is self.plain(self.goal):
            return restated(shown, self.goal, self.facts)
        return self.portfolio.briefly(self.goal, self.facts.plus(shown))


def signs_of(totals: Sequence[Term], facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """That each sum or product is positive, or not negative, where that is plain from its terms."""
    for total in totals[:_SIGNS]:
        if is_count(total):
            continue
        bench, domain = Bench(Apply(t.AT_LEAST, total, ZERO), facts, portfolio), domain_of(total)
        bench.confine_to_goal()
        yield from filter(None, [bench.sign(domain, total)])


def _is_one_number(statement: Term, totals: Sequence[Term]) -> bool:
    """Whether it has one sum only, which also stands in a function, as in s*ln(s)."""
    sums = [total for total in totals if t.parts_of(total)[-1].free]
    return len(sums) == 1 and not is_algebraic(statement)


def _plain_signs(terms: Sequence[Term], facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    for part in t.subterms(*terms):
        if is_builtin(part, "exp") and not bound_names(part):
            yield kernel.specialize(portfolio.lemma("exp.positive"), t.parts_of(part))
        elif is_builtin(part, "binomial") and not bound_names(part):
            law = kernel.specialize(portfolio.lemma("binomial.range"), t.parts_of(part))
            known = about_integers(facts).plus(law)
            yield from filter(None, [portfolio.briefly(Apply(t.AT_LEAST, part, ZERO), known)])


def _counted(facts: Facts, index: Name, portfolio: Portfolio) -> Iterator[Theorem]:
    """Where something is known to exist at the index, that its witnesses number at least 1."""
    for fact in facts.active:
        event = fact.statement
        is_denial = isinstance(event, Apply) and event.symbol is t.NOT
        event, kind = (t.parts_of(event)[0], "forall") if is_denial else (event, "exists")
        if isinstance(event, Quantified) and event.kind == kind and index in event.free:
            for count, bound in filter(None, [union_bound(event, facts, portfolio)]):
                some = Apply(t.AT_LEAST, count, t.ONE)
                yield from filter(None, [portfolio.briefly(some, Facts().plus(fact, bound))])


def _with_only(facts: Facts, totals: set[Term]) -> Facts:
    def stays(fact: Theorem) -> bool:
        return totals.issuperset(totals_in([simplify(fact.statement, facts.unfolded)]))

    return replace(facts, active=tuple(filter(stays, facts.active)))
