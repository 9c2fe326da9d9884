"""Write the terms of sums in one way, so that like sums are seen to be multiples of each other."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import is_sum
from rocheck.kernel.terms import ONE, ZERO, Apply, Number, Term
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, builtin, domain_of, is_algebraic, is_count, is_total
from rocheck.proof.sums.plainer import make_plainer, record
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import replaced
from rocheck.proof.tactics.ring import (
    Poly,
    atom,
    comparison,
    is_builtin,
    is_indicator,
    mentions,
    poly,
)
from rocheck.proof.tactics.steps import put_for

_FUNCTIONS = ("exp", "ln", "log", "sqrt")
_DEGREE = 8


def respell(bench: Bench) -> None:
    for total in filter(is_sum, bench.totals()):
        domain, summand = domain_of(total), bench.summand(total)
        for rule in (
            _inner_sums,
            _conjunctions,
            _plain_conditions,
            _complements,
            _two_valued,
            _like_others,
            _plain_powers,
            _constants_out,
            _unguarded,
        ):
            other = summand.replaced(rule(bench, total))
            same = bench.same(domain, summand, other).theorem if other != summand else None
            if record(bench, total, same):
                break


def _inner_sums(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Counts, and sums that treat one member apart or have a compound condition."""
    domain, values = domain_of(total), dict[Term, Poly]()
    for part in filter(is_total, bench.summand(total).atoms):
        if is_count(part) or any(map(_is_compound_or_at_point, t.subterms(part))):
            inner = bench.within(domain, Apply(t.EQUAL, part, ZERO))
            for step in (make_plainer, respell, make_plainer):
                step(inner)
            if part in inner.rewrites:
                bench.learn_inside(domain, *inner.facts.active)
                values[part] = inner.read(part)
    return values


def _is_compound_or_at_point(part: Term) -> bool:
    match part:
        case Apply(t.EQUAL | t.UNEQUAL, (t.Name(), t.Name())):
            return True
    return is_indicator(part) and len(t.conjuncts(t.parts_of(part)[0])) > 1


def _conjunctions(bench: Bench, total: Term) -> dict[Term, Poly]:
    """[c and d] as [c]*[d], where c does not depend on the index, or another sum has that."""
    index, values = bench.index(domain_of(total)), dict[Term, Poly]()
    for flag in filter(is_indicator, bench.summand(total).atoms):
        parts = t.conjuncts(t.parts_of(flag)[0])
        if fixed := [part for part in parts if index not in part.free]:
            sides = (fixed, [part for part in parts if part not in fixed])
            flags = (Apply(t.IF, t.conjunction(*side), ONE, ZERO) for side in sides)
            values[flag] = poly(bench.plain(Apply(t.TIMES, *flags)))
        elif len(each := [Apply(t.IF, part, ONE, ZERO) for part in parts]) > 1:
            others = (bench.summand(other).atoms for other in bench.sums(domain_of(total)))
            if any(set(each) <= set(atoms) for atoms in others):
                values[flag] = poly(Apply(t.TIMES, *each))
    return values


