"""Square away the roots of sums, as in Minkowski's inequality and the bound on a correlation."""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.sorts import REAL
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import ZERO, Apply, Name, Term
from rocheck.kernel.theorems import Theorem
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import totals_in
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.portfolio import Portfolio
from rocheck.proof.tactics.ring import Poly, atom, comparison, is_builtin
from rocheck.proof.tactics.steps import chained, discharged, supposed

_SQUARINGS = 2


def by_squaring(bench: Bench, facts: Facts) -> Theorem | None:
    """What is left has no root, and is proved from `facts`."""
    portfolio, wanted = bench.portfolio, comparison(bench.plain(bench.goal))
    roots = list(filter(_is_root, wanted.gap.atoms)) if wanted else []
    if not wanted or wanted.relation is not t.AT_LEAST or not totals_in(roots):
        return None
    if not (gaps := _squarings(wanted.gap)):
        return None
    if portfolio.examples.refute(rest := _unsigned(gaps[-1].term()), supposed(facts.active)):
        return None
    if not (theorem := _step_back(wanted.gap, roots, portfolio)):
        return None
    signs = [(_unsigned(*t.parts_of(root)), bench.facts) for root in roots]
    signs += [(_unsigned(scale), bench.facts) for scale in _scales(wanted.gap)]
    nothing = Facts(unfolded=facts.unfolded)
    for goal, known in (*signs, (rest, facts)):
        premise = t.parts_of(theorem.statement)[0]
        shown = portfolio.guess(goal, known, ["induction"], share=2)
        if not (shown := shown and portfolio.briefly(premise, nothing.plus(shown))):
            return None
        theorem = kernel.modus_ponens(theorem, shown)
    return portfolio.briefly(bench.goal, nothing.plus(theorem))


def _unsigned(term: Term) -> Term:
    return Apply(t.AT_LEAST, term, ZERO)


def _squarings(gap: Poly) -> list[Poly]:
    """The gap, then the square of its added roots less that of the other side, and so on.

    The last has no root. There are none if that is not reached.
    """
    gaps = [gap]
    while len(gaps) <= _SQUARINGS and (larger := _added_roots(gaps[-1])):
        smaller = larger - gaps[-1]
        gaps.append(larger * larger - smaller * smaller)
    return [] if any(map(_is_root, gaps[-1].atoms)) else gaps


def _added_roots(gap: Poly) -> Poly:
    return Poly.of(
        (monomial, coefficient)
        for monomial, coefficient in gap.terms
        if coefficient > 0 and any(_is_root(part) for part, _ in monomial)
    )


def _scales(gap: Poly) -> list[Term]:
    """What multiplies the added roots, apart from numbers."""
    return [part for part in _added_roots(gap).atoms if not _is_root(part)]


def _is_root(term: Term) -> bool:
    return is_builtin(term, "sqrt")


def _step_back(gap: Poly, roots: Sequence[Term], portfolio: Portfolio) -> Theorem | None:
    """That the gap is not negative, given each root's law and the same of the squared gap.

    The solver sees this only if the roots, their squares and the other terms are plain names.
    """
    values: dict[Name, Term] = {}
    if rest := gap.by(roots.__contains__).get(()):
        values[name := Name("rest", REAL)] = rest.term()
        gap += atom(name) - rest
    laws, squares = list[Term](), dict[Name, Term]()
    named_roots, plain = dict[Term, Poly](), dict[Term, Poly]()
    for at, root in enumerate(roots):
        assert isinstance(root, Apply)
        name, square = Name(f"root {at}", REAL), Name(f"square {at}", REAL)
        values |= {name: root, square: root.arguments[0]}
        squares[square] = Apply(t.TIMES, name, name)
        laws.append(Apply(t.AND, _unsigned(name), Apply(t.EQUAL, square, squares[square])))
        named_roots[root] = atom(named := Apply(root.symbol, square))
        plain[named] = atom(name)
    if not (gaps := _squarings(gap.replaced(named_roots))):
        return None
    scales = [_unsigned(scale) for scale in _scales(gaps[0])]
    premises = [*laws, *scales, _unsigned(gaps[-1].term())]
    signs, equations = zip(*(kernel.split(kernel.assume(law)) for law in laws), strict=True)
    in_roots = substitute(premises[-1], squares)
    known = Facts().plus(*signs, *map(kernel.assume, scales))
    shown = kernel.replace_equals(in_roots, kernel.assume(premises[-1]), equations)
    for earlier in reversed(gaps[:-1]):
        larger = _added_roots(earlier)
        both = (side.replaced(plain).term() for side in (larger, larger - earlier))
        sides = tuple(substitute(side, squares) for side in both)
        if not (step := _by_squares(sides, shown, known, portfolio)):
            return None
        shown = step
    general = kernel.generalize(tuple(values), discharged(premises, shown))
    return kernel.specialize(general, tuple(values.values()))


def _by_squares(
    sides: tuple[Term, ...], squared: Theorem, known: Facts, portfolio: Portfolio
) -> Theorem | None:
    """That the first side is at least the second, where `squared` says so of their squares."""
    a, b = names = Name("larger", REAL), Name("smaller", REAL)
    squares = Apply(t.AT_LEAST, Apply(t.TIMES, a, a), Apply(t.TIMES, b, b))
    law = chained([_unsigned(a), squares], Apply(t.AT_LEAST, a, b))
    theorem = portfolio.briefly(law, Facts(), "arithmetic")
    theorem = theorem and kernel.specialize(kernel.generalize(names, theorem), sides)
    for facts in (known, known.plus(squared)):
        premise = theorem and portfolio.briefly(
            t.parts_of(theorem.statement)[0], facts, "arithmetic"
        )
        theorem = theorem and premise and kernel.modus_ponens(theorem, premise)
    return theorem
