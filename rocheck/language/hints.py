"""From the syntax of a proof to its steps. They need no trust: the kernel checks each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lark import Token

from rocheck.base.errors import LimitError
from rocheck.kernel import terms as t
from rocheck.kernel.limits import UNFOLDED_TERMS
from rocheck.kernel.sorts import Arrow, Basic, Datatype, Sort, accepts
from rocheck.kernel.substitution import body_at, unfold
from rocheck.kernel.terms import POINT, Apply, Function, Kind, Name, Quantified, Term
from rocheck.language import claims as c
from rocheck.language.definitions import as_measure, check_depth
from rocheck.language.expressions import declare, expect, read, symbol_named, truth
from rocheck.language.limits import STEPS
from rocheck.language.parsing import Syntax
from rocheck.language.scope import Scope, spelling_of, suggestion

METHODS = ("arithmetic", "linear", "logic", "cutoff")
POINTWISE_RULES = {"mean": "mean", "sum_over": "sum", "sum_range": "range"}
"""The family of rules that compares two such operators term by term."""


def leading_names(statement: Term) -> tuple[Name, ...]:
    is_universal = isinstance(statement, Quantified) and statement.kind == "forall"
    return statement.names if isinstance(statement, Quantified) and is_universal else ()


@dataclass
class HintReader:
    """Reads one claim's proof, and notes the claims that it names."""

    claims: Mapping[str, c.Claim]
    library: Mapping[str, c.Claim]
    uses: dict[str, c.Claim] = field(default_factory=dict)

    def claim_named(self, word: Token, scope: Scope, what: str = "claim or step") -> c.Claim:
        if word in self.claims:
            return self.claims[word]
        if word in self.library:
            return self.library[word]
        hint = suggestion(word, [*self.claims, *scope.facts]) or suggestion(word, self.library)
        raise scope.source.error(f"no {what} is called {word}{hint}", word)

    def block(
        self, tree: Syntax | None, goal: Term, scope: Scope, varying: tuple[Name, ...]
    ) -> c.Block:
        """The hints toward `goal`. An induction may vary the names in `varying`."""
        if tree is None:
            return c.Block()
        scope = replace(scope.inner(), indices=None)
        fixed = {*scope.taken, *varying}
        goal = _open(goal, scope)
        induction, *parts = tree.children
        if len(parts) > STEPS:
            raise LimitError(f"a block has at most {STEPS} steps", scope.source.place(tree))
        measure = None
        if induction is not None:
            measure = as_measure(read(induction.children[0], scope), induction, scope)
            if measure.free.isdisjoint(varying) or not measure.free <= fixed:
                cause = "an induction needs a name that this statement is for all of"
                raise scope.source.error(cause, induction)
            scope.facts["ih"] = varying
        steps = []
        for part in parts:
            step, goal = self._step(part, goal, scope)
            steps.append(replace(step, span=_span(part, scope)))
        return c.Block(tuple(steps), measure, span=_span(tree, scope))

    def _step(self, tree: Syntax, goal: Term, scope: Scope) -> tuple[c.Step, Term]:
        parts, place = tree.children, scope.source.place(tree)
        match tree.data:
            case "use" | "only":
                named = [part for part in parts if part.children[0] != "nothing"]
                references = tuple(self._reference(part, scope) for part in named)
                return c.Use(references, tree.data == "only", position=place), goal
            case "have":
                label, statement = _labelled(parts[:-1], scope)
                proof = self.block(parts[-1], statement, scope, leading_names(statement))
                _remember(label, statement, scope)
                return c.Have(place, label, statement, proof), goal
            case "case":
                inner = scope.inner()
                names = _pattern_names(parts[-2], inner)
                label, condition = _labelled(parts[:-1], inner)
                _remember(label, condition, inner)
                proof = self.block(parts[-1], goal, inner, ())
                return c.Case(place, label, condition, names, proof), goal
            case "obtain":
                before = scope.inner()
                bound = declare(parts[0], scope)
                label, stated = _labelled(parts[1:-1], scope)
                condition = t.conjunction(*bound.guards, stated)
                proof = self.block(
                    parts[-1], Quantified("exists", bound.names, condition), before, ()
                )
                _remember(label, condition, scope)
                return c.Obtain(place, label, bound.names, condition, proof), goal
            case "let":
                value = read(parts[2], scope)
                name = scope.declare(str(parts[0]), value.sort)
                scope.facts[str(parts[0])] = ()
                equation = Apply(t.EQUAL, name, value)
                return c.Obtain(place, str(parts[0]), (name,), equation, c.Block(), value), goal
            case "witness":
                return _witness(tree, goal, scope)
            case "unfold":
                return _unfold(tree, scope), goal
            case "pointwise":
                return _pointwise(tree, goal, scope)
            case "sorry":
                return c.Sorry(place), goal
        if parts[0] not in METHODS:
            raise scope.source.error(f"a method is one of {', '.join(METHODS)}", parts[0])
        return c.By(str(parts[0]), position=place), goal

    def _reference(self, tree: Syntax, scope: Scope) -> c.Reference:
        word, arguments = tree.children
        local, claim = word in scope.facts, None
        if local:
            shared, own = tuple[Name, ...](), scope.facts[word]
        elif (claim := self.claim_named(word, scope)).parts:
            raise scope.source.error(f"name one of its parts: {', '.join(claim.parts)}", word)
        else:
            shared, own = claim.shared, claim.own
            self.uses[claim.id] = claim
        choice: dict[Basic, Sort] = {}
        values: dict[Name, Term | None] = {}
        for name, argument in _pair_up(word, arguments, shared, own, scope):
            blank = argument.data == "name" and argument.children[0] == "_"
            values[name] = (
                None if blank else expect(argument, name.sort, scope, None if local else choice)
            )

        def namesake(name: Name) -> Term | None:
            term = POINT if name is POINT else scope.terms.get(spelling_of(name))
            trial = dict(choice)
            if term is None or not accepts(name.sort, term.sort, trial):
                return None
            if local and any(generic != sort for generic, sort in trial.items()):
                return None
            choice.update(trial)
            return term

        fixed = tuple(values[name] if name in values else namesake(name) for name in shared)
        stated = fixed + tuple(values.get(name) for name in own)
        filled = fixed + tuple(values[name] if name in values else namesake(name) for name in own)
        instances = tuple(dict.fromkeys([filled, stated]))
        return c.Reference(scope.source.place(word), str(word), local, instances, claim)


