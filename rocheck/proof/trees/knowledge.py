"""What is known about the counts, heights and moments of f that stand in a goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, NODE, REAL, VARIABLE, Sort
from rocheck.kernel.terms import Apply, Function, Name, Number, Term
from rocheck.kernel.theorems import Theorem
from rocheck.language.printing import indicated
from rocheck.proof.moments.tactic import by_algebra
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.rewriting import Rewriter, left_side, opened, replaced, shown, uniform
from rocheck.proof.tactics.ring import Poly, comparison
from rocheck.proof.tactics.sum_rules import Summand, added_up, indicator, summand_of, term_by_term
from rocheck.proof.tactics.thresholds import first_moment_bounds, unsigned_chances, whole_counts
from rocheck.proof.tactics.words import lemma
from rocheck.proof.trees.counts import gate_of
from rocheck.proof.trees.node_facts import about_nodes
from rocheck.proof.trees.shapes import about_named, named
from rocheck.proof.trees.slopes import ground, mean_of_f, moments, node_of, pairs

_NAMED_NODES = 3


class Knowledge:
    """Facts about the parts of a goal and its hypotheses, in the rewriter's normal form."""

    def __init__(self, statements: Sequence[Term], rewriter: Rewriter) -> None:
        self.normal, self.parts = rewriter.restated, t.subterms(*statements)
        self.closed = [part for part in self.parts if not bound_names(part)]

    def everything(self) -> Iterator[Theorem]:
        for summand in filter(None, map(summand_of, self.closed)):
            if not summand.factors:
                yield lemma("sum.size", summand.function)
        mixed = [part for part in self.parts if pairs.calls(part, "pair_slope")]
        has_slopes = bool(mixed) or any(
            moments.calls(p, "mean_slope", "square_slope") for p in self.parts
        )
        if mixed:
            yield from self._about_pairs(mixed)
        yield from map(self.normal, (*self._about_weights(), *self._about_subformulas()))
        if self._sums_over(NODE) or self._has("height") or self._has("feeds", "is_mul", "is_lin"):
            yield from map(self.normal, self._about_the_tree())
            if has_slopes:
                yield self.normal(lemma("influence.mul-gates", ground("f")))
        if has_slopes or mean_of_f() in self.closed or mean_of_f(2) in self.closed:
            yield lemma("formula.moments")
            yield from self._about_variance(has_slopes)
        if has_slopes or mean_of_f(2) in self.closed:
            yield from self._below_the_weights()
        for pair in permutations(self.assignments, 2):
            yield self.normal(lemma("formula.steps", *pair))
        for variable in dict.fromkeys(p.arguments[-1] for p in self._about_one_variable()):
            for fact in _about_variable(variable, has_slopes):
                normal = fact if self.keeps(fact) else self.normal(fact)
                yield kernel.generalize(bound_names(variable), normal)

    @property
    def assignments(self) -> list[Name]:
        """The named ones at which f is read."""
        read = filter(None, (ground.arguments(part, "value") for part in self.closed))
        return [y for node, y in read if node is ground("f") and isinstance(y, Name)][:2]

    def further(self) -> Iterator[Theorem]:
        """Bounds that settle a goal at once if they fit, and else would only be in the way."""
        yield from map(self.normal, self._further())
        yield from whole_counts(self.closed)
        yield from self._if_the_same()

    def _if_the_same(self) -> Iterator[Theorem]:
        """Where two variables may be one, that what is said of them is then the same."""
        calls = [part for part in self._about_one_variable() if part in self.closed]
        for test in filter(None, map(indicated, self.closed)):
            match test:
                case Apply(t.EQUAL, (one, other)) if one.sort is VARIABLE:
                    for call in (call for call in calls if one in call.arguments):
                        same = Apply(t.EQUAL, call, replaced(call, {one: other}))
                        yield from filter(None, [shown(Apply(t.IMPLIES, test, same))])

    def _further(self) -> Iterator[Theorem]:
        f = ground("f")
        yield from about_named(self.parts)
        yield from first_moment_bounds(self.closed, _unsigned_value)
        yield from unsigned_chances(self.closed)
        yield from self._between_nodes()
        yield from about_nodes(self.closed)
        variables = named(VARIABLE, self.parts)
        roots = (part for part in self.closed if ground.calls(part, "sqrt"))
        yield from (lemma("number.sqrt", *t.parts_of(root)) for root in roots)
        if mean_of_f(2) in self.closed:
            yield from (lemma("node.boolean", f, point) for point in self.assignments)
            yield from (lemma("slope.variance", f, variable) for variable in variables)
            each = Name("%variable", VARIABLE)
            if any(moments.calls(p, "square_slope") and bound_names(p) for p in self.parts):
                yield from added_up(lemma("slope.variance", f, each), each)
        for summand in filter(None, map(summand_of, self.closed)):
            yield from _without_a_variance(summand)
            yield from _heavy_among(summand)
            yield from self._about_gates(summand)
            if summand.index.sort is NODE and indicated(summand.body):
                rule = lemma("sum.member", summand.function, f)
                yield from filter(None, [term_by_term(rule, summand.index)])
        for total in self.closed:
            for function in ground.arguments(total, "mean"):
                point, body = opened(function)
                match indicated(body):
                    case t.Quantified("exists", (name,) as names, inner) if name.sort.finite:
                        index, event = opened(Function(names, inner, BOOL))
                        yield lemma("mean.union", Function((index, point), event, BOOL))
        for fact in (part for part in self.closed if isinstance(part, t.Quantified)):
            if any(ground.calls(part, "feeds") for part in t.subterms(fact)) and self._has(
                "height"
            ):
                yield lemma("size.deepest", f)

    def _between_nodes(self) -> Iterator[Theorem]:
        """How the moments of a subformula bear on those of f, and of the gate that it feeds."""
        f = ground("f")
        nodes = [*dict.fromkeys(filter(None, map(node_of, self.closed)))]
        derived = filter(None, (ground.arguments(part, "slope") for part in self.parts))
        for node in dict.fromkeys(low for high, low, _ in derived if high is f):
            if node in nodes and mean_of_f(2) in self.closed:
                yield lemma("node.variance-share", node)
        for gate in nodes:
            if pair := ground.arguments(gate, "g"):
                branches = [ground("branch", *order) for order in (pair, pair[::-1])]
                if any(branch in nodes for branch in branches):
                    yield lemma("gate.branch-moments", *pair)
                    yield from (lemma("node.moments", branch) for branch in branches)

    def _about_gates(self, summand: Summand) -> Iterator[Theorem]:
        """For a sum over a gate's inputs, or a count of nodes of which none lies in another."""
        if (gate := gate_of(summand)) is not None:
            yield lemma("size.fan-in", gate)
            if self._has("mean"):
                yield lemma("gate.variance", gate)
        conditions = [*filter(None, map(indicated, summand.factors))]
        if summand.index.sort is NODE and 0 < len(conditions) == len(summand.factors):
            if gate is not None:
                conditions.append(Apply(t.NOT, Apply(t.EQUAL, summand.index, ground("f"))))
            rule = lemma("size.apart", Function((summand.index,), t.conjunction(*conditions), BOOL))
            if self._sums_over(VARIABLE) and (apart := _by_heights(left_side(rule))):
                yield kernel.modus_ponens(rule, apart)

    def at_named(self, fact: Theorem) -> Iterator[Theorem]:
        """A fact about all variables or all nodes, at those that are named."""
        match fact.statement:
            case t.Quantified("forall", (name,)) if name.sort in (NODE, VARIABLE):
                for member in named(name.sort, self.parts)[:_NAMED_NODES]:
                    yield self.normal(kernel.specialize(fact, (member,)))

    def keeps(self, fact: Theorem) -> bool:
        """Whether it says what the normal form rests on, and so would be lost in it."""
        return any(citation == "variance.bit" for citation in fact.basis.cited)

    def _has(self, *names: str) -> bool:
        return any(ground.calls(part, *names) for part in self.parts)

    def _sums_over(self, sort: Sort) -> bool:
        return any(s.index.sort is sort for s in map(summand_of, self.closed) if s)

    def _about_one_variable(self) -> list[Apply]:
        names = ("mean_slope", "square_slope", "bit_variance")
        found = (p for p in self.parts if ground.calls(p, "p") or moments.calls(p, *names))
        return [part for part in found if isinstance(part, Apply)]

    def _about_the_tree(self) -> Iterator[Theorem]:
        f = ground("f")
        others = [node for node in named(NODE, self.parts) if node is not f]
        for node in (f, *others[:_NAMED_NODES]):
            for id_ in ("size.kinds", "size.lin-gates", "size.mul-gates", "size.counts"):
                yield lemma(id_, node)
            yield lemma("size.height", node)
            yield lemma("size.least-height", node)
            if node is not f:
                yield lemma("size.path", node)
        if any(ground.calls(part, "height") and bound_names(part) for part in self.parts):
            node = Name("%node", NODE)
            yield kernel.generalize((node,), lemma("size.least-height", node))

    def _about_subformulas(self) -> Iterator[Theorem]:
        """The moments of other nodes than f, and the two bounds on their variances."""
        slopes = [p for p in self.parts if moments.calls(p, "mean_slope", "square_slope")]
        derived = [t.parts_of(slope) for slope in dict.fromkeys(map(uniform, slopes))]
        nodes = [*filter(None, map(node_of, self.closed)), *(node for node, _ in derived)]
        for node in dict.fromkeys(n for n in nodes if n is not ground("f") and not bound_names(n)):
            yield lemma("node.moments", node)
            variables = [variable for other, variable in derived if other is node]
            for variable in variables:
                yield kernel.generalize(bound_names(variable), lemma("node.slopes", node, variable))
            if any(map(bound_names, variables)):
                point = Name("%point", ASSIGNMENT)
                value = Function((point,), ground("value", node, point), REAL)
                yield lemma("variance.bessel", value)
                yield lemma("variance.efron-stein", value)

    def _about_weights(self) -> Iterator[Theorem]:
        gates = [part for part in self.closed if part.sort is NODE] or [ground("f")]
        for gate in gates[:_NAMED_NODES] if self._has("weight", "bias") else ():
            yield lemma("gate.weights", gate)
            yield lemma("gate.legal", gate)
            yield lemma("gate.ranges", gate)
            if self._has("mean"):
                yield lemma("gate.mean", gate)

    def _below_the_weights(self) -> Iterator[Theorem]:
        """A variable's slope is at most its weight."""
        leaves = (leaf for part in self.parts for leaf in ground.arguments(part, "weight"))
        for variable in dict.fromkeys(
            v for leaf in leaves for v in ground.arguments(uniform(leaf), "x")
        ):
            bound = kernel.join(*_about_variable(variable, True), lemma("slope.weight", variable))
            yield kernel.generalize(bound_names(variable), bound)

    def _about_pairs(self, mixed: list[Term]) -> Iterator[Theorem]:
        for call in dict.fromkeys(map(uniform, mixed)):
            yield kernel.generalize(bound_names(call), lemma("slope.pairs", *t.parts_of(call)))
            fixed = [variable for variable in t.parts_of(call) if not bound_names(variable)]
            if not fixed:
                for id_ in ("formula.pairs", "formula.pairs-alone", "formula.trivariances"):
                    yield self.normal(self._in_terms_at_hand(lemma(id_)))
            for variable in fixed:
                yield self.normal(lemma("formula.partners", variable))
                yield self.normal(lemma("formula.partner-squares", variable))
                yield from _about_variable(variable, has_slopes=True)

    def _about_variance(self, has_slopes: bool) -> Iterator[Theorem]:
        if mean_of_f(2) in self.closed:
            yield lemma("formula.varies")
        if not has_slopes or not self._sums_over(VARIABLE):
            return
        bessel, poincare = kernel.split(lemma("formula.variance"))
        lower = [bessel]
        if any(_powers_of_variance(part) == 2 for part in self.closed):
            lower = [lemma("formula.covariances"), bessel]
        if any(map(_is_covariance, self.closed)):
            lower.append(lemma("formula.covariances"))
            yield lemma("formula.covariance-sizes")
        for fact in lower:
            yield self.normal(self._in_terms_at_hand(fact))
        if mean_of_f(2) in self.closed or mean_of_f() in self.closed:
            yield self.normal(poincare)
            unweighted = lemma("formula.influences")
            sums = (part for part in t.subterms(simplify(unweighted.statement)) if summand_of(part))
            if any(total in self.closed for total in sums):
                yield self.normal(unweighted)

    def _in_terms_at_hand(self, bound: Theorem) -> Theorem:
        """An upper bound by the variance, weakened so that it speaks of no more than the goal."""
        if mean_of_f(2) in self.closed:
            return bound
        total, most = t.parts_of(bound.statement)
        share = (
            t.parts_of(most)[1] if isinstance(most, Apply) and most.symbol is t.DIVIDE else t.ONE
        )
        mean = mean_of_f()
        spread: Term = Apply(t.TIMES, mean, Apply(t.ADD, t.ONE, Apply(t.NEGATE, mean)))
        spread = spread if mean in self.closed else Number(Fraction(1, 4))
        weaker = Apply(t.AT_MOST, total, Apply(t.DIVIDE, spread, share))
        return shown(weaker, bound, lemma("formula.moments"), by=("arithmetic",)) or bound


