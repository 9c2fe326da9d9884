"""Write binomial coefficients as quotients of factorials, and cancel factorials and powers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import INT, REAL
from rocheck.kernel.terms import ONE, ZERO, Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import KernelError, Theorem
from rocheck.proof.lemmas.binomials import as_polynomial, binomial_values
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
_MOST_FACTORS = 6
"""By how many factors two factorials or powers may differ, for one to be written by the other."""


def factorial(n: Term) -> Term:
    return simplify(Apply(builtin("product_range"), ONE, n, _ITSELF))


def by_factorials(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """An identity between products of binomial coefficients, factorials and powers."""
    plain = simplify(goal, facts.unfolded)
    if not (isinstance(plain, Apply) and plain.symbol is t.EQUAL and _binomials([plain])):
        return None
    return restated(by_cancelling(plain, facts, portfolio), goal, facts)


def binomial_ratios(goal: Term, facts: Facts, portfolio: Portfolio) -> Iterator[Theorem]:
    """A coefficient such as binomial(2*n, n), from a known one, where Pascal's rule is no help."""
    known = _binomials([simplify(fact.statement, facts.unfolded) for fact in facts.active[::-1]])
    parts = t.subterms(goal)
    has_sum, has_product = (
        any(is_builtin(part, name) for part in parts) for name in ("sum_range", "product_range")
    )
    is_equation = isinstance(goal, Apply) and goal.symbol is t.EQUAL
    multiplies = has_product or not (has_sum or is_equation)
    for entry in _binomials([goal]):
        if ZERO in _sizes(entry):
            edge = about_integers(facts).plus(lemma("binomial.edges", *t.parts_of(entry)))
            yield from filter(None, [portfolio.briefly(Apply(t.EQUAL, entry, ONE), edge)])
            continue
        for other in (other for other in known if other not in parts):
            pairs = list(zip(_sizes(entry), _sizes(other), strict=True))
            gaps = [(_gap(new, old), _gap(old, new)) for new, old in pairs]
            if all(max(gap) >= 0 if multiplies else gap[0] > 0 for gap in gaps):
                top, *below = (
                    Apply(t.DIVIDE, _rising(old, up), _rising(new, down))
                    for (new, old), (up, down) in zip(pairs, gaps, strict=True)
                )
                value = Apply(t.DIVIDE, Apply(t.TIMES, top, other), Apply(t.TIMES, *below))
                ratio = by_cancelling(Apply(t.EQUAL, entry, value), facts, portfolio)
                yield from filter(None, [ratio])
                break


def in_like_factors(term: Term) -> Term:
    """A simplified term as a quotient of polynomials in as few factorials and powers as can be."""
    written = replaced(term, _quotients(term))
    return replaced(written, {part: _from(part, *low) for part, low in _lower(written).items()})


def by_cancelling(goal: Term, facts: Facts, portfolio: Portfolio) -> Theorem | None:
    """An equation. The algebra is checked first, as it costs nothing."""
    try:
        shown = kernel.identity(*t.parts_of(in_like_factors(goal)))
    except (KernelError, ZeroDivisionError):
        return None
    written = replaced(goal, entries := _quotients(goal))
    integers, sizes = about_integers(facts), [*map(_size, filter(is_factorial, _products(written)))]
    signs = Facts().plus(*filter(None, map(_positive, sizes)))
    equations = []
    for entry, value in entries.items():
        if as_polynomial(entry):
            equations.append(next(binomial_values([entry], facts, portfolio), None))
        else:
            law = relieved(lemma("binomial.factorials", *t.parts_of(entry)), integers, portfolio)
            equation = Apply(t.EQUAL, entry, value)
            equations.append(portfolio.briefly(equation, signs.plus(law), "arithmetic"))
        if not equations[-1]:
            return None
    for part, (low, count) in _lower(written).items():
        steps = [_last_factor(part, plus(low, up)) for up in range(int(low is not ZERO), count + 1)]
        equation = Apply(t.EQUAL, part, _from(part, low, count))
        equations.append(portfolio.briefly(equation, integers.plus(*steps)))
    while isinstance(shown.statement, Apply) and shown.statement.symbol is t.IMPLIES:
        nonzero = portfolio.briefly(shown.statement.arguments[0], facts.plus(*signs.active))
        if not nonzero:
            return None
        shown = kernel.modus_ponens(shown, nonzero)
    if len(proved := list(filter(None, equations))) < len(equations):
        return None
    return kernel.replace_equals(goal, kernel.replace_equals(written, shown, proved), proved)


def _binomials(terms: Sequence[Term]) -> list[Term]:
    return [p for p in t.subterms(*terms) if is_builtin(p, "binomial") and not bound_names(p)]


def _sizes(entry: Term) -> tuple[Term, Term, Term]:
    row, place = t.parts_of(entry)
    return row, place, plus(row, Apply(t.NEGATE, place))


def _quotients(term: Term) -> dict[Term, Term]:
    return {entry: as_polynomial(entry) or _quotient(entry) for entry in _binomials([term])}


def _quotient(entry: Term) -> Term:
    top, *below = map(factorial, _sizes(entry))
    return Apply(t.DIVIDE, top, Apply(t.TIMES, *below))


def is_factorial(term: Term) -> bool:
    return is_builtin(term, "product_range") and t.parts_of(term)[::2] == (ONE, _ITSELF)


def _is_power(term: Term) -> bool:
    if not isinstance(term, Apply) or term.symbol is not t.POWER:
        return False
    return term.arguments[1].sort is INT and not isinstance(term.arguments[1], Number)


def _products(term: Term) -> list[Term]:
    parts = (part for part in t.subterms(term) if not bound_names(part))
    return [part for part in parts if is_factorial(part) or _is_power(part)]


def _size(part: Term) -> Term:
    """How many factors a factorial or a power has."""
    return t.parts_of(part)[1]


def _gap(size: Term, other: Term) -> int:
    """How much larger it is, if by only a few, and else -1."""
    gap = (poly(size) - poly(other)).value
    return int(gap) if gap is not None and 0 <= gap <= _MOST_FACTORS else -1


def _lower(term: Term) -> dict[Term, tuple[Term, int]]:
    """For each factorial and power, the size of the least of its kind, and how far that is."""
    parts = _products(term)
    found = {}
    for part in parts:
        kind = _is_power(part), t.parts_of(part)[0]
        sizes = [
            _size(other) for other in parts if (_is_power(other), t.parts_of(other)[0]) == kind
        ]
        count, low = max(
            ((_gap(_size(part), size), size) for size in [ZERO, *sizes]), key=lambda pair: pair[0]
        )
        if low is ZERO or low is not _size(part):
            found[part] = low, count
    return found


def _from(part: Term, low: Term, count: int) -> Term:
    if _is_power(part):
        base = t.parts_of(part)[0]
        return Apply(t.TIMES, Apply(t.POWER, base, low), *[base] * count)
    return Apply(t.TIMES, ONE if low is ZERO else factorial(low), _rising(low, count))


def _last_factor(part: Term, size: Term) -> Theorem:
    if _is_power(part):
        return lemma("number.power", t.parts_of(part)[0], size)
    return lemma("range.product", ONE, size, _ITSELF)


def _rising(start: Term, count: int) -> Term:
    return Apply(t.TIMES, ONE, *(plus(start, step + 1) for step in range(count)))


def _positive(size: Term) -> Theorem | None:
    rule = lemma("range.product-positive", ONE, size, _ITSELF)
    return term_by_term(rule, Name("any factor", INT))
