"""Close one goal from some facts, by trying the engines in turn. Needs no trust."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain

from rocheck.base.errors import Position
from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.definedness import termination
from rocheck.kernel.limits import FULL_WORK, OverBudget
from rocheck.kernel.solver import Answer
from rocheck.kernel.sorts import ASSIGNMENT, BOOL, NODE, REAL, VARIABLE, Arrow, is_numeric
from rocheck.kernel.terms import Apply, Kind, Name, Quantified, Symbol, Term
from rocheck.kernel.theorems import Failure, Method, Theorem
from rocheck.language.claims import Block, Claim
from rocheck.language.limits import TERM_SIZE
from rocheck.language.printing import show
from rocheck.language.reader import library_claim
from rocheck.proof.analysis.tactic import attempt as by_analysis
from rocheck.proof.analysis.tactic import comes_first
from rocheck.proof.limits import (
    AUTOMATIC_FACTS,
    FIRST_WORK,
    QUERY_EFFORT,
    SPECIALIST_DEPTH,
    SPECIALIST_EFFORT,
    UNFOLDING_ROUNDS,
)
from rocheck.proof.tactics import methods
from rocheck.proof.tactics.examples import Examples
from rocheck.proof.tactics.facts import Facts
from rocheck.proof.tactics.instances import (
    as_the_solver_sees,
    bound_names,
    recursive_calls,
    triggered,
)
from rocheck.proof.tactics.nested_calls import with_argument_unfolded
from rocheck.proof.tactics.specialists import Effort, specialists
from rocheck.proof.tactics.steps import supposed
from rocheck.proof.trees.tactic import attempt as with_bounds_on_f
from rocheck.search.run import search
from rocheck.search.starts import Candidate


class Stuck(Exception):
    """A goal that no engine closed, with the cases in which the engines suspect that it fails."""

    def __init__(self, reason: str, suspects: Sequence[Candidate] = ()) -> None:
        super().__init__(reason)
        self.reason, self.suspects = reason, tuple(suspects)
        self.position: Position | None = None


def speaks_of_formulas(*terms: Term) -> bool:
    symbols = (symbol for term in terms for symbol in t.symbols_of(term))
    sorts = {sort for s in symbols for sort in (s.result, *(name.sort for name in s.parameters))}
    sorts |= {name.sort for term in terms for name in term.free}
    return not sorts.isdisjoint([NODE, VARIABLE, ASSIGNMENT, Arrow((ASSIGNMENT,), REAL)])


@dataclass
class Portfolio:
    """The engines, as one claim's proof may use them."""

    claim: Claim
    claims: Mapping[str, Claim]
    full_work: int = FULL_WORK
    ending: frozenset[Symbol] = frozenset()
    """The recursions that are being shown to end, and so cannot be unfolded yet."""
    depth: int = 0
    """How many specialists have passed the goal on."""
    nested: bool = False
    """Whether the goal is a specialist's own, and so is paid for from `effort`."""
    without: frozenset[str] = frozenset()
    """The specialists that are not to be asked."""
    on_hard_goal: Callable[[Sequence[Candidate]], None] | None = None
    """Called when the solver's first try has failed. The judge then looks for a counterexample."""
    on_failed_query: Callable[[int], None] = lambda work: None
    """Called with the work of each failed query, so that the search can take a turn."""
    effort: Effort = field(default_factory=Effort)
    _suspects: list[Candidate] = field(default_factory=list)
    _reasons: list[str] = field(default_factory=list)

    def close(self, goal: Term, facts: Facts, method: str = "") -> Theorem:
        if goal is t.TRUE:
            return kernel.join()
        if goal in facts.known:
            return facts.known[goal]
        self._suspects, self._reasons = [], []
        for theorem in self._attempts(goal, facts, method):
            if theorem:
                return theorem
        why = f" ({self._reasons[-1]})" if self._reasons else ""
        raise Stuck(f"could not show {_clipped(goal)}{why}", self._suspects)

    @property
    def examples(self) -> Examples:
        if self.effort.examples is None:
            self.effort.examples = Examples(self.claim, self.effort.spend)
        return self.effort.examples

    def lemma(self, id_: str) -> Theorem:
        """A bundled claim or rule, whether or not the claim's file imports it."""
        return kernel.cite(library_claim(id_))

    def briefly(self, goal: Term, facts: Facts, method: str = "", work: int = 0) -> Theorem | None:
        """One short try by the solver, and one more with `work` units, with no specialist."""
        return replace(self, full_work=work, depth=SPECIALIST_DEPTH)._try(goal, facts, method)

    def subgoal(self, goal: Term, facts: Facts, without: Sequence[str] = ()) -> Theorem | None:
        """A specialist's own goal: a short try by the solver, and then by the specialists."""
        inner = replace(self, depth=self.depth + 1, without=self.without.union(without))
        return inner.part(goal, facts)

    def guess(
        self, goal: Term, facts: Facts, without: Sequence[str] = (), share: int = 3
    ) -> Theorem | None:
        """A subgoal that may well be false, and so gets only one in `share` of the effort left."""
        with self.effort.share(share):
            return self.subgoal(goal, facts, without)

    def part(self, goal: Term, facts: Facts) -> Theorem | None:
        """The same for a mere part or case of the goal, which may go as deep as the goal could."""
        return replace(self, full_work=0)._try(goal, facts, "")

    def _try(self, goal: Term, facts: Facts, method: str) -> Theorem | None:
        known = frozenset((fact.statement, fact.hypotheses) for fact in facts.active)
        attempt = goal, known, method, self.full_work, self.depth, self.without, facts.unfolded
        effort = self.effort
        if attempt in effort.shown or attempt in effort.failed or effort.is_spent:
            return effort.shown.get(attempt)
        if goal in facts.known or not self.examples.refute(goal, supposed(facts.active)):
            with suppress(Stuck):
                inner = replace(self, on_hard_goal=None, nested=True)
                return effort.shown.setdefault(attempt, inner.close(goal, facts, method))
        if not effort.is_spent:
            effort.failed.add(attempt)
        return None

    def show_defined(self, condition: Term, facts: Facts) -> Theorem:
        """The same few divisors recur in every claim of a context, so each is first tried alone."""
        match condition:
            case Apply(t.AND, parts) if len(parts) > 1:
                shown: list[Theorem] = []
                for part in parts:
                    shown.append(self.show_defined(part, facts.plus(*shown)))
                return kernel.join(*shown)
            case Apply(t.IMPLIES, (premise, rest)):
                inner = self.show_defined(rest, facts.plus(kernel.assume(premise)))
                return kernel.discharge(premise, inner)
            case Quantified("forall", names, body):
                return kernel.generalize(names, self.show_defined(body, facts.apart_from(names)))
        plain_facts = (term for term, fact in facts.known.items() if fact.basis == kernel.NO_BASIS)
        near = tuple(term for term in plain_facts if term.free <= condition.free)
        plain = not speaks_of_formulas(condition) and _by_arithmetic(condition, near)
        if plain:
            for term in plain.hypotheses:  # it may be only a part of what was supposed
                plain = kernel.modus_ponens(kernel.discharge(term, plain), facts.known[term])
            return plain
        if {fact.statement for fact in facts.active} != {
            f.statement for f in facts.in_full().active
        }:
            with suppress(Stuck):
                return replace(self, depth=SPECIALIST_DEPTH).close(condition, facts)
        return self.close(condition, facts.in_full())

    def unfolding(self, call: Apply) -> Theorem:
        """That a call equals its definition's body, for all values of the bound names in it."""
        ends = self.termination(call.symbol) if call.symbol.measure else None
        return kernel.generalize(bound_names(call), kernel.definition(call, ends))

    def termination(self, symbol: Symbol) -> Theorem:
        if symbol not in _ENDS:
            rules = tuple(claim for claim in self.claims.values() if claim.kind == "rule")
            helper = Claim("", "claim", self.claim.position, "", t.TRUE, automatic=rules)
            tree = (kernel.cite(self.claims[rule]) for rule in ("tree.height", "tree.order"))
            facts = Facts().plus(*tree)
            ending, without = self.ending | {symbol}, frozenset(["induction"])
            inner = Portfolio(helper, self.claims, ending=ending, without=without)
            try:
                _ENDS[symbol] = inner.close(termination(symbol), facts, "logic")
            except Stuck:
                if not (theorem := inner.part(termination(symbol), Facts())):
                    raise Stuck(
                        f"could not show that the recursion of {symbol.name} ends"
                    ) from None
                _ENDS[symbol] = theorem
        return _ENDS[symbol]

    def _attempts(self, goal: Term, facts: Facts, method: str) -> Iterator[Theorem | None]:
        may_analyse = self._has_specialists(method) and "analysis" not in self.without
        if may_analyse and comes_first(goal, facts):
            self._renew_effort()
            yield by_analysis(goal, facts, self)
            if "trees" not in self.without:
                yield with_bounds_on_f(goal, facts, self)
        cuts = not method and not self.nested and _suits_cut_off(goal, facts)
        if method == "cutoff" or (cuts and self.claim.proof == Block()):
            yield self._cut_off(goal, facts)
            cuts = False
            if method:
                return
        translations = [name for name in methods.translations(goal) if method in ("", name)]
        opaque = frozenset(
            symbol
            for term in (goal, *(fact.statement for fact in facts.active))
            for symbol in t.symbols_of(term)
            if symbol.opaque and not symbol.measure
        )
        levels = list(dict.fromkeys([facts.unfolded, facts.unfolded | opaque]))
        undecided: list[tuple[list[Theorem], Method]] = []
        for unfolded in levels:
            premises = self.premises(goal, facts, unfolded)
            for translation in translations:
                first = methods.first(translation, premises, unfolded)
                result = self._decide(goal, premises, first)
                if isinstance(result, Theorem):
                    yield result
                elif result.answer.status == "unknown":
                    undecided.append((premises, first))
                elif translation == "logic":
                    break  # the others only forget more
        if self.on_hard_goal:
            self.on_hard_goal(self._suspects)
        ways = [self._longer(goal, facts, method, cuts, undecided)]
        if self._has_specialists(method):
            # Hints mostly leave plain arithmetic, which only needs more of the solver's time.
            is_hard = cuts or any(first.translation == "arithmetic" for _, first in undecided)
            solver_first = is_hard and not self.nested and self.claim.proof != Block()
            ways.insert(int(solver_first), self._specialists(goal, facts))
        yield from chain(*ways)

    def _has_specialists(self, method: str) -> bool:
        """What a bundled claim says about Python code is beyond any of them."""
        about_code = self.claim.bundled and self.claim.expect == "tested"
        hopeless = self.claim.real_variables or about_code
        return not method and not hopeless and self.depth < SPECIALIST_DEPTH

    def _longer(
        self,
        goal: Term,
        facts: Facts,
        method: str,
        cuts: bool,
        undecided: Sequence[tuple[list[Theorem], Method]],
    ) -> Iterator[Theorem | None]:
        if cuts:
            yield self._cut_off(goal, facts)
        parts = goal.arguments if isinstance(goal, Apply) and goal.symbol is t.AND else ()
        if undecided and not self.nested and len(parts) > 1:
            yield self._one_by_one(parts, facts, method)
        for premises, first in undecided if self.full_work else ():
            for harder in methods.harder(first, self.full_work):
                result = self._decide(goal, premises, harder)
                if isinstance(result, Theorem):
                    yield result
                elif result.answer.status == "sat":
                    break

    def _renew_effort(self) -> None:
        if not self.nested:
            self.effort.left = SPECIALIST_EFFORT * self.full_work // FULL_WORK

    def _specialists(self, goal: Term, facts: Facts) -> Iterator[Theorem | None]:
        self._renew_effort()
        for attempt in specialists(goal, facts, self.without):
            if not self.effort.is_spent:
                try:
                    yield attempt(goal, facts, self)
                except OverBudget as error:
                    self._reasons.append(str(error))
                except (kernel.KernelError, TypeError, AssertionError):
                    continue  # a step or a term did not fit, so this way leads nowhere

    def _one_by_one(self, goals: Sequence[Term], facts: Facts, method: str) -> Theorem:
        shown: list[Theorem] = []
        for goal in goals:
            shown.append(self.close(goal, facts.plus(*shown), method))
        whole = kernel.decide(Apply(t.AND, *goals), [kernel.join(*shown)], Method())
        assert isinstance(whole, Theorem)
        return whole

    def _decide(self, goal: Term, premises: Sequence[Theorem], method: Method) -> Theorem | Failure:
        try:
            result = kernel.decide(goal, premises, method)
        except OverBudget as error:
            self._reasons.append(str(error))
            return Failure(Answer("unknown"))
        self.effort.spend(QUERY_EFFORT)
        if isinstance(result, Failure):
            self.effort.spend(result.answer.work)
            self.on_failed_query(QUERY_EFFORT + result.answer.work)
            values = {k.name: value for k, value in result.values.items() if isinstance(k, Name)}
            self._suspects += [Candidate(values)] if values else []
            if result.answer.status == "unknown":
                self._reasons.append("the solver ran out of its budget")
        return result

    def unfoldings(self, goal: Term, facts: Facts) -> list[Theorem]:
        """The equations of the recursive calls in a goal and its facts, in their plainest form."""
        stated = {fact.statement for fact in facts.active}
        plain = replace(self, claim=replace(self.claim, automatic=()))
        found = plain.premises(goal, facts, facts.unfolded)
        return [theorem for theorem in found if theorem.statement not in stated]

    def premises(self, goal: Term, facts: Facts, unfolded: frozenset[Symbol]) -> list[Theorem]:
        """The active facts, with the unfoldings and triggered lemmas that bear on them."""
        premises = {fact.statement: fact for fact in facts.active}
        stated, latest = [*premises], [goal, *premises]
        lemmas = () if self.claim.real_variables else self.claim.automatic
        done: set[object] = set()
        for round_ in range(UNFOLDING_ROUNDS):
            seen = as_the_solver_sees(latest, stated, unfolded)
            if self.ending:
                seen = [term for term in seen if self.ending.isdisjoint(t.symbols_of(term))]
            found: list[Theorem] = []
            for call in recursive_calls(seen, unfolded, first=round_ == 0):
                found += [] if call in done else [self.unfolding(call)]
                done.add(call)
            for term in (term for term in seen if term not in done):
                if same := with_argument_unfolded(term, unfolded, self.unfolding):
                    found.append(same)
                    done.add(term)
            for match in triggered(lemmas, seen) if round_ < 2 else ():
                if match not in done and len(done) < AUTOMATIC_FACTS:
                    done.add(match)
                    found.append(facts.instance(kernel.cite(match[0]), match[1]))
            latest = [fact.statement for fact in found if fact.statement not in premises]
            premises = {**{fact.statement: fact for fact in found}, **premises}
            if not latest or len(done) >= AUTOMATIC_FACTS:
                break
        return list(premises.values())

    def _cut_off(self, goal: Term, facts: Facts) -> Theorem | None:
        from rocheck.proof.moments.tactic import prove_for_all_formulas

        premises = [fact for fact in facts.active if _within_cut_off(fact.statement)]
        premises = list(
            {fact.statement: fact for fact in premises if fact.statement is not t.TRUE}.values()
        )
        whole = t.implication(*(fact.statement for fact in premises), goal)
        real = self.claim.real_variables
        monotone = None if real else kernel.cite(self.claims["mean.monotone"])
        result = prove_for_all_formulas(
            whole, real_variables=real, work=self.full_work, monotone=monotone
        )
        if not isinstance(result, Theorem):
            suspects = result.candidates if self.full_work > FIRST_WORK else ()
            self._suspects += suspects
            self._reasons.append(result.reason)
            if self.claim.proof == Block() and (
                (result.is_final and all(_within_cut_off(a.statement) for a in facts.active))
                or (suspects and search(self.claim, 0, candidates=suspects).counterexample)
            ):
                raise Stuck(f"could not show {_clipped(goal)} ({result.reason})", suspects)
            return None
        for premise in premises:
            result = kernel.modus_ponens(result, premise)
        return result


