"""Go through the skeletons by size, and through every choice of a claim's variables and nodes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rocheck.formula.skeleton import Skeleton, skeletons
from rocheck.formula.tree import Formula, Lin, Mul, Var, evaluate
from rocheck.kernel.definedness import with_definedness
from rocheck.kernel.solver import Answer, Query, solve
from rocheck.kernel.sorts import NODE, VARIABLE
from rocheck.kernel.terms import Name, Term, free_names
from rocheck.language.claims import Claim
from rocheck.proof.audit.crosscheck.expansion import Expansion
from rocheck.proof.audit.crosscheck.meaning import Meaning
from rocheck.proof.audit.crosscheck.products import Condition, Expression, Factor, OutOfReach
from rocheck.proof.audit.crosscheck.queries import DETAILS, Script
from rocheck.proof.audit.limits import QUERY_WORK
from rocheck.search.starts import Candidate

_QUERY_OVERHEAD = 5_000
_QUERY_SECONDS = 1.0
_ORDERS = [{"variable_ordering_strategy": strategy} for strategy in (2, 0, 1)]
"""z3 is much quicker in some orders of the variables than in others."""


@dataclass(frozen=True)
class Checked:
    size: int = 0
    """The claim holds on every skeleton of up to this many variables."""
    failure: Skeleton | None = None
    """One of the next size, on which the claim is false for some parameters."""
    candidates: tuple[Candidate, ...] = ()
    """Formulas on which it may be false."""


def check_skeletons(claim: Claim, largest: int, work: int) -> Checked:
    """Go as far toward `largest` variables as so much work allows."""
    return check_statement(with_definedness(claim.body), claim.real_variables, largest, work)


def check_statement(statement: Term, real_variables: bool, largest: int, work: int) -> Checked:
    check, size = _Check(statement, real_variables, work), 0
    with suppress(OutOfReach):
        while size < largest:
            for skeleton in skeletons(size + 1):
                if found := check.doubt(skeleton):
                    return Checked(size, skeleton if found.is_sure else None, (found.candidate,))
            size += 1
    return Checked(size)


@dataclass(frozen=True)
class _Doubt:
    candidate: Candidate
    is_sure: bool


class _Check:
    def __init__(self, goal: Term, real: bool, work: int) -> None:
        self.goal, self.real, self.left = goal, real, work
        self.names = [name for name in free_names(goal) if name.sort in (VARIABLE, NODE)]
        self.answers: dict[str, Answer] = {}

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfReach

    def doubt(self, skeleton: Skeleton) -> _Doubt | None:
        """None if the claim holds for all parameters of this skeleton."""
        meaning = Meaning(Expansion(skeleton, self.real, self.spend))
        for choice in self._choices(meaning):
            for condition in _conjuncts(meaning.goal(self.goal, choice)):
                if found := self._doubt(condition, meaning):
                    return found
        return None

    def _choices(self, meaning: Meaning) -> Iterator[dict[Name, int]]:
        """One of each set of choices that differ only in the order of some gates' inputs."""
        tree, seen = meaning.expansion, set()

        def form(node: int, marked: list[int]) -> str:
            marks = [place for place, other in enumerate(marked) if other == node]
            return f"{marks}({' '.join(sorted(form(a, marked) for a in tree.inputs[node]))})"

        for choice in product(*(meaning.members(name.sort) for name in self.names)):
            self.spend(2 * len(tree.kinds))
            values = dict(zip(self.names, choice, strict=True))
            marked = [tree.leaves[a] if name.sort is VARIABLE else a for name, a in values.items()]
            if (text := form(tree.root, marked)) not in seen:
                seen.add(text)
                yield values

    def _doubt(self, condition: Condition, meaning: Meaning) -> _Doubt | None:
        for detail in DETAILS:
            script = Script(meaning.expansion, condition, detail)
            if (answer := self._answer(script)).status == "unsat":
                return None
        if answer.status == "unknown":
            raise OutOfReach
        model = {f: answer.model[name] for f, name in script.names.items() if name in answer.model}
        return _Doubt(_candidate(meaning, model), meaning.is_exact and not self.real)

    def _answer(self, script: Script) -> Answer:
        self.spend(len(script.text) // 4)
        if script.text not in self.answers:
            logic, tactic = ("ALL", "") if script.has_integers else ("QF_NRA", "qfnra-nlsat")
            query = Query(script.text, logic, QUERY_WORK, _QUERY_SECONDS, tactic, wants_model=True)
            for options in _ORDERS if tactic else [{}]:
                answer = self.answers[script.text] = solve(replace(query, options=options))
                # A query that overran has no count of its work.
                self.spend(_QUERY_OVERHEAD + (answer.work or self.left) // 2)
                if answer.status != "unknown":
                    break
        return self.answers[script.text]


def _conjuncts(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, Expression) and condition.operator == "and":
        for part in condition.parts:
            assert isinstance(part, Condition)
            yield from _conjuncts(part)
    elif condition is not True:
        yield condition


def _candidate(meaning: Meaning, model: Mapping[Factor, Fraction | bool]) -> Candidate:
    """The formula of z3's model. The search finds the variables and the assignment again."""
    tree = meaning.expansion

    def number(factor: Factor) -> Fraction:
        return Fraction(model.get(factor, Fraction(1, 2)))

    p = {f"x{place}": number(row[0]) for place, row in enumerate(tree.moments, 1)}

    def built(node: int) -> Formula:
        inputs = tuple(map(built, tree.inputs[node]))
        if tree.kinds[node] != "LIN":
            return Mul(inputs) if inputs else Var(f"x{tree.leaves.index(node) + 1}")
        weights = tuple(number(tree.weights[child]) for child in tree.inputs[node])
        ((mean, _),) = tree.value(node, None).powers
        return Lin(number(mean) - evaluate(Lin(Fraction(0), weights, inputs), p), weights, inputs)

    values = {str(key[0]): model[one] for key, one in meaning.unknowns.items() if one in model}
    return Candidate(values, built(tree.root), p)
