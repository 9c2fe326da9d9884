"""Normal forms of numbers that come from truth values: polynomials in signs and in bits."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import expand, product_of
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.substitution import unfold
from rocheck.kernel.terms import FALSE, ONE, TRUE, Apply, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.sets import in_order, pieces_of
from rocheck.proof.cube.tables import MOST_ATOMS, atoms_of, cube, is_sign, table
from rocheck.proof.tactics.rewriting import Rewriter, age, by_lemma, equation, right_side
from rocheck.proof.tactics.ring import comparison
from rocheck.proof.tactics.sum_rules import indicator, written
from rocheck.proof.tactics.words import Words, lemma

_HALF = Number(Fraction(1, 2))


def point_count() -> Term:
    """How many points the cube has."""
    return Apply(t.POWER, Number(2), cube("inputs"))


def sign_facts(atoms: Sequence[Term]) -> list[Theorem]:
    """That these signs are 1 or -1, and what they say."""
    facts = []
    for atom in atoms:
        if cube.calls(atom, "u"):
            facts.append(lemma("parity.sign", *t.parts_of(atom)))
        elif cube.calls(atom, "sign_at", "holds"):
            facts.append(kernel.definition(cube("sign_at", *t.parts_of(atom))))
    return facts


def function_value(term: Term, _: Rewriter) -> Theorem | None:
    """A value or a coefficient of a function that is built from a condition, or by `pin`."""
    if not isinstance(term, Apply) or not cube.calls(term, "holds", "sign_at", "coefficient"):
        return None
    function, point = term.arguments
    if isinstance(function, Apply) and cube.calls(function, "pin"):
        written_out = Apply(term.symbol, unfold(function), point)
        return equation(term, written_out, unfolded=[function.symbol])
    # Within a sum over the points it stays whole, as the laws of its spectrum are known.
    is_one_value = not cube.calls(term, "coefficient") and not any(map(age, term.free))
    if is_one_value and (arguments := cube.arguments(function, "restrict")):
        same = lemma("restriction.values", *arguments, point)
        return same if cube.calls(term, "holds") else kernel.definition(term)
    if isinstance(function, Apply) and function.symbol.name == "majority":
        return _majority_value(term)
    if not (condition := cube.arguments(function, "tabulate")):
        return None
    if cube.calls(term, "coefficient"):
        return lemma("hat.boolean", function, point)
    if cube.calls(term, "sign_at"):
        return kernel.definition(term)
    return by_lemma(term, kernel.specialize(lemma("function.tabulate", *condition), (point,)))


def _majority_value(term: Apply) -> Theorem | None:
    function, point = term.arguments
    if not Words("majority").calls(function, "majority") or cube.calls(term, "coefficient"):
        return None
    is_sign = cube.calls(term, "sign_at")
    return kernel.definition(term) if is_sign else lemma("majority.values", point)


def plain_condition(term: Term, _: Rewriter) -> Theorem | None:
    """A compound statement that is constant, or that comes to one of its atoms."""
    atoms = atoms_of(term) if term.sort is BOOL else None
    if atoms is None or atoms == [term] or len(atoms) > MOST_ATOMS or term in (TRUE, FALSE):
        return None
    statements = [atom for atom in atoms if atom.sort is BOOL]
    values = table(term, atoms)
    for better in (TRUE, FALSE, *statements, *(Apply(t.NOT, atom) for atom in statements)):
        if table(better, atoms) == values:
            return None if better is term else equation(term, better, *sign_facts(atoms))
    return None


def cancelled_sides(term: Term, _: Rewriter) -> Theorem | None:
    """A comparison that depends only on bits, once what both its sides have is taken away."""
    found = comparison(term) if term.sort is BOOL and atoms_of(term) == [term] else None
    if found is None or atoms_of(better := found.term()) == [better]:
        return None
    return equation(term, better, by=("arithmetic",))


def interpolated(term: Term, _: Rewriter) -> Theorem | None:
    """A choice, a size or an extreme among bits and signs, as a polynomial in them."""
    if not isinstance(term, Apply) or term.symbol not in (t.IF, t.ABS, t.MIN, t.MAX):
        return None
    atoms = atoms_of(term) if is_numeric(term.sort) else None
    if atoms is None or len(atoms) > MOST_ATOMS:
        return None
    if atoms == [indicated(term)] and not cube.calls(atoms[0], "holds"):
        return None
    summands = []
    for bits, value in table(term, atoms).items():
        flags = (_flag(atom, bit) for atom, bit in zip(atoms, bits, strict=True))
        summands.append(product_of((Number(value), *flags)))
    better = written(expand(Apply(t.ADD, t.ZERO, *summands)))
    return equation(term, better, *sign_facts(atoms), by=("arithmetic", "logic"))


def size_of_product(term: Term, _: Rewriter) -> Theorem | None:
    """A size ignores the signs among its factors, and its indicators go outside."""
    if not isinstance(term, Apply) or term.symbol is not t.ABS:
        return None
    factors = _all_factors(term.arguments[0])
    signs, flags = [*filter(is_sign, factors)], [*filter(indicated, factors)]
    rest = [factor for factor in factors if factor not in (*signs, *flags)]
    if len(rest) == len(factors):
        return None
    better = product_of((*flags, Apply(t.ABS, product_of(rest))))
    return equation(term, better, *sign_facts(signs), by=("arithmetic",))


def _all_factors(term: Term) -> list[Term]:
    is_product = isinstance(term, Apply) and term.symbol is t.TIMES
    return [f for part in t.parts_of(term) for f in _all_factors(part)] if is_product else [term]


def _flag(atom: Term, bit: bool) -> Term:
    """1 where the atom has this bit, and else 0."""
    if cube.calls(atom, "holds"):
        atom = cube("sign_at", *t.parts_of(atom))
    if is_sign(atom):
        return Apply(t.TIMES, _HALF, Apply(t.ADD, ONE, Apply(t.NEGATE, atom) if bit else atom))
    return indicator(atom) if bit else Apply(t.ADD, ONE, Apply(t.NEGATE, indicator(atom)))


def cancelling(one: Term, other: Term) -> Theorem | None:
    """A sign's square is 1, and the points' masses add up to 1."""
    if one is other and is_sign(one):
        return equation(Apply(t.TIMES, one, one), ONE, *sign_facts([one]), by=("arithmetic",))
    if {one, other} == {point_count(), cube("point_mass")}:
        return equation(Apply(t.TIMES, one, other), ONE, lemma("cube.points"), by=("arithmetic",))
    return None


def power_of_two(term: Term, _: Rewriter) -> Theorem | None:
    """Powers of 2 that count points are written with 2^inputs and its inverse, `point_mass`."""
    mass, inputs = cube("point_mass"), cube("inputs")
    match term:
        case Apply(t.DIVIDE, (top, bottom)) if len(divisor := expand(bottom)) == 1:
            ((factors, size),) = divisor.items()
            if factors and {*factors} <= {point_count(), mass}:
                inverses = (point_count() if factor is mass else mass for factor in factors)
                better = product_of((Number(1 / size), *inverses, top))
                return equation(term, better, lemma("cube.points"), by=("arithmetic",))
        case Apply(t.POWER, (Number(base), exponent)) if term is not point_count():
            parts = dict(expand(exponent))
            times, offset = parts.pop((inputs,), 0), parts.pop((), Fraction(0))
            growth = base ** int(times) if base > 0 and times.denominator == 1 else Fraction(0)
            by_growth: dict[Fraction | int, list[Term]] = {
                2: [point_count()],
                4: [point_count()] * 2,
                _HALF.value: [mass],
            }
            if not parts and offset.denominator == 1 and growth in by_growth:
                better = product_of((Number(base ** int(offset)), *by_growth[growth]))
                return equation(term, better, lemma("cube.powers", Number(offset)))
    return None


def parity_form(term: Term, _: Rewriter) -> Theorem | None:
    """A parity is a product of parities of single pieces, with the innermost index second."""
    if not (sets := cube.arguments(term, "u")):
        return None
    for one, other in (sets, sets[::-1]):
        if cube.calls(one, "shift"):
            rule = lemma("parity.shift", *t.parts_of(one), other)
        elif cube.calls(one, "singleton"):
            rule = lemma("parity.singleton", *t.parts_of(one), other)
        elif not pieces_of(one):
            rule = lemma("parity.empty", other)
        else:
            continue
        return equation(term, right_side(rule), rule, lemma("fourier.symmetric", *sets))
    if sets[0] is sets[1] or in_order(sets) == list(reversed(sets)):
        return None
    return lemma("fourier.symmetric", *sets)


def power_of_minus_one(term: Term, _: Rewriter) -> Theorem | None:
    """-1 to the size of a named set, or of a shift, is the parity of all inputs."""
    match term:
        case Apply(t.POWER, (Number(-1), Apply(_, (whole,)) as size)) if cube.calls(size, "card"):
            if not cube.calls(whole, "subset"):
                parity = cube("u", cube("all_inputs"), whole)
                return equation(term, parity, lemma("parity.full", whole))
        case Apply(t.POWER, (Number(-1) as base, Apply(t.ADD) as exponent)):
            sizes = [part for part in exponent.arguments if cube.calls(part, "card")]
            rest = [part for part in exponent.arguments if part not in sizes[:1]]
            if sizes and len(rest) == 1 and _is_natural(rest[0]):
                powers = (Apply(t.POWER, base, part) for part in (sizes[0], rest[0]))
                rule = lemma("power.add", base, sizes[0], rest[0])
                signs = [lemma("cube.sizes", *t.parts_of(size)) for size in sizes]
                return equation(term, Apply(t.TIMES, *powers), rule, *signs)
    return None


def _is_natural(term: Term) -> bool:
    is_number = isinstance(term, Number) and term.value.denominator == 1 and term.value > 0
    return is_number or cube.calls(term, "card")