def _plain_conditions(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Such as ln(a) <= ln(b) as a <= b."""
    values: dict[Term, Poly] = {}
    for flag in filter(is_indicator, bench.summand(total).atoms):
        match t.parts_of(flag)[0]:
            case Apply(relation, (Apply(one, (a,)) as side, Apply(other, (b,)))) if one is other:
                if is_builtin(side, *_FUNCTIONS):
                    values[flag] = atom(Apply(t.IF, Apply(relation, a, b), ONE, ZERO))
    return values


def _complements(bench: Bench, total: Term) -> dict[Term, Poly]:
    """[not c] as 1 - [c], where another sum has [c]."""
    others = (bench.summand(other) for other in bench.sums(domain_of(total)))
    flags = {t.parts_of(f)[0]: f for summand in others for f in summand.atoms if is_indicator(f)}
    values: dict[Term, Poly] = {}
    for flag in filter(is_indicator, bench.summand(total).atoms):
        match t.parts_of(flag)[0]:
            case Apply(t.NOT, (event,)) if event in flags:
                values[flag] = poly(ONE) - atom(flags[event])
    return values


def _two_valued(bench: Bench, total: Term) -> dict[Term, Poly]:
    """A function of signs or bits, such as exp(-a*y*h), by its values on and off an event."""
    domain = domain_of(total)
    index, values = bench.index(domain), dict[Term, Poly]()
    summands = [bench.summand(other) for other in bench.sums(domain)]
    flags = [part for summand in summands for part in summand.atoms if is_indicator(part)]
    for part in bench.summand(total).atoms:
        if index not in part.free or is_total(part) or is_algebraic(part):
            continue
        if choice := next((p for p in t.subterms(part) if _is_choice(p, index)), None):
            condition = t.parts_of(choice)[0]
            on, off = (bench.read(put_for(part, condition, truth)) for truth in (t.TRUE, t.FALSE))
            values[part] = off + atom(Apply(t.IF, condition, ONE, ZERO)) * (on - off)
        elif found := next(filter(None, (_by_flag(bench, domain, part, f) for f in flags)), None):
            values[part] = found
    return values


def _is_choice(part: Term, index: t.Name) -> bool:
    is_if = isinstance(part, Apply) and part.symbol is t.IF
    return is_if and index in t.parts_of(part)[0].free and not bound_names(part)


def _by_flag(bench: Bench, domain: Domain, part: Term, flag: Term) -> Poly | None:
    index, condition = bench.index(domain), t.parts_of(flag)[0]
    calls = [p for p in t.subterms(part) if isinstance(p, t.Call) and index in p.free]
    if not 0 < len(calls) <= 2 or not all(call in t.subterms(condition) for call in calls):
        return None
    pairs = [_pair_of_values(bench, domain, call) for call in calls]
    found: dict[bool, Term] = {}
    for chosen in product(*pairs):
        there = dict[Term, Term](zip(calls, chosen, strict=True))
        truth = _truth(bench.plain(replaced(condition, there)))
        if truth is not None:
            found.setdefault(truth, bench.plain(replaced(part, there)))
    if len(found) < 2:
        return None
    return poly(found[False]) + atom(flag) * (poly(found[True]) - poly(found[False]))


def _pair_of_values(bench: Bench, domain: Domain, unknown: Term) -> tuple[Term, ...]:
    for pair in ((ONE, Number(-1)), (ONE, ZERO)):
        either = Apply(t.OR, *(Apply(t.EQUAL, unknown, value) for value in pair))
        if shown := bench.portfolio.briefly(either, bench.inside(domain), "arithmetic"):
            bench.learn_inside(domain, shown)
            return pair
    return ()


def _truth(condition: Term) -> bool | None:
    """Of a comparison between numbers."""
    if condition in (t.TRUE, t.FALSE):
        return condition is t.TRUE
    is_denial = isinstance(condition, Apply) and condition.symbol is t.UNEQUAL
    test = comparison(Apply(t.NOT, condition) if is_denial else condition)
    if test is None or (gap := test.gap.value) is None:
        return None
    return {t.EQUAL: gap == 0, t.GREATER: gap > 0, t.AT_LEAST: gap >= 0}[test.relation] != is_denial


def _like_others(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Such as exp(y*s) as exp(s*y), and c^(n - t) as c*c^(n - 1 - t), where those stand too."""
    domain = domain_of(total)
    index = bench.index(domain)
    parts = (part for other in bench.sums(domain) for part in bench.summand(other).atoms)
    kinds: dict[object, list[tuple[Term, Poly]]] = {}
    for part in dict.fromkeys(filter(mentions(index), parts)):
        for kind, offset in _kind(part, index):
            kinds.setdefault(kind, []).append((part, offset))
    values: dict[Term, Poly] = {}
    for alike in kinds.values():
        model, least = min(alike, key=lambda pair: _lowness(*pair))
        for part, offset in alike:
            assert isinstance(part, Apply)
            rise = offset - least
            ratio = Apply(part.symbol, *part.arguments[:-1], rise.term()) if rise else ONE
            values[part] = poly(bench.plain(ratio)) * atom(model)
    return values


def _kind(part: Term, index: t.Name) -> Iterator[tuple[object, Poly]]:
    """What like terms share; for a power, with the part of its exponent that may differ."""
    if not isinstance(part, Apply):
        return
    is_power = part.symbol is t.POWER and index not in part.arguments[0].free
    if is_power or is_builtin(part, "exp"):
        *base, exponent = map(poly, part.arguments)
        offset = exponent.by(mentions(index)).get((), Poly())
        yield (part.symbol, *base, exponent - offset), offset
    elif part.symbol is t.ABS:
        inner = poly(part.arguments[0])
        yield (t.ABS, frozenset([inner, -inner])), Poly()
    elif part.symbol in (t.MIN, t.MAX):
        yield (part.symbol, frozenset(map(poly, part.arguments))), Poly()
    elif part.symbol is t.POWER or is_builtin(part, *_FUNCTIONS):
        yield (part.symbol, *map(poly, part.arguments)), Poly()


def _lowness(part: Term, offset: Poly) -> tuple[int, object, int]:
    number = dict(offset.terms).get((), 0)
    return len(offset.atoms), number, part.size


def _plain_powers(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Such as exp(-2*ln(t)) as 1/t^2, and t^(3/2) as t*sqrt(t)."""
    index, values = bench.index(domain_of(total)), dict[Term, Poly]()
    for part in filter(mentions(index), bench.summand(total).atoms):
        base, exponent = _as_power(part)
        if exponent is not None and exponent.denominator <= 2 and abs(exponent) <= _DEGREE:
            root = atom(Apply(builtin("sqrt"), base)) ** (exponent.denominator - 1)
            whole = poly(base) ** int(abs(exponent)) * root
            values[part] = whole if exponent > 0 else whole**-1
    return values


def _as_power(part: Term) -> tuple[Term, Fraction | None]:
    if is_builtin(part, "exp"):
        match poly(t.parts_of(part)[0]).terms:
            case [(((factor, 1),), scale)] if is_builtin(factor, "ln"):
                return t.parts_of(factor)[0], scale
    elif isinstance(part, Apply) and part.symbol is t.POWER:
        return part.arguments[0], poly(part.arguments[1]).value
    return part, None


def _constants_out(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Such as sqrt(c/t) as sqrt(c)/sqrt(t), in a sum over a range with no unknown terms."""
    domain = domain_of(total)
    index, values = bench.index(domain), dict[Term, Poly]()
    for part in bench.summand(total).atoms if domain.ends else ():
        inner = poly(t.parts_of(part)[0]) if is_builtin(part, "sqrt") else Poly()
        match list(inner.by(mentions(index)).items()):
            case [(((factor, exponent),), scale)] if factor is index and abs(exponent) == 1:
                assert isinstance(part, Apply)
                if scale.value != 1:
                    root = poly(bench.plain(Apply(part.symbol, scale.term())))
                    values[part] = root * atom(Apply(part.symbol, index)) ** exponent
    return values


def _unguarded(bench: Bench, total: Term) -> dict[Term, Poly]:
    """Without a condition such as w > 0 on a term that has the factor w."""
    summand, values = bench.summand(total), dict[Term, Poly]()
    for flag in filter(is_indicator, summand.atoms):
        sides = [side for side in t.parts_of(t.parts_of(flag)[0]) if side is not ZERO]
        if len(sides) == 1 and all(dict(m).get(sides[0], 0) > 0 for m, _ in summand.terms):
            values[flag] = poly(ONE)
    return values