def _unsigned_value(size: Term) -> list[Theorem]:
    is_value = ground.calls(size, "value")
    return [*filter(None, [by_algebra(Apply(t.AT_MOST, t.ZERO, size))])] if is_value else []


def _heavy_among(summand: Summand) -> Iterator[Theorem]:
    """Markov's inequality for a count of those that reach a level and meet further conditions."""
    index = summand.index
    if len(summand.factors) < 2 or not all(map(indicated, summand.factors)):
        return
    for flag in summand.factors:
        found = comparison(indicated(flag) or t.TRUE)
        if found is None or found.relation is t.EQUAL:
            continue
        level = -found.gap.by(lambda part: index in part.free).get((), Poly())
        among = summand.without(flag).body
        if gate_of(summand) is not None:  # f is its own parent, but is no input
            among = Apply(
                t.TIMES, among, indicator(Apply(t.NOT, Apply(t.EQUAL, index, ground("f"))))
            )
        sides = (Apply(t.TIMES, level.term(), flag), (found.gap + level).term())
        functions = (Function((index,), Apply(t.TIMES, among, side), REAL) for side in sides)
        yield from filter(None, [term_by_term(lemma("sum.monotone", *functions), index)])


def _by_heights(statement: Term) -> Theorem | None:
    """A statement on any two nodes, from the order of the tree."""
    assert isinstance(statement, t.Quantified)
    above = (lemma("tree.parent", node) for node in statement.names)
    higher = kernel.specialize(kernel.split(lemma("tree.height"))[1], statement.names)
    each = shown(statement.body, higher, lemma("tree.order"), *above, by=("linear",))
    return each and kernel.generalize(statement.names, each)


