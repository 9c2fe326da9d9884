"""The cases of a claim about every formula, and their algebra, as a teacher would show them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from textwrap import fill

from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.algebra import OutOfReach, Polynomial, Quotient, RingFull
from rocheck.kernel.cutoff.cases import Case, cases
from rocheck.kernel.cutoff.evaluation import Evaluator, Scope
from rocheck.kernel.cutoff.generic import Block, GenericFormula
from rocheck.kernel.cutoff.shapes import Node, Split, label
from rocheck.kernel.definedness import defined
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.sorts import VARIABLE, is_numeric
from rocheck.kernel.terms import FALSE, TRUE, Apply, Name, Quantified, Term
from rocheck.language.printing import show
from rocheck.proof.moments.obligations import CaseProver, Unproved, is_exact
from rocheck.proof.moments.vocabulary import atoms_of
from rocheck.proof.moments.wording import case_in_words

_SHOWN = 13
_WIDTH = 100
_LONGEST = 400
_MOST_TERMS = 60

_OPENING = (
    "Only a few ways exist for the claim's variables to meet. Between two meeting points a "
    "formula of any size acts as u + v*a, where u and v read other variables than a does. "
    "So one small formula stands for each way."
)
_LEGEND = {
    "p": "p[i] is the mean of x[i], strictly between 0 and 1.",
    "u": "u[..] and v[..] are the constant term and the slope on the way up from a node. They "
    "depend on the other variables, and keep every value in [0, 1].",
    "w": "w[..] is the mean of v[..]. It is never 0, and v[..] never has the other sign.",
    "m": "m[i,j] is the mean of the LIN gate where x[i] and x[j] meet. m[..↑] is the mean at the "
    "top of the way up from a node: at the input of a MUL gate, or at f.",
    "s": "s2_0, s1_1 and s0_2 are the variance of a gate's level, its covariance with the slope, "
    "and the variance of the slope; larger numbers are higher moments.",
    "e": "e[..] is a mean that the algebra cannot open.",
}


def explain(statement: Term, *, real_variables: bool = False) -> str:
    """Text for a terminal. It shows the working, and plays no part in the verdict."""
    while isinstance(statement, Quantified) and statement.kind == "forall":
        statement = statement.body
    if not any(symbol.name in ("value", "p", "g", "x", "f") for symbol in t.symbols_of(statement)):
        return "The claim does not speak of a formula, so it has no cases."
    try:
        whole = t.conjunction(defined(statement), statement)
        every = list(cases(whole, real_variables=real_variables))
    except OutOfReach as error:
        return f"The cases cannot be shown: {error}."
    hypotheses = []
    while isinstance(statement, Apply) and statement.symbol is t.IMPLIES:
        hypothesis, statement = statement.arguments
        hypotheses.append(hypothesis)
    teacher = _Teacher(hypotheses, statement)
    lessons = [(case, outcome) for case in every if (outcome := teacher.outcome(case))]
    counts = Counter(outcome for _, outcome in lessons)
    # Where there are too many to show, a case that fails matters most and an excluded one least.
    shown = sorted(lessons, key=lambda lesson: _OUTCOMES.index(lesson[1]))[:_SHOWN]
    body = [
        "\n".join([_heading(at, case), *map(_indented, teacher.working(case, outcome))])
        for at, (case, outcome) in enumerate(lessons, 1)
        if (case, outcome) in shown
    ]
    legend = [
        text for key, text in _LEGEND.items() if re.search(rf"\b{key}[\d_]*\[", "".join(body))
    ]
    tally = "; ".join(f"{counts[outcome]} {outcome}" for outcome in _OUTCOMES if counts[outcome])
    hidden = f" The {_SHOWN} that say most are shown." if len(lessons) > _SHOWN else ""
    total = f"{len(lessons)} case{'s' * (len(lessons) != 1)}: {tally}.{hidden}"
    notes = "\n".join(fill(f"- {text}", _WIDTH, subsequent_indent="  ") for text in legend)
    return "\n\n".join(filter(None, [fill(_OPENING, _WIDTH), notes, *body, fill(total, _WIDTH)]))


_FAILS, _OPEN, _SOLVED, _ALGEBRA, _EXCLUDED = _OUTCOMES = (
    "false",
    "not settled on their own",
    "proved by z3",
    "closed by algebra",
    "excluded by the hypotheses",
)


class _Teacher:
    def __init__(self, hypotheses: list[Term], conclusion: Term) -> None:
        self.hypotheses, self.conclusion = hypotheses, conclusion
        self.scope = Scope(t.free_names(conclusion, *hypotheses))
        self.prover = CaseProver(FULL_WORK // 2)

    def outcome(self, case: Case) -> str | None:
        """None where variables that the claim takes to differ are one."""
        if (failed := self._failed_hypothesis(case)) is not None:
            about_names = all(part.sort is VARIABLE for part in t.parts_of(failed))
            return None if about_names and failed.free and _is(failed, t.UNEQUAL) else _EXCLUDED
        if case.conclusion is TRUE:
            return _ALGEBRA
        try:
            self.prover(case)
        except Unproved as unproved:
            return _FAILS if unproved.model is not None and is_exact(case) else _OPEN
        except (OutOfReach, OverBudget):
            return _OPEN
        return _SOLVED

    def working(self, case: Case, outcome: str) -> Iterator[str]:
        if outcome == _EXCLUDED:
            yield f"The hypothesis {show(self._failed_hypothesis(case) or FALSE)} fails here."
            return
        formula, evaluator = case.formula, Evaluator(case.formula, self.scope)
        yield f"f = {_spelt(formula, formula.link(formula.shape.root))}"
        sides = t.parts_of(self.conclusion) if _is(self.conclusion, *_RELATIONS) else ()
        numbers = [side for side in sides if is_numeric(side.sort) and side.free]
        for term in dict.fromkeys([*atoms_of(*self.hypotheses, self.conclusion), *numbers]):
            with suppress(Split, RingFull, OutOfReach):
                if not (isinstance(term, Apply) and term.symbol.name == "p"):
                    yield f"{show(term)} = {_quotient(formula, evaluator.number(term))}"
        left = _clipped(_plain(case.conclusion))
        if outcome == _ALGEBRA and _is(self.conclusion, t.EQUAL) and numbers:
            yield "The two sides agree."
        elif outcome == _ALGEBRA:
            yield "The claim follows from the shape and from the signs and sizes of the factors."
        elif case.conclusion is FALSE:
            yield self._why_false(evaluator)
        else:
            yield f"With the factors of known sign taken out, this is left: {left}"
            yield {
                _SOLVED: "z3 proves it from the limits on these numbers.",
                _FAILS: "z3 finds legal numbers for which it is false.",
                _OPEN: "z3 does not settle it from the limits on these numbers alone.",
            }[outcome]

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


_RELATIONS = (t.EQUAL, t.UNEQUAL, t.LESS, t.AT_MOST, t.GREATER, t.AT_LEAST)


def _is(term: Term, *symbols: t.Symbol) -> bool:
    return isinstance(term, Apply) and term.symbol in symbols


def _spelt(formula: GenericFormula, part: Block | Node) -> str:
    if isinstance(part, Node) and part.kind == "VAR":
        return f"x[{label(part)}]"
    if isinstance(part, Node) and part.kind == "MUL":
        return "*".join(_grouped(_spelt(formula, factor)) for factor in formula.factors(part))
    block = part if isinstance(part, Block) else formula.block("gate", part)
    summands = [
        f"{'w' if node.direct else 'v'}[{label(node)}]*"
        + (_grouped if node.kind == "LIN" else str)(_spelt(formula, node))
        for node in block.inputs
    ]
    return " + ".join([f"u[{block.label}]", *summands])


def _quotient(formula: GenericFormula, number: Quotient) -> str:
    top = _factored(formula, number.top)
    if number.bottom.is_one():
        return top
    return f"{_grouped(top)}/({_factored(formula, number.bottom)})"


def _factored(formula: GenericFormula, polynomial: Polynomial) -> str:
    if len(polynomial) > _MOST_TERMS:
        return f"(a polynomial of {len(polynomial):,} terms)"
    content, factors = polynomial.factor() if polynomial else (0, [])
    texts = []
    for factor, exponent in factors:
        # The last term is the simplest, and 1 - p reads better than p - 1.
        if factor.coeffs()[-1] < 0:
            factor, content = -factor, content * (-1) ** exponent
        texts += [_plain(formula.algebra.term(factor))] * exponent
    texts.sort(key=lambda text: (text.removeprefix("1 - ")[0] == "p", text.removeprefix("1 - ")))
    return _clipped(_product([str(content)] * (content != 1 or not texts) + texts))


def _product(factors: list[str]) -> str:
    if len(factors) == 1:
        return factors[0]
    for factor in list(factors):
        if factor in factors and f"sign({factor})" in factors:
            factors.remove(f"sign({factor})")
            factors[factors.index(factor)] = f"|{factor}|"
    powers = Counter(factor if factor[0] == "|" else _grouped(factor) for factor in factors)
    text = "*".join(factor + f"^{power}" * (power > 1) for factor, power in powers.items())
    return re.sub(r"^-1\*", "-", text)


def _plain(term: Term) -> str:
    """A term of the algebra, with its powers gathered and its positive summands first."""
    match term:
        case Name(name):
            return name
        case Apply(t.IF, (Apply(t.AT_LEAST, (inner, t.ZERO)), t.ONE, t.Number(-1))):
            return f"sign({_plain(inner)})"
        case Apply(t.TIMES, factors):
            return _product([*map(_plain, factors)])
        case Apply(t.ADD, summands):
            texts = sorted(map(_plain, summands), key=lambda text: text.startswith("-"))
            return " + ".join(texts).replace(" + -", " - ")
        case Apply(symbol, (left, right)) if symbol in _RELATIONS:
            return f"{_plain(left)} {symbol.name} {_plain(right)}"
        case Apply(t.AND | t.OR as symbol, parts) if parts:
            texts = [f"({_plain(p)})" if _is(p, t.AND, t.OR) else _plain(p) for p in parts]
            return f" {symbol.name} ".join(texts)
        case Apply(symbol, parts) if parts:
            return f"{symbol.name}({', '.join(map(_plain, parts))})"
    return show(term)


def _grouped(text: str) -> str:
    bare = text
    while (shorter := re.sub(r"\([^()]*\)", "", bare)) != bare:
        bare = shorter
    return f"({text})" if " + " in bare or " - " in bare else text


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]} ..."


def _heading(number: int, case: Case) -> str:
    return fill(f"Case {number}: {case_in_words(case)}", _WIDTH, subsequent_indent="      ")


def _indented(line: str) -> str:
    return fill(
        line, _WIDTH, initial_indent="  ", subsequent_indent="      ", break_long_words=False
    )