_ENDS: dict[Symbol, Theorem] = {}


@lru_cache(maxsize=1024)
def _by_arithmetic(goal: Term, supposed: tuple[Term, ...]) -> Theorem | None:
    opaque = frozenset(symbol for symbol in t.symbols_of(goal) if symbol.opaque)
    result = kernel.decide(
        goal, [*map(kernel.assume, supposed)], Method("arithmetic", FIRST_WORK, opaque)
    )
    return result if isinstance(result, Theorem) else None


def _suits_cut_off(goal: Term, facts: Facts) -> bool:
    relevant = [fact.statement for fact in facts.active] if goal is t.FALSE else [goal]
    return _within_cut_off(goal, is_goal=True) and speaks_of_formulas(
        *relevant, *(f.statement for f in facts.active if not f.basis.cited)
    )


def _within_cut_off(term: Term, *, is_goal: bool = False) -> bool:
    plain = (VARIABLE, NODE, ASSIGNMENT, BOOL)
    if any(
        not (n.sort in plain or is_numeric(n.sort) or isinstance(n.sort, Arrow)) for n in term.free
    ):
        return False
    if any(symbol.measure or symbol.kind is Kind.CONSTRUCTOR for symbol in t.symbols_of(term)):
        return False
    bound = [
        name for part in t.subterms(term) if isinstance(part, Quantified) for name in part.names
    ]
    return all(name.sort is ASSIGNMENT or (is_goal and name.sort in plain) for name in bound)


def _clipped(goal: Term, most: int = 300) -> str:
    text = show(goal) if goal.size <= TERM_SIZE else "a very long statement"
    return text if len(text) <= most else f"{text[:most]}..."
