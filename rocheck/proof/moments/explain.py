"""The cases of a claim about every formula, and their algebra, as a teacher would show them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from textwrap import fill

from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.algebra import OutOfReach, RingFull
from rocheck.kernel.cutoff.cases import Case, cases
from rocheck.kernel.cutoff.evaluation import Evaluator, Scope
from rocheck.kernel.cutoff.shapes import Split
from rocheck.kernel.definedness import defined
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.sorts import REAL, VARIABLE, is_numeric
from rocheck.kernel.terms import FALSE, TRUE, Apply, Name, Quantified, Term
from rocheck.language.printing import RELATIONS, show
from rocheck.proof.moments.obligations import CaseProver, Unproved, is_exact
from rocheck.proof.moments.readable import Readable
from rocheck.proof.moments.vocabulary import applies, atoms_of
from rocheck.proof.moments.wording import case_in_words

_SHOWN = 13
_WIDTH = 100
_LARGEST = 250

OPENING = (
    "Only a few ways exist for the claim's variables to meet. Between two meeting points a "
    "formula of any size acts as u + v*a, where u and v read other variables than a does. "
    "So one small formula stands for each way."
)
_LEGEND = (
    (r"^p\[", "p[i]", "is the mean of that variable, strictly between 0 and 1."),
    (
        r"^[uv]\[",
        "v[i]",
        "is the slope on the way up from a node, and u is the constant term. Both depend on the "
        "other variables, and keep every value between 0 and 1.",
    ),
    (r"^w\[", "w[i]", "is the mean of that slope. It is never 0, and v never has the other sign."),
    (r"^m\[", "m[i]", "is the mean of the value at that place."),
    (r"\[.*,", "v[i,j]", "and the like belong to the gate where those two variables meet."),
    (r"'.*\]", "v[i']", "and the like belong to a gate on the way up from that variable."),
    (r"↑", "u[i↑]", "and the like belong to the top of a way up: an input of a MUL gate, or f."),
    (r"→", "u[i→]", "and the like belong to the other input of a MUL gate."),
    (r"\[.*\bz\b", "x[z]", "is a variable that the claim does not name."),
    (r"\]'", "v[i]'", "and the like are the same quantities at another assignment."),
    (
        r"^s[\d_]+\[",
        "s2_0[i]",
        "is the variance of a gate's level. With 1_1 it is the covariance with the slope, with 0_2 "
        "the variance of the slope, and with larger numbers a higher moment.",
    ),
)
"""Where a name in the working matches the pattern: an example of it, and what that is."""


@dataclass(frozen=True)
class Remark:
    """One line of working: words, a formula, and more words. Any of them may be missing."""

    before: str = ""
    formula: Term | None = None
    after: str = ""
    equals: Term | None = None
    """What the formula comes to in this case."""

    def __str__(self) -> str:
        sides = " = ".join(show(side) for side in (self.formula, self.equals) if side)
        return " ".join(filter(None, [self.before, sides, self.after]))


@dataclass(frozen=True)
class Explanation:
    """It shows the working, and plays no part in the verdict."""

    closing: str
    cases: tuple[tuple[str, tuple[Remark, ...]], ...] = ()
    """Each has a heading and its working."""

    @property
    def legend(self) -> list[Remark]:
        remarks = [remark for _, working in self.cases for remark in working]
        terms = [term for one in remarks for term in (one.formula, one.equals) if term]
        names = {name.name for term in terms for name in term.free if "[" in name.name}
        return [
            Remark(formula=Name(example, REAL), after=text)
            for pattern, example, text in _LEGEND
            if any(re.search(pattern, name) for name in names)
        ]

    def __str__(self) -> str:
        notes = "\n".join(fill(f"- {text}", _WIDTH, subsequent_indent="  ") for text in self.legend)
        body = [
            "\n".join([_wrapped(heading, ""), *(_wrapped(str(one), "  ") for one in working)])
            for heading, working in self.cases
        ]
        opening = fill(OPENING, _WIDTH) if body else ""
        return "\n\n".join(filter(None, [opening, notes, *body, fill(self.closing, _WIDTH)]))


def explain(statement: Term, *, real_variables: bool = False) -> Explanation:
    while isinstance(statement, Quantified) and statement.kind == "forall":
        statement = statement.body
    builtins = {s.name for s in t.symbols_of(statement) if s.kind is t.Kind.BUILTIN}
    if builtins.isdisjoint(["value", "p", "g", "x", "f"]):
        return Explanation("The claim does not speak of a formula, so it has no cases.")
    try:
        whole = t.conjunction(defined(statement), statement)
        every = list(cases(whole, real_variables=real_variables))
    except (OutOfReach, OverBudget) as error:
        return Explanation(f"The cases cannot be shown: {error}.")
    hypotheses = []
    while isinstance(statement, Apply) and statement.symbol is t.IMPLIES:
        hypothesis, statement = statement.arguments
        hypotheses.append(hypothesis)
    teacher = _Teacher(hypotheses, statement)
    lessons = [(case, outcome) for case in every if (outcome := teacher.outcome(case))]
    counts = Counter(outcome for _, outcome in lessons)
    # Where there are too many to show, a case that fails matters most and an excluded one least.
    shown = sorted(lessons, key=lambda lesson: _OUTCOMES.index(lesson[1]))[:_SHOWN]
    worked = tuple(
        (f"Case {at}: {case_in_words(case)}", tuple(teacher.working(case, outcome)))
        for at, (case, outcome) in enumerate(lessons, 1)
        if (case, outcome) in shown
    )
    tally = "; ".join(f"{counts[outcome]} {outcome}" for outcome in _OUTCOMES if counts[outcome])
    hidden = f" The {_SHOWN} that say most are shown." if len(lessons) > _SHOWN else ""
    return Explanation(f"{len(lessons)} case{'s' * (len(lessons) != 1)}: {tally}.{hidden}", worked)


_FAILS, _OPEN, _SOLVED, _ALGEBRA, _EXCLUDED = _OUTCOMES = (
    "false",
    "not settled on their own",
    "proved by z3",
    "closed by algebra",
    "excluded by the hypotheses",
)
_ENDINGS = {
    _SOLVED: "z3 proves it from the limits on these numbers.",
    _FAILS: "z3 finds legal numbers for which it is false.",
    _OPEN: "z3 does not settle it from these limits alone. A proof may use bounds on the moments.",
}


class _Teacher:
    def __init__(self, hypotheses: list[Term], conclusion: Term) -> None:
        self.hypotheses, self.conclusion = hypotheses, conclusion
        self.scope = Scope(t.free_names(conclusion, *hypotheses))
        self.prover = CaseProver(FULL_WORK // 2)

    def outcome(self, case: Case) -> str | None:
        """None where variables that the claim takes to differ are one."""
        if (failed := self._failed_hypothesis(case)) is not None:
            about_names = all(part.sort is VARIABLE for part in t.parts_of(failed))
            return None if about_names and failed.free and applies(failed, t.UNEQUAL) else _EXCLUDED
        if case.conclusion is TRUE:
            return _ALGEBRA
        try:
            self.prover(case)
        except Unproved as unproved:
            return _FAILS if unproved.model is not None and is_exact(case) else _OPEN
        except (OutOfReach, OverBudget):
            return _OPEN
        return _SOLVED

    def working(self, case: Case, outcome: str) -> Iterator[Remark]:
        if outcome == _EXCLUDED:
            yield Remark("The hypothesis", self._failed_hypothesis(case), "fails here.")
            return
        readable, evaluator = Readable(case.formula), Evaluator(case.formula, self.scope)
        yield Remark(formula=Name("f", REAL), equals=readable.whole_formula())
        sides = t.parts_of(self.conclusion) if applies(self.conclusion, *RELATIONS) else ()
        numbers = [side for side in sides if is_numeric(side.sort) and side.free]
        for term in dict.fromkeys([*atoms_of(*self.hypotheses, self.conclusion), *numbers]):
            with suppress(Split, RingFull, OutOfReach):
                value = readable.quotient(evaluator.number(term))
                is_plain = value is term or (isinstance(term, Apply) and term.symbol.name == "p")
                if value and value.size <= _LARGEST and not is_plain:
                    yield Remark(formula=term, equals=value)
        if outcome == _ALGEBRA and applies(self.conclusion, t.EQUAL) and numbers:
            yield Remark("The two sides agree.")
        elif outcome == _ALGEBRA:
            yield Remark("The claim follows from the shape, and the factors' signs and sizes.")
        elif case.conclusion is FALSE:
            yield Remark(self._why_false(evaluator))
        else:
            lead = "With the factors of known sign taken out,"
            if case.conclusion.size <= _LARGEST:
                yield Remark(f"{lead} this is left:", readable.tidied(case.conclusion))
            else:
                yield Remark(f"{lead} a statement of {case.conclusion.size:,} terms is left.")
            yield Remark(_ENDINGS[outcome])

    def _why_false(self, evaluator: Evaluator) -> str:
        with suppress(Split, RingFull, OutOfReach):
            whole = t.implication(*self.hypotheses, self.conclusion)
            if evaluator.truth(defined(whole), 1) is FALSE:
                return "A divisor is zero here, so the claim has no value."
        return "So the claim is false for every formula of this shape."

    def _failed_hypothesis(self, case: Case) -> Term | None:
        evaluator = Evaluator(case.formula, self.scope)
        with suppress(Split, RingFull, OutOfReach):
            return next((h for h in self.hypotheses if evaluator.truth(h, -1) is FALSE), None)
        return None


def _wrapped(line: str, margin: str) -> str:
    return fill(
        line, _WIDTH, initial_indent=margin, subsequent_indent="      ", break_long_words=False
    )