def _span(tree: Syntax, scope: Scope) -> c.Span:
    source = scope.source
    last = tree.children[-1] if tree.data in ("have", "case", "obtain") else None
    return c.Span(source.place(tree), source.end_of(tree), source.quote(tree, before=last))


def _open(goal: Term, scope: Scope) -> Term:
    """Bring the names that a goal is for all of into scope; what is left to show."""
    while True:
        match goal:
            case Quantified("forall", names, body):
                scope.reveal(names)
                goal = body
            case Apply(t.IMPLIES, (_, rest)):
                goal = rest
            case _:
                return goal


def _labelled(parts: list[Syntax], scope: Scope) -> tuple[str, Term]:
    statement = truth(parts[-1], scope)
    check_depth(statement, parts[-1], scope)
    return str(parts[0]) if len(parts) > 1 else "", statement


def _remember(label: str, statement: Term, scope: Scope) -> None:
    if label:
        scope.facts[label] = leading_names(statement)


def _pattern_names(condition: Syntax, scope: Scope) -> tuple[Name, ...]:
    """Declare the fields of `case subject is Constructor(fields)`."""
    if condition.data != "same" or condition.children[1].data != "call":
        return ()
    word, arguments = condition.children[1].children
    symbol = scope.symbols.get(word)
    if symbol is None or symbol.kind is not Kind.CONSTRUCTOR:
        return ()
    named = zip(arguments.children, symbol.parameters, strict=False)
    words = [
        part.children[0]
        for part, name in named
        if part.data == "name" and not _is_constant(part.children[0], name.sort)
    ]
    if not words:
        return ()  # a plain condition, such as `t is Fork(Leaf, Leaf)`
    if len(set(words)) != len(symbol.parameters) or any(word in scope.terms for word in words):
        raise scope.source.error(f"give each field of {word} a new name", arguments)
    pairs = zip(words, symbol.parameters, strict=False)
    return tuple(scope.declare(str(spelling), field.sort) for spelling, field in pairs)


