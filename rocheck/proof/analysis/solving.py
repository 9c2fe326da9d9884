"""Ask the solver about arithmetic, with functions' values and high powers hidden behind names."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.limits import OverBudget
from rocheck.kernel.sorts import INT, REAL, Sort
from rocheck.kernel.terms import Name, Number, Term
from rocheck.kernel.theorems import Method, Theorem
from rocheck.proof.analysis.shapes import head, is_leaf, is_special, replaced, within
from rocheck.proof.analysis.steps import cut, instance
from rocheck.proof.limits import FIRST_WORK, QUERY_EFFORT
from rocheck.proof.tactics.specialists import Effort

Model = dict[Term, Fraction]
"""Values for the hidden terms and the names, at which the premises hold and the goal fails."""


GLANCE = 8_000
"""The work for a goal that the solver is unlikely to prove."""
_PRICE = 0.6
"""Of a unit of work here, beside one of the other specialists, whose terms are larger."""
_SLOWER = 2
"""A unit of work takes about so much longer in a question that z3 cannot decide."""


class Spent(Exception):
    """The search has used up its share of work."""


@dataclass
class Solver:
    effort: Effort

    _numbers: count[int] = field(default_factory=count)
    _names: dict[Term, Name] = field(default_factory=dict)

    def spend(self, work: int) -> None:
        self.effort.spend(int(work * _PRICE))
        if self.effort.is_spent:
            raise Spent

    def fresh(self, sort: Sort = REAL) -> Name:
        """A name that no claim can hold."""
        return Name(f"@{next(self._numbers)}", sort)

    def ask(
        self,
        goal: Term,
        premises: Sequence[Theorem],
        *,
        hidden: Collection[Term] = (),
        work: int = FIRST_WORK,
    ) -> Theorem | Model | None:
        """A proof, or a model, or None if the solver cannot tell. It may hide further terms."""

        def is_hidden(term: Term) -> bool:
            if isinstance(term, Name | Number):
                return False
            return is_leaf(term) or is_special(term) or term in hidden

        if goal is t.TRUE:
            return kernel.join()
        premises = list({premise.statement: premise for premise in premises}.values())
        stated = t.conjunction(t.TRUE, t.FALSE, goal, *(premise.statement for premise in premises))
        parts = within(stated, stop=is_hidden)
        names = {part: self._name(part) for part in parts if is_hidden(part)}
        _, bare_goal, *bare = t.parts_of(replaced(stated, names, lambda part: not head(part)))
        supposed = [kernel.assume(statement) for statement in bare]
        terms = {name: term for term, name in names.items()}
        result = self._decide(bare_goal, supposed, Method("arithmetic", work, tactic="smt"))
        # z3's simplex suits many linear facts, and its complete procedure a few polynomials.
        if result is None and work >= FIRST_WORK:
            complete = Method("arithmetic", work, tactic="qfnra-nlsat")
            result = self._decide(bare_goal, supposed, complete)
        if isinstance(result, dict) and _breaks_integers(result):
            result = (
                self._decide(bare_goal, supposed, Method("logic", work, tactic="smt")) or result
            )
        if isinstance(result, Theorem):
            return cut(instance(result, terms), premises)
        return result and {
            terms.get(k, k) if isinstance(k, Name) else k: v for k, v in result.items()
        }

    def _decide(
        self, goal: Term, premises: Sequence[Theorem], method: Method
    ) -> Theorem | Model | None:
        self.spend(QUERY_EFFORT + 300 * len(premises))
        try:
            result = kernel.decide(goal, premises, method)
        except OverBudget:
            return None
        if isinstance(result, Theorem):
            return result
        self.spend(result.answer.work * (_SLOWER if result.answer.status == "unknown" else 1))
        numbers = {term: v for term, v in result.values.items() if isinstance(v, Fraction)}
        return numbers if result.answer.status == "sat" else None

    def prove(
        self,
        goal: Term,
        premises: Sequence[Theorem],
        *,
        hidden: Collection[Term] = (),
        work: int = FIRST_WORK,
    ) -> Theorem | None:
        result = self.ask(goal, premises, hidden=hidden, work=work)
        return result if isinstance(result, Theorem) else None

    def _name(self, term: Term) -> Name:
        if term not in self._names:
            self._names[term] = self.fresh(term.sort)
        return self._names[term]


def _breaks_integers(model: Model) -> bool:
    return any(term.sort is INT and value.denominator > 1 for term, value in model.items())
