"""The cut-off's algebra as terms that a person would write. It plays no part in a verdict."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import cast

from rocheck.kernel import terms as t
from rocheck.kernel.cutoff.algebra import Polynomial, Quotient
from rocheck.kernel.cutoff.generic import Block, GenericFormula
from rocheck.kernel.cutoff.shapes import Node, label
from rocheck.kernel.polynomials import product_of
from rocheck.kernel.sorts import REAL
from rocheck.kernel.terms import Apply, Kind, Name, Number, Symbol, Term
from rocheck.language.printing import show
from rocheck.proof.moments.vocabulary import applies

_MOST_TERMS = 60
_UNNAMED = "·"


def _function(name: str, latex: str = "") -> Symbol:
    return Symbol(name, Kind.BUILTIN, (Name("y", REAL),), REAL, latex=latex)


_SIGN, _MEAN = _function("sign"), _function("mean_of", r"\mathbb{E}[#1]")


class Readable:
    """For one case. The cut-off's numbered names give way to what they stand for."""

    def __init__(self, formula: GenericFormula) -> None:
        self._formula = formula

    def whole_formula(self) -> Term:
        return self._spelt(self._formula.link(self._formula.shape.root))

    def quotient(self, number: Quotient) -> Term | None:
        """Factored. None if it is too long to be of use."""
        if max(len(number.top), len(number.bottom)) > _MOST_TERMS:
            return None
        top, bottom = self._factored(number.top), self._factored(number.bottom)
        return top if number.bottom.is_one() else Apply(t.DIVIDE, top, bottom)

    def tidied(self, term: Term) -> Term:
        """With its powers gathered, and its positive summands first."""
        match term:
            case Name():
                return self._meaning(term)
            case Apply(t.IF, (Apply(t.AT_LEAST, (inner, t.ZERO)), t.ONE, Number(-1))):
                return Apply(_SIGN, self.tidied(inner))
            case Apply(t.TIMES, factors):
                return _gathered([*map(self.tidied, factors)])
            case Apply(t.ADD, summands):
                return Apply(t.ADD, *sorted(map(self.tidied, summands), key=_is_negative))
            case Apply(_, parts):
                return t.with_parts(term, [*map(self.tidied, parts)])
        return term

    def _meaning(self, name: Name) -> Term:
        if "[" not in name.name:
            return name
        key = next((key for key, known in self._formula.names.items() if known is name), None)
        match name.name.partition("[")[0], key:
            case "", _:  # a name that a quantifier of the claim binds
                return Name(name.name.partition("]")[2], name.sort)
            case "t", (Name() as function, *arguments):
                listed = (
                    label(a) if isinstance(a, Node) else show(cast(Term, a)) for a in arguments
                )
                return _named(f"{function.name}[{','.join(listed)}]")
            case "t", Apply() | t.Call() | t.Quantified() as term:
                return term
            case "e", (_, tuple() as factors):
                return Apply(_MEAN, self.tidied(product_of([*factors])))
            case "height" | "bias" as word, (_, Node() as node):
                return _named(f"{word}[{label(node)}]")
        return _named(name.name)

    def _spelt(self, part: Block | Node) -> Term:
        formula = self._formula
        if isinstance(part, Node) and part.kind == "VAR":
            return _named(f"x[{label(part)}]")
        if isinstance(part, Node) and part.kind == "MUL":
            return _flat([self._spelt(factor) for factor in formula.factors(part)])
        block = part if isinstance(part, Block) else formula.block("gate", part)
        summands = [
            _flat([_named(f"{'w' if node.direct else 'v'}[{label(node)}]"), self._spelt(node)])
            for node in block.inputs
        ]
        constant = _named(f"u[{block.label}]")
        return Apply(t.ADD, constant, *summands) if summands else constant

    def _factored(self, polynomial: Polynomial) -> Term:
        content, factors = polynomial.factor() if polynomial else (0, [])
        terms = []
        for factor, exponent in factors:
            # The last term is the simplest, and 1 - p reads better than p - 1.
            if factor.coeffs()[-1] < 0:
                factor, content = -factor, content * (-1) ** exponent
            terms += [self.tidied(self._formula.algebra.term(factor))] * exponent
        return _gathered([Number(Fraction(str(content))), *sorted(terms, key=_order)])


def _named(spelling: str) -> Name:
    return Name(spelling.replace(_UNNAMED, "z"), REAL)


def _order(factor: Term) -> tuple[bool, str]:
    """Puts p and 1 - p side by side, after the other factors."""
    text = show(factor).removeprefix("1 - ")
    return text.startswith("p"), text


def _factors(terms: Sequence[Term]) -> list[Term]:
    nested = (t.parts_of(term) if applies(term, t.TIMES) else (term,) for term in terms)
    return [factor for factors in nested for factor in factors]


def _flat(terms: Sequence[Term]) -> Term:
    return product_of(_factors(terms))


def _gathered(terms: Sequence[Term]) -> Term:
    factors = _factors(terms)
    number = Fraction(prod(factor.value for factor in factors if isinstance(factor, Number)))
    factors = [factor for factor in factors if not isinstance(factor, Number)]
    for sign in [factor for factor in factors if applies(factor, _SIGN)]:
        if (inner := t.parts_of(sign)[0]) in factors:
            factors.remove(sign)
            factors[factors.index(inner)] = Apply(t.ABS, inner)
    powers = [
        Apply(t.POWER, factor, Number(count)) if count > 1 else factor
        for factor, count in Counter(factors).items()
    ]
    size = product_of(powers if abs(number) == 1 else [Number(max(number, -number)), *powers])
    return Apply(t.NEGATE, size) if number < 0 else size


def _is_negative(term: Term) -> bool:
    return applies(term, t.NEGATE) or (isinstance(term, Number) and term.value < 0)
