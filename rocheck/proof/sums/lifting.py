"""Facts about all the sums over a domain at once, from which arithmetic may get the goal.

Products of what is known of each term are summed, and the Cauchy-Schwarz inequality is stated
wherever three sums fit it. That gives bounds such as Cantelli's and Paley and Zygmund's.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice, product

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import INT
from rocheck.kernel.substitution import substitute
from rocheck.kernel.terms import Apply, Name
from rocheck.proof.sums.bench import Bench
from rocheck.proof.sums.domains import Domain, as_written, builtin, domain_of
from rocheck.proof.sums.termwise import size_facts, size_of_domain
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
_TRIPLES = 8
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

        The chance of a deviation brings in the variance.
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
                if whole.value is None and self._fits(whole):
                    found.setdefault(whole, []).append(weak)
        hunches = []
        for whole, weights in islice(found.items(), _PRODUCTS):
            hunches.append(self._unsigned(whole))
            if strictly and weights[0] != whole:
                hunches.append(self.bench.positive(self.domain, whole, weights[0]))
        return [
            *map(self._unsigned, self._tails()),
            *hunches,
            *self._equations(),
            *self._in_pairs(),
        ]

    def cauchy_schwarz(self) -> list[Hunch]:
        parts = [*map(single, self.monomials), *self.written, *self._centred()]
        parts += [
            (_ONE - atom(flag)) * single(m)
            for flag in self.flags
            for m in self.monomials
            if self._fits(atom(flag) * single(m))
        ]
        for square in (single(m) * single(m) for m in self.monomials):
            if len(square.terms) > 1:
                parts += filter(self._fits, (square / single(m) for m in self.monomials))
        parts = list(dict.fromkeys(filter(None, parts)))[:40]
        squares: dict[Poly, list[Poly]] = {}
        for part in parts:
            squares.setdefault(_merged(part * part), []).append(part)
        triples = (
            (a, b, c)
            for a, c in combinations(parts, 2)
            for b in squares.get(_merged(a * c), ())
            if b not in (a, c)
        )
        lemma = f"{self.domain.family}.cauchy"
        hunches = (self.bench.lemma(self.domain, lemma, *triple) for triple in triples)
        return list(islice(hunches, _TRIPLES))

    def _counts(self) -> bool:
        """Whether members are counted without weights."""
        return any(all(is_indicator(f) for f, _ in m) for m in self.monomials if m)

    def _is_own(self, total: t.Term) -> bool:
        domain = domain_of(total)
        ends = tuple(map(self.bench.plain, domain.ends))
        return Domain(domain.family, domain.sort, ends) == self.domain and ends == domain.ends

    def _parts(self, summand: Poly) -> list[Monomial]:
        return list(summand.by(mentions(self.index)))

    def _fits(self, summand: Poly) -> bool:
        return all(monomial in self.monomials for monomial in self._parts(summand))

    def _unsigned(self, summand: Poly) -> Hunch:
        return self.bench.unsigned(self.domain, summand)

    def _generators(self) -> list[tuple[Poly, Poly]]:
        """What may well be at least 0 in each term, each with a factor where it alone can be 0."""
        known = [*self.bench.known_inside(self.domain), *self._conditional()]
        found = [_generator(c, _ONE) for c in known if c.relation is not t.EQUAL]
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
        return islice(filter(self._fits, dict.fromkeys(found)), _TAILS)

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
                    if self._fits(whole := factor * known.gap):
                        yield self.bench.same(self.domain, whole, Poly())

    def _weights(self) -> list[Poly]:
        """The summands w for which there is a sum of w times one more factor."""
        return [single(weight) for weight in self.monomials if any(self.variables(single(weight)))]

    def variables(self, weight: Poly) -> list[t.Term]:
        """The factors X for which there is a sum of the weight times X."""
        ratios = (single(monomial) / weight for monomial in self.monomials)
        return [r.atoms[0] for r in ratios if len(r.atoms) == 1 and r == atom(r.atoms[0])]

    def mean(self, weight: Poly, variable: t.Term) -> Poly:
        return self._value(weight * atom(variable)) / self._value(weight)

    def _value(self, summand: Poly) -> Poly:
        """A sum, as a number where a fact gives it one."""
        if summand == _ONE and self.domain.family != "mean":
            return size_of_domain(self.bench, self.domain)
        total = poly(self.bench.total(self.domain, summand))
        for fact in self.bench.given if total.atoms else ():
            value = fact.gap.solved_for(total.atoms[0])
            if fact.relation is t.EQUAL and value is not None and value.value is not None:
                return value
        return total

    def _centred(self) -> Iterator[Poly]:
        """The summands of two variances and their covariance, where all their parts are there."""
        for weight in self._weights():
            for one, other in combinations(self.variables(weight), 2):
                a, b = (atom(v) - self.mean(weight, v) for v in (one, other))
                three = [weight * a * a, weight * a * b, weight * b * b]
                if all(map(self._fits, three)):
                    yield from three

    def _in_pairs(self) -> Iterator[Hunch]:
        """That two factors which rise together have no negative covariance."""
        if not self.bench.knows_of_pairs(self.domain):
            return
        (second,) = [Name(f"{self.index.name}'", self.index.sort)]
        for weight in self._weights():
            for one, other in combinations(self.variables(weight), 2):
                if self._fits(weight * atom(one) * atom(other)):
                    there = [
                        poly(substitute(x, {self.index: second}))
                        for x in (one, other, weight.term())
                    ]
                    pair = weight * there[2] * (atom(one) - there[0]) * (atom(other) - there[1])
                    inner = poly(self.bench.plain(self.domain.total(second, pair.term())))
                    yield from (self._unsigned(inner), self._unsigned(-inner))


def _generator(known: Comparison, where: Poly) -> tuple[Poly, Poly]:
    whole = where * known.gap
    return whole, where if known.relation is t.GREATER else whole


def _between_squares(test: Comparison) -> Iterator[Poly]:
    """From abs(y) <= c, the gap c^2 - y^2."""
    for size in (p for p in test.gap.atoms if isinstance(p, Apply) and p.symbol is t.ABS):
        if size not in (level := test.gap + atom(size)).atoms:
            yield level * level - atom(size) ** 2


def _merged(whole: Poly) -> Poly:
    """With exp(a)*exp(b) as exp(a + b), only to see whether two products are the same."""
    total = Poly()
    for monomial, rest in whole.by(lambda factor: is_builtin(factor, "exp")).items():
        exponent = Poly()
        for factor, n in monomial:
            exponent += poly(t.parts_of(factor)[0]) * constant(n)
        total += rest * atom(Apply(builtin("exp"), exponent.term())) if exponent else rest
    return total