def _without_a_variance(summand: Summand) -> Iterator[Theorem]:
    """A sum of variances times sizes is at most a quarter of the sum of the sizes."""
    if summand.index.sort is not VARIABLE:
        return
    if (variance := moments("bit_variance", summand.index)) in summand.factors:
        rest = summand.without(variance).body
        quarter = Function((summand.index,), Apply(t.DIVIDE, rest, Number(4)), REAL)
        known = [*_about_variable(summand.index, has_slopes=True)]
        rule = lemma("sum.monotone", summand.function, quarter)
        yield from filter(None, [term_by_term(rule, summand.index, *known)])


def _powers_of_variance(term: Term) -> int:
    summand = summand_of(term)
    return (
        sum(moments.calls(factor, "bit_variance") for factor in summand.factors) if summand else 0
    )


def _is_covariance(term: Term) -> bool:
    """Whether it is a sum of covariances, or of their sizes."""
    summand = summand_of(term)
    return summand is not None and len(summand.factors) == 2 and _powers_of_variance(term) == 1


def _about_variable(variable: Term, has_slopes: bool) -> Iterator[Theorem]:
    yield lemma("variance.bit", variable)
    yield lemma("value.chance", variable)
    if has_slopes:
        yield lemma("slope.bounds", variable)
        yield lemma("slope.halves", variable)