def _is_constant(word: Token, sort: Sort) -> bool:
    cases = sort.constructors if isinstance(sort, Datatype) else ()
    return word in ("true", "false", *(case.build.name for case in cases if not case.fields))


def _pair_up(
    word: Token,
    arguments: Syntax | None,
    shared: tuple[Name, ...],
    own: tuple[Name, ...],
    scope: Scope,
) -> list[tuple[Name, Syntax]]:
    """Arguments stand for a fact's own names in order, or say `name = value`."""
    by_spelling = {spelling_of(name): name for name in (*shared, *own)}
    waiting = list(own)
    pairs = []
    for argument in arguments.children if arguments else ():
        match argument.data, argument.children:
            case "chain", [left, "=", value] if (
                left.data == "name" and left.children[0] in by_spelling
            ):
                pairs.append((by_spelling[left.children[0]], value))
            case _ if waiting:
                pairs.append((waiting.pop(0), argument))
            case _:
                takes = ", ".join(map(spelling_of, own)) or "nothing"
                raise scope.source.error(f"too many arguments: {word} takes {takes}", argument)
    return pairs


def existential(goal: Term) -> Quantified | None:
    """The goal as an `exists`, looking through definitions."""
    while isinstance(goal, Apply) and goal.symbol.body and not goal.symbol.measure:
        goal = unfold(goal)
    return goal if isinstance(goal, Quantified) and goal.kind == "exists" else None


def _witness(tree: Syntax, goal: Term, scope: Scope) -> tuple[c.Step, Term]:
    arguments = tree.children[0].children
    if (wanted := existential(goal)) is None or len(arguments) != len(wanted.names):
        raise scope.source.error("a witness gives each name of an `exists` its value", tree)
    pairs = zip(arguments, wanted.names, strict=True)
    values = tuple(expect(argument, name.sort, scope) for argument, name in pairs)
    return c.Witness(scope.source.place(tree), values), _open(body_at(wanted, *values), scope)


def _unfold(tree: Syntax, scope: Scope) -> c.Unfold:
    items = tree.children[0].children
    symbols = tuple(symbol_named(item.children[0], scope) for item in items if item.data == "name")
    calls = [read(item, scope) for item in items if item.data != "name"]
    applied = tuple(call for call in calls if isinstance(call, Apply) and call.symbol.body)
    if len(applied) < len(calls) or not all(symbol.body for symbol in symbols):
        raise scope.source.error("only a definition can be unfolded", items[0])
    return c.Unfold(symbols, applied, position=scope.source.place(tree))


def outer_sums(term: Term) -> list[Apply]:
    """The sums and means that a comparison adds up, looking through definitions."""
    found, waiting, seen = [], [term], set[Term]()
    while waiting and len(seen) < UNFOLDED_TERMS:
        if isinstance(part := waiting.pop(), Apply) and part not in seen:
            seen.add(part)
            if part.symbol.kind is Kind.BUILTIN and part.symbol.name in POINTWISE_RULES:
                found.append(part)
            elif part.symbol.body and not part.symbol.measure:
                waiting.append(unfold(part))
            else:
                waiting += reversed(part.arguments)
    return found


def _pointwise(tree: Syntax, goal: Term, scope: Scope) -> tuple[c.Step, Term]:
    sums = outer_sums(goal)
    if not sums:
        raise scope.source.error("the goal compares no sums or means", tree)
    summand = sums[0].arguments[-1]
    assert isinstance(summand.sort, Arrow)
    usual = spelling_of(summand.names[0]) if isinstance(summand, Function) else "t"
    index = scope.declare(str(tree.children[0] or usual), summand.sort.parameters[0])
    step = c.Pointwise(scope.source.place(tree), index)
    # The sums within the summands are what a further `pointwise` compares.
    inner = [s.arguments[-1].body for s in sums if isinstance(s.arguments[-1], Function)]
    return step, Apply(t.EQUAL, Apply(t.ADD, t.ZERO, *inner), t.ZERO)
