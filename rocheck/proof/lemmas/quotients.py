"""Write binomial coefficients as quotients of factorials, and cancel these."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import ONE, Apply, Function, Name, Term
from rocheck.kernel.theorems import KernelError, Theorem
from rocheck.proof.sums.domains import builtin
from rocheck.proof.sums.plainer import plus
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.grounding import about_integers, relieved
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.rewriting import replaced
from rocheck.proof.tactics.ring import is_builtin, poly
from rocheck.proof.tactics.steps import restated
from rocheck.proof.tactics.sum_rules import term_by_term
from rocheck.proof.tactics.words import lemma

_INDEX = Name("t", INT)
_ITSELF = simplify(Function((_INDEX,), _INDEX, REAL))
_MOST_FACTORS = 4
"""By how many factors two factorials may differ, for one to be written by the other."""


def factorial(n: Term) -> Term:
    return simplify(Apply(builtin("product_range"), ONE, n, _ITSELF))


def by_factorials(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """An identity between products of binomial coefficients and factorials."""
    plain = simplify(goal, facts.unfolded)
    if not (isinstance(plain, Apply) and plain.symbol is t.EQUAL and _binomials([plain])):
        return None
    if any(is_builtin(part, "sum_range") for part in t.subterms(plain)):
        return None
    return restated(_identity(plain, facts, portfolio), goal, facts)


def central_ratios(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """A coefficient such as binomial(2*n, n), from a known one that is beyond Pascal's rule."""
    known = _binomials([simplify(fact.statement, facts.unfolded) for fact in facts.active])
    for entry in _binomials([goal]):
        for other in known:
            pairs = list(zip(_sizes(entry), _sizes(other), strict=True))
            steps = [int((poly(new) - poly(old)).value or 0) for new, old in pairs]
            if min(steps) > 0 and steps[0] <= _MOST_FACTORS:
                top, *below = (
                    _rising(old, step) for (_, old), step in zip(pairs, steps, strict=True)
                )
                value = Apply(t.DIVIDE, Apply(t.TIMES, top, other), Apply(t.TIMES, *below))
                yield from filter(None, [_identity(Apply(t.EQUAL, entry, value), facts, portfolio)])
                break


def _binomials(terms: Sequence[Term]) -> list[Term]:
    return [p for p in t.subterms(*terms) if is_builtin(p, "binomial") and not bound_names(p)]


def _sizes(entry: Term) -> tuple[Term, Term, Term]:
    row, place = t.parts_of(entry)
    return row, place, plus(row, Apply(t.NEGATE, place))


def _rising(start: Term, count: int) -> Term:
    return Apply(t.TIMES, ONE, *(plus(start, step + 1) for step in range(count)))


def _identity(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """The algebra is checked first, as it costs nothing."""
    entries = {entry: _quotient(entry) for entry in _binomials([goal])}
    written = replaced(goal, entries)
    sizes = [t.parts_of(p)[1] for p in t.subterms(written) if _is_factorial(p)]
    lowest = {size: _lowest(size, sizes) for size in sizes}
    values = {factorial(size): _from(*low) for size, low in lowest.items() if low[0] is not size}
    try:
        shown = kernel.identity(*t.parts_of(replaced(written, values)))
    except (KernelError, ZeroDivisionError):
        return None
    integers = about_integers(facts)
    signs = Facts().plus(*filter(None, (_positive(size) for size in sizes)))
    reasons: list[Theorem | None] = []
    for entry, value in entries.items():
        law = relieved(lemma("binomial.factorials", *t.parts_of(entry)), integers, portfolio)
        reasons.append(
            portfolio.briefly(Apply(t.EQUAL, entry, value), signs.plus(law), "arithmetic")
        )
    for size, (base, count) in lowest.items():
        if base is not size:
            ends = (plus(base, up + 1) for up in range(count))
            steps = (lemma("range.product", ONE, end, _ITSELF) for end in ends)
            equation = Apply(t.EQUAL, factorial(size), values[factorial(size)])
            reasons.append(portfolio.briefly(equation, integers.plus(*steps)))
    while isinstance(shown.statement, Apply) and shown.statement.symbol is t.IMPLIES:
        if not (
            nonzero := portfolio.briefly(shown.statement.arguments[0], facts.plus(*signs.active))
        ):
            return None
        shown = kernel.modus_ponens(shown, nonzero)
    equations = list(filter(None, reasons))
    if len(equations) < len(reasons):
        return None
    return kernel.replace_equals(goal, kernel.replace_equals(written, shown, equations), equations)


def _quotient(entry: Term) -> Term:
    top, *below = map(factorial, _sizes(entry))
    return Apply(t.DIVIDE, top, Apply(t.TIMES, *below))


def _is_factorial(term: Term) -> bool:
    return is_builtin(term, "product_range") and t.parts_of(term)[::2] == (ONE, _ITSELF)


def _lowest(size: Term, sizes: Sequence[Term]) -> tuple[Term, int]:
    """The least size that is a few less than this one, or equal to it, and the difference."""
    gaps = ((other, (poly(size) - poly(other)).value) for other in sizes)
    near = [(other, int(gap)) for other, gap in gaps if gap is not None and gap <= _MOST_FACTORS]
    return max(near, key=lambda pair: pair[1])


def _from(base: Term, count: int) -> Term:
    return Apply(t.TIMES, factorial(base), _rising(base, count))


def _positive(size: Term) -> Theorem | None:
    return term_by_term(
        lemma("range.product-positive", ONE, size, _ITSELF), Name("any factor", INT)
    )
