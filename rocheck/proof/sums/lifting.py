"""Facts about all the sums over a domain at once, from which arithmetic may get the goal.

Products of what is known of each term are summed. With the Cauchy-Schwarz inequality, that gives
bounds such as Cantelli's and Paley and Zygmund's.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT
from rocheck.kernel.terms import Apply
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.candidates import size_facts, size_of_domain
from rocheck.proof.sums.domains import Domain, as_written, domain_of
from rocheck.proof.tactics.hunches import Hunch
from rocheck.proof.tactics.ring import (
    Comparison,
    Monomial,
    Poly,
    atom,
    comparison,
    comparisons,
    constant,
    is_builtin,
    is_indicator,
    mentions,
    poly,
    single,
)

_GENERATORS = 12
_PRODUCTS = 30
_SCALED = 8
_DEVIATIONS = 4
_MOMENTS = (1, 2, 4)
_TAILS = 8
_ONE = constant(1)


class Lifting:
    def __init__(self, bench: Bench, domain: Domain) -> None:
        self.bench, self.domain, self.index = bench, domain, bench.index(domain)
        written = [s for s in as_written(bench.stated, bench.facts) if self._is_own(s)]
        self.written = list(dict.fromkeys(map(bench.summand, written)))
        summands = [_ONE, *map(bench.summand, bench.sums(domain))]
        self.monomials = dict.fromkeys(m for summand in summands for m in self._parts(summand))
        self.flags = [f for s in summands for f in s.atoms if is_indicator(f)]
        self.flags = list(dict.fromkeys(self.flags))[:3]

    def signs(self) -> list[Hunch]:
        """That each sum is not negative, and so at least any one of its terms."""
        summands = dict.fromkeys([*self.written, *map(single, self.monomials)])
        found = [
            h for s in summands for h in (self._unsigned(s), *self.bench.members(self.domain, s))
        ]
        return [*found, *size_facts(self.bench, self.domain)]

    def widen(self) -> None:
        """Take in the parts of each sum where an indicator holds, and the moments in between.

        The chance of a deviation brings in the variance, and a product the squares of its factors.
        """
        for flag in self.flags:
            for weight in (single(m) / atom(flag) for m in list(self.monomials) if (flag, 1) in m):
                for variable in self.variables(weight):
                    if self.bench.total(self.domain, weight * atom(variable)) in t.subterms(flag):
                        self.monomials |= dict.fromkeys(self._parts(weight * atom(variable) ** 2))
        plain = [single(m) for m in self.monomials if not any(is_indicator(f) for f, _ in m)]
        for one, other in combinations(plain, 2):
            ((monomial, _),) = (one * other).terms[:1]
            if all(n % 2 == 0 for _, n in monomial):
                plain.append(single(tuple((factor, n // 2) for factor, n in monomial)))
        for weight in map(self.bench.summand, self.bench.weights(self.domain)):
            for part in map(single, list(self.monomials)):
                if len(factors := (part / weight).atoms) == 2 and self._is_product(part / weight):
                    self.monomials |= dict.fromkeys(
                        m for factor in factors for m in self._parts(weight * atom(factor) ** 2)
                    )
        weighted = any(m and not any(is_indicator(f) for f, _ in m) for m in self.monomials)
        for where in (_ONE, *map(atom, self.flags)):
            for part in plain[1:] if weighted and not self._counts() else plain:
                self.monomials |= dict.fromkeys(self._parts(where * part))

    def products(self, *, strictly: bool) -> list[Hunch]:
        found: dict[Poly, list[Poly]] = {}
        generators = self._generators()
        for size in (1, 2, 3):
            for chosen in combinations_with_replacement(generators, size):
                weak = whole = _ONE
                for factor, support in chosen:
                    whole, weak = whole * factor, weak * support
                if whole.value is None and self.fits(whole):
                    found.setdefault(whole, []).append(weak)
        hunches = []
        for whole, weights in islice(found.items(), _PRODUCTS):
            hunches.append(self._unsigned(whole))
            if strictly and weights[0] != whole:
                hunches.append(self.bench.positive(self.domain, whole, weights[0]))
        more = (whole for whole in self._scaled(generators) if whole not in found)
        hunches += map(self._unsigned, islice(more, _SCALED))
        return [*map(self._unsigned, self._tails()), *hunches, *self._equations()]

    def _scaled(self, generators: list[tuple[Poly, Poly]]) -> Iterator[Poly]:
        """A bound on a term, times another or a squared deviation, times whatever makes it fit."""
        gaps = [gap for gap, _ in generators if len(gap.terms) > 1]
        weights = map(self.bench.summand, self.bench.weights(self.domain))
        deviations = [atom(v) - self.mean(w, v) for w in weights for v in self.variables(w)]
        wholes = [
            *gaps,
            *(a * b for a, b in combinations(gaps, 2)),
            *(gap * d * d for gap in gaps for d in deviations[:_DEVIATIONS]),
        ]
        for whole in dict.fromkeys(filter(None, wholes)):
            first = single(self._parts(whole)[0])
            for factor in (single(m) / first for m in self.monomials):
                sign = Apply(t.AT_LEAST, factor.term(), t.ZERO)
                if self.fits(factor * whole) and self.bench.may_hold(self.domain, sign):
                    yield factor * whole

    def _is_product(self, ratio: Poly) -> bool:
        return all(n == 1 and not is_indicator(f) for f, n in ratio.terms[0][0])

    def _counts(self) -> bool:
        """Whether members are counted without weights."""
        return any(all(is_indicator(f) for f, _ in m) for m in self.monomials if m)

    def _is_own(self, total: t.Term) -> bool:
        domain = domain_of(total)
        ends = tuple(map(self.bench.plain, domain.ends))
        return Domain(domain.family, domain.sort, ends) == self.domain and ends == domain.ends

    def _parts(self, summand: Poly) -> list[Monomial]:
        return list(summand.by(mentions(self.index)))

    def fits(self, summand: Poly) -> bool:
        return all(monomial in self.monomials for monomial in self._parts(summand))

    def _unsigned(self, summand: Poly) -> Hunch:
        return self.bench.unsigned(self.domain, summand)

    def _generators(self) -> list[tuple[Poly, Poly]]:
        """What may well be at least 0 in each term, each with a factor where it alone can be 0."""
        known = [*self.bench.known_inside(self.domain), *self._conditional()]
        found = [_generator(c, _ONE) for c in known if c.relation is not t.EQUAL]
        found += [(gap, gap) for c in known for gap in _between_squares(c)]
        for flag in self.flags:
            inside, condition = atom(flag), t.parts_of(flag)[0]
            found += [(inside, inside), (_ONE - inside, _ONE - inside)]
            for test in comparisons(condition):
                found.append(_generator(test, inside))
                if test.relation is t.EQUAL:
                    found.append((-inside * test.gap,) * 2)
            if opposite := comparison(Apply(t.NOT, condition)):
                found.append(_generator(opposite, _ONE - inside))
                found += [((_ONE - inside) * gap,) * 2 for gap in _between_squares(opposite)]
        for factor in dict.fromkeys(f for monomial in self.monomials for f, _ in monomial):
            if isinstance(factor, Apply) and factor.symbol is t.ABS:
                inner = poly(factor.arguments[0])
                found += [(atom(factor) + side,) * 2 for side in (inner, -inner)]
            elif is_builtin(factor, "exp"):
                found.append((atom(factor), _ONE))
        return list(dict.fromkeys(found))[:_GENERATORS]

    def _tails(self) -> Iterator[Poly]:
        """Markov's inequality for each event, by a power of its variable or of its deviation."""
        found = []
        for flag in self.flags:
            condition = t.parts_of(flag)[0]
            weights = [single(m) / atom(flag) for m in self.monomials if (flag, 1) in m]
            sides = ((condition, atom(flag)), (Apply(t.NOT, condition), _ONE - atom(flag)))
            for (event, inside), weight in product(sides, weights):
                if (test := comparison(event)) is None or test.relation is t.EQUAL:
                    continue
                level = -test.gap.by(mentions(self.index)).get((), Poly())
                size = test.gap + level
                means = {v: self.mean(weight, v) for v in self.variables(weight)}
                centres = [size.replaced(means)] if set(size.atoms) <= set(means) else []
                for centre, power in product([Poly(), *centres], _MOMENTS):
                    found.append(
                        weight * ((size - centre) ** power - (level - centre) ** power * inside)
                    )
        return islice(filter(self.fits, dict.fromkeys(found)), _TAILS)

    def _conditional(self) -> Iterator[Comparison]:
        """What is known of a term under a condition, such as that its weight is not 0."""
        for fact in self.bench.inside(self.domain).active:
            match self.bench.plain(fact.statement):
                case Apply(t.IMPLIES, (condition, rest)) if self.index in condition.free:
                    if any(name.sort is not INT for name in condition.free):
                        yield from comparisons(rest)

    def _equations(self) -> Iterator[Hunch]:
        for known in self.bench.known_inside(self.domain):
            if known.relation is t.EQUAL:
                parts = self._parts(known.gap)
                factors = (single(m) / single(part) for m in self.monomials for part in parts)
                for factor in dict.fromkeys(factors):
                    if self.fits(whole := factor * known.gap):
                        yield self.bench.same(self.domain, whole, Poly())

    def variables(self, weight: Poly) -> list[t.Term]:
        """The factors X for which there is a sum of the weight times X."""
        ratios = (single(monomial) / weight for monomial in self.monomials)
        return [r.atoms[0] for r in ratios if len(r.atoms) == 1 and r == atom(r.atoms[0])]

    def mean(self, weight: Poly, variable: t.Term) -> Poly:
        return self.value(weight * atom(variable)) / self.value(weight)

    def value(self, summand: Poly) -> Poly:
        """A sum, as a number where a fact gives it one."""
        if summand == _ONE and self.domain.family != "mean":
            return size_of_domain(self.bench, self.domain)
        total = poly(self.bench.total(self.domain, summand))
        return total.replaced(self.bench.values())


def _generator(known: Comparison, where: Poly) -> tuple[Poly, Poly]:
    whole = where * known.gap
    return whole, where if known.relation is t.GREATER else whole


def _between_squares(test: Comparison) -> Iterator[Poly]:
    """From abs(y) <= c, the gap c^2 - y^2."""
    for size in (p for p in test.gap.atoms if isinstance(p, Apply) and p.symbol is t.ABS):
        if size not in (level := test.gap + atom(size)).atoms:
            yield level * level - atom(size) ** 2
