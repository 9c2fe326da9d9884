"""What is known about the sets, signs and spectra that stand in a goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations, product

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.polynomials import rank
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, INT, REAL
from rocheck.kernel.terms import Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.cube.powers import about_powers, doubled_bases
from rocheck.proof.cube.restrictions import about_means, about_restrictions
from rocheck.proof.cube.sets import is_set, members
from rocheck.proof.cube.signs import point_count, sign_facts
from rocheck.proof.cube.spectral_sums import (
    close_weights,
    counts_nonzero,
    has_spectrum,
    noisy_value,
    norm_of_convolution,
    norms_among,
    unsigned_term,
    unsigned_weight,
    variance_below_influence,
)
from rocheck.proof.cube.supports import sizes_in_order
from rocheck.proof.cube.tables import cube
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, equation, opened, shown, uniform
from rocheck.proof.tactics.ring import atom, constant, poly
from rocheck.proof.tactics.sum_rules import (
    added_up,
    indicator,
    summand_of,
    summed,
    term_by_term,
)
from rocheck.proof.tactics.thresholds import first_moment_bounds, threshold_bounds, whole_counts
from rocheck.proof.tactics.words import lemma

_HALVES = (Fraction(1, 2), Fraction(-1, 2))


class Knowledge:
    """Facts about the parts of some statements, which are in the rewriter's normal form."""

    def __init__(
        self, statements: Sequence[Term], supposed: Sequence[Term], rewriter: Rewriter
    ) -> None:
        self.rewriter = rewriter
        self.parts = [*dict.fromkeys(map(uniform, t.subterms(*map(simplify, statements))))]
        self.supposed = t.subterms(*supposed)
        self.closed = [part for part in self.parts if not bound_names(part)]
        read = self._calls("coefficient", "sign_at", "holds", "dtd")
        functions = dict.fromkeys(call.arguments[0] for call in read)
        self.functions = [function for function in functions if not bound_names(function)]
        self.shallow = [f for f in self.functions if cube("dtd", f) in self.closed]

    def _calls(self, *names: str) -> list[Apply]:
        return [part for part in self.parts if cube.calls(part, *names) and isinstance(part, Apply)]

    def _under(self, symbols: Sequence[t.Symbol], function: Term) -> list[Term]:
        """The sets whose coefficients stand directly under one of these operators."""
        outer = (part for part in self.parts if isinstance(part, Apply) and part.symbol in symbols)
        inner = (
            cube.arguments(argument, "coefficient") for part in outer for argument in part.arguments
        )
        return [arguments[1] for arguments in inner if arguments and arguments[0] is function]

    def _is_summed(self, symbols: Sequence[t.Symbol], function: Term) -> bool:
        return any(map(bound_names, self._under(symbols, function)))

    def about_parts(self) -> Iterator[Theorem]:
        """Facts about single sets, signs and coefficients, for all values of bound names."""
        for fact in self._about_parts():
            yield kernel.generalize(bound_names(fact.statement), fact)

    def _about_parts(self) -> Iterator[Theorem]:
        sizes = dict.fromkeys(call.arguments[0] for call in self._calls("card"))
        inputs = [part for part in self.closed if part.sort == cube.sort("Input")]
        for whole in sizes:
            yield lemma("cube.sizes", whole)
            if cube.calls(whole, "shift") and not bound_names(whole):
                yield self.rewriter.normal(Apply(t.EQUAL, whole, cube("empty_set")))
            yield from (lemma("cube.size-one", whole, input_) for input_ in inputs)
            held = [input_ for input_ in inputs if cube("has", whole, input_) in self.closed]
            yield from _distinct_members(whole, held) if len(held) > 1 else ()
        for pair in (cube.arguments(whole, "shift") for whole in sizes):
            for one, other in permutations(pair, 2):
                if one in sizes and other in sizes:
                    yield self.rewriter.restated(lemma("cube.triangle", one, other))
        if any(s.index.sort == cube.sort("Input") for s in map(summand_of, self.closed) if s):
            yield from map(self.rewriter.restated, self._union_bounds())
        if sizes and self._calls("inputs"):
            yield from (kernel.specialize(lemma("cube.full"), (input_,)) for input_ in inputs)
        if self._calls("inputs", "point_mass", "card"):
            yield kernel.split(lemma("cube.input-sum"))[1]
        if self._calls("point_mass") or point_count() in self.closed:
            yield lemma("cube.points")
        yield from sign_facts(self._calls("u", "sign_at"))
        for call in self._calls("u"):
            if not bound_names(call):
                yield lemma("fourier.symmetric", *call.arguments)
            elif self._has_empty_test() and not bound_names(point := call.arguments[0]):
                yield lemma("parity.empty", point)
                yield lemma("fourier.symmetric", point, cube("empty_set"))
            for one, other in (call.arguments, call.arguments[::-1]):
                if cube.calls(other, "all_inputs") and one in sizes:
                    yield from _even_size(one, call)
        for call in self._calls("coefficient"):
            yield lemma("fourier.coefficient-range", *call.arguments)
            for other in self._named_sets(call.arguments[0], self.supposed):
                if other is not call.arguments[1]:
                    yield lemma("fourier.two-coefficients", *call.arguments, other)
            if not bound_names(call):
                yield from self._about_named(*call.arguments)
            if call.arguments[0] in self.shallow:
                yield lemma("fourier.shallow", *call.arguments)
                yield lemma("cube.sizes", call.arguments[1])
        for function in self.shallow:
            yield lemma("dtd.inputs", function)
            if cube("coefficient", function, cube("empty_set")) in self.closed:
                yield lemma("dtd.extreme-mean", function)
            if self._calls("holds", "sign_at"):
                yield kernel.split(lemma("dtd.constant", function))[1]
            for whole in self._under([t.ABS], function):
                yield lemma("dtd.smallest-coefficient", function, whole)
        powers = [p.arguments for p in self.parts if isinstance(p, Apply) and p.symbol is t.POWER]
        for base, size in (power for power in powers if cube.calls(power[1], "card")):
            yield lemma("noise.damping", base, size)
            yield lemma("noise.small-sets", base, size)
            limits = (
                e for other, e in powers if other is base and e.sort is INT and not bound_names(e)
            )
            for limit in (e for e in limits if e is not size):
                yield from (
                    lemma("noise.larger-set", base, *pair) for pair in permutations((size, limit))
                )
            others = (other for other, exponent in powers if exponent is size and other is not base)
            yield from (lemma("power.order", base, other, size) for other in others)
        for base, exponent in powers:
            if exponent.sort is INT and any(
                poly(exponent) + constant(1) == atom(size) for size in self._calls("card")
            ):
                yield lemma("noise.damping", base, exponent)
        if self._calls("has"):
            yield from members(*(part for part in self.closed if is_set(part)))
        yield from about_restrictions(self.parts)
        yield from about_powers(self.closed)
        yield from doubled_bases(self.closed)
        yield from sizes_in_order(self.closed)
        for base, exponent in powers:
            if base is Number(2) and (poly(exponent) / atom(cube("inputs"))).value in _HALVES:
                yield self.rewriter.restated(lemma("cube.half-power", exponent))

    def _union_bounds(self) -> Iterator[Theorem]:
        """That an input must be counted, for a parity to be -1 or a statement on all to fail."""
        for part in self.closed:
            match part:
                case Apply(_, sets) if cube.calls(part, "u"):
                    yield lemma("parity.overlap", *sets)
                case t.Quantified(kind, (name,), inner) if _is_about_all_inputs(part):
                    if any(map(summand_of, t.subterms(inner))):
                        continue
                    index, body = opened(Function((name,), inner, BOOL))
                    counted = Apply(t.NOT, body) if kind == "forall" else body
                    yield lemma("count.witness", Function((index,), counted, BOOL))

    def _about_named(self, function: Term, whole: Term) -> Iterator[Theorem]:
        """How a coefficient compares with the other named ones, where sizes are spoken of."""
        if not any(isinstance(part, Apply) and part.symbol is t.ABS for part in self.closed):
            return
        for other in self._named_sets(function, self.closed):
            if rank(other) < rank(whole):
                yield lemma("fourier.two-sizes", function, whole, other)

    def about_spectra(self) -> Iterator[Theorem]:
        """Facts about sums over all sets."""
        normal = self.rewriter.restated
        spectra = dict.fromkeys(call.arguments[0] for call in self._calls("coefficient"))
        for function in (function for function in self.functions if function in spectra):
            yield lemma("fourier.unit-weight", function)
            yield from self._by_depth(function) if function in self.shallow else ()
            yield from self._values(function)
            if self._is_summed([t.ABS], function) and self._is_summed(
                [t.EQUAL, t.UNEQUAL], function
            ):
                yield lemma("fourier.uncertainty", function)
            for whole in self._named_sets(function, self.closed):
                for input_ in self._inputs_of_influences(function):
                    yield normal(lemma("influence.coefficient", function, input_, whole))
            yield from self._about_level_one(function)
            yield from map(normal, self._about_influences(function))
        if self._has_level_one():
            yield lemma("cube.singletons")
        if point_count() in self.closed or self._calls("point_mass", "sign_at"):
            yield from self.about_points()

    def further(self) -> Iterator[Theorem]:
        """Bounds that settle a goal at once if they fit, and else would only be in the way."""
        yield from map(self.rewriter.restated, self._further())
        yield from whole_counts(self.closed)
        yield from roots(self.closed)

    def _further(self) -> Iterator[Theorem]:
        empty = cube("empty_set")
        sums = [s for s in map(summand_of, self.closed) if s]
        spectral = (p for p in self.closed if (s := summand_of(p)) and is_set(s.index))
        yield from threshold_bounds([p for p in spectral if not _reads_values(p)])
        yield from first_moment_bounds(self.closed, unsigned_weight)
        yield from about_means(self.closed, unsigned_term)
        for function in self.functions:
            yield from norms_among(function, sums)
            if self._is_summed([t.ABS], function):
                yield lemma("fourier.norm", function)
                if arguments := cube.arguments(function, "restrict"):
                    yield lemma("restriction.norm", *arguments)
            if cube.calls(function, "gate") and self._weighs_by_size():
                yield lemma("circuit.narrow", t.parts_of(function)[0])
            for point in self._named_points(function):
                for whole in dict.fromkeys([empty, *self._named_sets(function, self.closed)]):
                    yield lemma("fourier.one-point", function, point, whole)
                if function in self.shallow:
                    yield lemma("dtd.one-point", function, point)
                yield lemma("influence.poincare", function)
                yield lemma("fourier.coefficient-range", function, empty)
            inputs = self._inputs_of_influences(function)
            if cube("point_mass") in self.closed or point_count() in self.closed:
                for whole in self._named_sets(function, self.closed):
                    yield lemma("fourier.smallest", function, whole)
                yield from (lemma("influence.smallest", function, input_) for input_ in inputs)
            # The influence of a function that is spelt out takes long to bring to a normal form.
            if function in self.shallow and not cube.calls(function, "tabulate"):
                yield lemma("dtd.total-influence", function)
                yield from (lemma("dtd.smallest-influence", function, input_) for input_ in inputs)
                if any(s.index.sort == cube.sort("Input") for s in sums):
                    yield lemma("dtd.relevant", function)
                    yield lemma("dtd.influential-inputs", function)
                if any(_is_about_all_inputs(part) for part in self.supposed):
                    yield lemma("dtd.influential", function)
            for part in self.closed:
                match part:
                    case Apply(t.POWER, (base, power)) if any(map(summand_of, t.subterms(power))):
                        yield lemma("noise.jensen", function, base)
        for one, other in combinations(self.functions, 2):
            for whole in self._named_sets(one, self.closed):
                yield lemma("fourier.close", one, other, whole)
            yield from close_weights(one, other, sums)
        for call in (call for call in self._calls("hat") if call in self.closed):
            yield lemma("hat.size", *call.arguments)
            yield lemma("hat.unsigned", *call.arguments)
        for function in dict.fromkeys(call.arguments[0] for call in self._calls("hat")):
            reads = (p for p in self.closed if isinstance(p, t.Call) and p.function is function)
            yield from (lemma("hat.value", function, *read.arguments) for read in reads)
            if self._weighs_by_size():
                yield from variance_below_influence(function)
            if any(counts_nonzero(summand, function) for summand in sums):
                yield lemma("hat.uncertainty", function)
        for summand in sums:
            yield from noisy_value(summand)
            yield from norm_of_convolution(summand)
            match summand.body:
                case Apply(t.ABS, (inner,)) if is_set(summand.index) and not has_spectrum(inner):
                    yield lemma("cube.mean-size", Function((summand.index,), inner, REAL))
                    if self._has_level_one():
                        yield from (lemma("fourier.level-one-walk", f) for f in self.functions)
            match indicated(summand.body):
                case Apply(t.EQUAL | t.AT_MOST, (size, k)) if k.sort is INT:
                    if cube.calls(size, "card") and summand.index not in k.free:
                        yield lemma("cube.level-size", k)
                        yield lemma("binomial.sums-bound", cube("inputs"), k)

    def _named_points(self, function: Term) -> list[Term]:
        read = (c.arguments for c in self._calls("sign_at", "holds") if c in self.closed)
        return list(dict.fromkeys(point for other, point in read if other is function))

    def about_points(self) -> Iterator[Theorem]:
        """How many points there are, and how many of a point's neighbours can differ from it."""
        ones = summed(Name("y", cube.sort("Subset")), t.ONE)
        if simplify(ones) in self.closed:
            yield kernel.split(lemma("cube.mass"))[1]
        if simplify(ones) not in self.closed or point_count() in self.closed:
            yield lemma("cube.point-sum")
        if any(s.index.sort == cube.sort("Input") for s in map(summand_of, self.parts) if s):
            yield lemma("cube.input-sum")
        for function in self.functions:
            ids = ["dtd.sensitivity"] if function in self.shallow else []
            ids += ["sensitivity.whole"] if self._has_neighbours(function) else []
            read = (call.arguments for call in self._calls("sign_at", "holds"))
            at = dict.fromkeys(y for other, y in read if other is function and isinstance(y, Name))
            for point, id_ in product(at, ids):
                fact = self.rewriter.restated(lemma(id_, function, point))
                yield kernel.generalize(bound_names(point), fact)

    def _has_neighbours(self, function: Term) -> bool:
        """Whether the function's values are added up over the neighbours of one point."""
        summands = filter(None, map(summand_of, self.parts))
        bodies = (s.body for s in summands if s.index.sort == cube.sort("Input"))
        return any(function in cube.arguments(body, "sign_at") for body in bodies)

    def _about_influences(self, function: Term) -> Iterator[Theorem]:
        """How influences compare with the variance and with tails, where those are spoken of."""
        has_mean = cube("coefficient", function, cube("empty_set")) in self.closed
        if has_mean:
            inputs = self._inputs_of_influences(function)
            yield from (lemma("influence.variance", function, input_) for input_ in inputs)
        if self._weighs_by_size() and (has_mean or function in self.shallow):
            yield lemma("influence.poincare", function)
        if self._weighs_by_size() and has_mean and self._calls("inputs"):
            input_ = Name("%input", cube.sort("Input"))
            yield from added_up(
                kernel.split(lemma("influence.variance", function, input_))[1], input_
            )
        for part in self.parts if self._weighs_by_size() else ():
            match part:
                case Apply(t.GREATER, (size, degree)) if cube.calls(size, "card"):
                    if bound_names(size) and not bound_names(degree):
                        yield lemma("influence.tail", function, degree)
                case Apply(t.AT_MOST, (size, degree)) if cube.calls(size, "card"):
                    if bound_names(size) and not bound_names(degree):
                        yield lemma("influence.tail", function, degree)
                        yield lemma("fourier.low-and-high", function, degree)

    def _about_level_one(self, function: Term) -> Iterator[Theorem]:
        """Bounds on the sum of the coefficients of degree 1, or of their sizes."""
        if not self._has_level_one():
            return
        signed, sizes = t.parts_of(lemma("fourier.level-one-sign", function).statement)
        if not {simplify(t.parts_of(signed)[0]), simplify(sizes)}.isdisjoint(self.closed):
            yield lemma("fourier.level-one-sign", function)
            yield lemma("fourier.level-one-size", function)
            yield lemma("fourier.coefficient-range", function, cube("empty_set"))
            if function in self.shallow:
                yield lemma("dtd.level-one", function)
            if self._weighs_by_size():
                yield self.rewriter.restated(lemma("influence.level-one", function))

    def _by_depth(self, function: Term) -> Iterator[Theorem]:
        if self._is_summed([t.ABS], function):
            yield lemma("dtd.spectral-norm", function)
        if self._is_summed([t.EQUAL, t.UNEQUAL], function):
            yield lemma("dtd.sparsity", function)

    def _values(self, function: Term) -> Iterator[Theorem]:
        """The function's value at each named point, as the sum of its Fourier expansion."""
        for point in self._named_points(function):
            whole = Name("S", cube.sort("Subset"))
            yield lemma("fourier.expansion", function, point)
            yield kernel.definition(cube("sign_at", function, point))
            if whole not in point.free:
                yield kernel.generalize((whole,), lemma("parity.sign", point, whole))

    def _named_sets(self, function: Term, among: Sequence[Term]) -> list[Term]:
        read = (
            c.arguments for c in self._calls("coefficient") if c in among and not bound_names(c)
        )
        return [whole for other, whole in read if other is function]

    def _inputs_of_influences(self, function: Term) -> list[Term]:
        """The named inputs for which the weight of the sets that hold them is summed."""
        found = []
        for summand in filter(None, map(summand_of, self.closed)):
            index = summand.index
            if is_set(index) and cube("coefficient", function, index) in summand.factors:
                tests = (indicated(factor) or t.TRUE for factor in summand.factors)
                found += [a for test in tests for a in cube.arguments(test, "has")[1:]]
        return list(dict.fromkeys(found))

    def _has_empty_test(self) -> bool:
        tests = (p for p in self.supposed if isinstance(p, Apply) and p.symbol is t.EQUAL)
        return any(cube("empty_set") in test.arguments for test in tests)

    def _has_level_one(self) -> bool:
        sizes = [call for call in self._calls("card") if bound_names(call)]
        return any(Apply(t.EQUAL, size, t.ONE) in self.parts for size in sizes)

    def _weighs_by_size(self) -> bool:
        summands = filter(None, map(summand_of, self.closed))
        return any(cube.calls(f, "card") for s in summands for f in s.factors)


def roots(closed: Sequence[Term]) -> list[Theorem]:
    return [lemma("number.sqrt", *t.parts_of(part)) for part in closed if cube.calls(part, "sqrt")]


def _distinct_members(whole: Term, inputs: Sequence[Term]) -> Iterator[Theorem]:
    """That a set is as large as the number of these inputs in it, if no two are the same."""
    index = Name("%input", cube.sort("Input"))
    pairs = combinations(inputs, 2)
    distinct = t.conjunction(*(Apply(t.NOT, Apply(t.EQUAL, *pair)) for pair in pairs))
    flags = [indicator(cube("has", whole, input_)) for input_ in inputs]
    member = indicator(cube("has", whole, index))
    hits = (Apply(t.TIMES, indicator(Apply(t.EQUAL, index, input_)), member) for input_ in inputs)
    sides = [Function((index,), body, REAL) for body in (Apply(t.ADD, *hits), member)]
    if total := term_by_term(lemma("sum.monotone", *sides), index, kernel.assume(distinct)):
        singles = (lemma("sum.single", sides[1], input_) for input_ in inputs)
        bound = Apply(t.AT_MOST, Apply(t.ADD, *flags), cube("card", whole))
        if theorem := shown(bound, total, *singles, lemma("cube.size-sum", whole)):
            yield kernel.discharge(distinct, theorem)


def _reads_values(term: Term) -> bool:
    return any(cube.calls(part, "holds", "sign_at", "card") for part in t.subterms(term))


def _is_about_all_inputs(term: Term) -> bool:
    return isinstance(term, t.Quantified) and term.names[0].sort == cube.sort("Input")


def _even_size(whole: Term, parity: Term) -> Iterator[Theorem]:
    """The parity of all inputs, at a set, by whether the set's size is even."""
    size = cube("card", whole)
    half = cube("floor", Apply(t.DIVIDE, size, Number(2)))
    rest = Apply(t.ADD, size, Apply(t.TIMES, Number(-2), half))
    value = Apply(t.ADD, t.ONE, Apply(t.TIMES, Number(-2), rest))
    facts = [lemma("parity.even", size), lemma("parity.full", whole), lemma("cube.sizes", whole)]
    symmetric = lemma("fourier.symmetric", *t.parts_of(parity))
    yield from filter(None, [equation(parity, value, *facts, symmetric)])
