"""From the syntax of a context or a claim to what it states."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from lark import Token

from rocheck.base.errors import InputError, LimitError
from rocheck.kernel import terms as t
from rocheck.kernel.sorts import VARIABLE, Basic, is_numeric
from rocheck.kernel.substitution import constant_value
from rocheck.kernel.terms import POINT, Apply, Name, Symbol, Term
from rocheck.language.claims import SEVERITIES, VERDICTS, Claim, Context, Hypothesis, Trial
from rocheck.language.definitions import check_depth, define, text_of
from rocheck.language.expressions import declare, expect, number, read, truth
from rocheck.language.hints import leading_names
from rocheck.language.limits import HYPOTHESES, LARGEST_CROSS_CHECK, TRIAL_SIZE, USUAL_CROSS_CHECK
from rocheck.language.parsing import Syntax
from rocheck.language.printing import show
from rocheck.language.scope import INDICES, Scope, spelling_of, suggestion


@dataclass(eq=False)
class Setting:
    """What a context, or a claim, declares and supposes, beyond the contexts that it is in."""

    name: str
    ancestors: tuple[Setting, ...]
    names: list[Name] = field(default_factory=list)
    hypotheses: list[Hypothesis] = field(default_factory=list)
    symbols: dict[str, Symbol] = field(default_factory=dict)
    trials: list[Trial] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


def enter(
    name: str, within: Syntax | None, contexts: Mapping[str, Setting], outer: Scope
) -> tuple[Setting, Scope]:
    """A new setting inside the named contexts, and the scope that they make."""
    scope = outer.inner()
    ancestors: dict[Setting, None] = {}
    for word in within.children if within else ():
        if word not in contexts:
            raise scope.source.error(f"unknown context {word}{suggestion(word, contexts)}", word)
        for context in (*contexts[word].ancestors, contexts[word]):
            if context not in ancestors:
                ancestors[context] = None
                _inherit(context, word, scope)
    return Setting(name, tuple(ancestors)), scope


def _inherit(context: Setting, word: Token, scope: Scope) -> None:
    for spelling in [*map(spelling_of, context.names), *context.symbols]:
        if spelling in scope.terms or spelling in scope.symbols.maps[0]:
            raise scope.source.error(f"two of these contexts each declare {spelling}", word)
    scope.reveal(context.names)
    scope.symbols.update(context.symbols)
    scope.facts.update({h.label: leading_names(h.term) for h in context.hypotheses if h.label})


def suppose(setting: Setting, clause: Syntax, scope: Scope) -> None:
    """Add a `for`, a `given` or a definition."""
    if clause.data == "for_":
        for item in clause.children[0].find_data("declared"):
            if (word := item.children[0]) in scope.terms or word in scope.symbols.maps[0]:
                raise scope.source.error(f"{word} is already declared", word)
        bound = declare(clause.children[0], scope)
        setting.names += bound.names
        setting.hypotheses += [Hypothesis(g, show(g), origin="domain") for g in bound.guards]
    elif clause.data == "given":
        *label, tree = clause.children
        term = truth(tree, scope)
        check_depth(term, tree, scope)
        setting.hypotheses.append(Hypothesis(term, scope.source.quote(tree), "".join(label)))
        scope.facts.update({str(word): leading_names(term) for word in label})
        setting.lines.append(f"given {setting.hypotheses[-1].text}")
        return
    else:
        before = set(scope.symbols.maps[0])
        define(clause, scope)
        setting.symbols |= {n: s for n, s in scope.symbols.maps[0].items() if n not in before}
    setting.lines.append(scope.source.quote(clause).partition(" latex ")[0])


def read_context(tree: Syntax, contexts: Mapping[str, Setting], outer: Scope) -> Setting:
    word, within, *clauses = tree.children
    setting, scope = enter(str(word), within, contexts, outer)
    for clause in clauses:
        if clause.data == "trial":
            setting.trials.append(_trial(clause, scope))
        else:
            suppose(setting, clause, scope)
    return setting


def read_statement(
    tree: Syntax, contexts: Mapping[str, Setting], outer: Scope
) -> tuple[Claim, Scope]:
    """A claim without its proof, and the scope in which that proof is to be read."""
    kind, word, title, within, *clauses = tree.children
    setting, scope = enter(str(word), within, contexts, outer)
    scope = replace(scope, indices=set())
    conclusion: Term | None = None
    single: dict[str, Syntax] = {}
    for clause in clauses:
        key = str(clause.children[0] if clause.data == "remark" else clause.data)
        if key in ("for_", "given", "abbreviation") and conclusion is None:
            suppose(setting, clause, scope)
        elif key in ("for_", "given", "abbreviation"):
            raise scope.source.error("this must stand before `show`", clause)
        elif key != "trial" and single.setdefault(key, clause) is not clause:
            raise scope.source.error(f"a claim has one `{key}`", clause)
        elif key == "show":
            conclusion = truth(clause.children[0], scope)
            check_depth(conclusion, clause, scope)
            setting.lines.append(scope.source.quote(clause))
    parts = tuple(map(str, single["parts"].children)) if "parts" in single else ()
    hinted = "proof" in single or "disproof" in single
    if (conclusion is None) != bool(parts) or (parts and (setting.lines or hinted)):
        raise scope.source.error(f"{word} needs either a statement with `show`, or `parts`", word)
    claim = assemble(setting, conclusion or t.TRUE, scope, word)
    claim.kind, claim.parts = kind.children[0].value, parts
    claim.title = text_of(title) if title else ""
    scope = replace(scope, indices=None)
    scope.reveal(index for index in claim.own if spelling_of(index) not in scope.terms)
    scope.facts["given"] = ()
    claim.trials = (*(_trial(c, scope) for c in clauses if c.data == "trial"), *claim.trials)
    _annotate(claim, single, scope)
    return claim, scope


def assemble(setting: Setting, conclusion: Term, scope: Scope, place: Syntax | Token) -> Claim:
    """The claim that a conclusion makes in a setting."""
    inherited = [
        h if h.origin == "domain" else replace(h, origin="context")
        for context in setting.ancestors
        for h in context.hypotheses
    ]
    shared = tuple(name for context in setting.ancestors for name in context.names)
    stated = [conclusion, *(h.term for h in inherited + setting.hypotheses)]
    if len(stated) - 1 > HYPOTHESES:
        raise LimitError(f"a claim has at most {HYPOTHESES} hypotheses", scope.source.place(place))
    if any(scope.builtins.get("random") in t.symbols_of(term) for term in stated):
        raise scope.source.error("random(...) has no fixed value; it is for `try` alone", place)
    free = frozenset().union(*(term.free for term in stated))
    declared = {*shared, *setting.names}
    indices = [index for index in INDICES if index in (scope.indices or ())]
    distinct = [Apply(t.UNEQUAL, *pair) for pair in combinations(indices, 2)]
    apart = [Hypothesis(term, show(term), origin="domain") for term in distinct]
    lines = [f"in {', '.join(c.name for c in setting.ancestors)}"] if setting.ancestors else []
    text = "\n".join(lines + setting.lines)
    return Claim(
        setting.name,
        "claim",
        scope.source.place(place),
        text if len(lines + setting.lines) > 1 else text.removeprefix("show "),
        conclusion,
        (*inherited, *apart, *setting.hypotheses),
        own=(*setting.names, *indices, *([POINT] if POINT in free - declared else [])),
        shared=shared,
        within=tuple(Context(c.name, (*c.names,), (*c.hypotheses,)) for c in setting.ancestors),
        abbreviations=tuple(setting.symbols.values()),
        trials=tuple(trial for c in reversed(setting.ancestors) for trial in c.trials),
    )


def _annotate(claim: Claim, clauses: Mapping[str, Syntax], scope: Scope) -> None:
    for key in ("source", "note", "missing", "gap"):
        if key in clauses:
            setattr(claim, key, " ".join(map(text_of, clauses[key].children[1:])))
    claim.real_variables = "real" in clauses
    if "crosscheck" in clauses:
        size = clauses["crosscheck"].children[0] or str(USUAL_CROSS_CHECK)
        if size not in map(str, range(1, LARGEST_CROSS_CHECK + 1)):
            cause = f"a cross-check goes up to a size from 1 to {LARGEST_CROSS_CHECK}"
            raise scope.source.error(cause, clauses["crosscheck"])
        claim.crosscheck = int(size)
    claim.expect = "assumed" if claim.kind == "assume" else "proved"
    if "expect" in clauses:
        if (word := clauses["expect"].children[0]).lower() not in VERDICTS:
            raise scope.source.error(f"a verdict is one of {', '.join(VERDICTS)}", word)
        claim.expect = word.lower()
    if "severity" in clauses:
        if (word := clauses["severity"].children[0]).lower() not in SEVERITIES:
            raise scope.source.error(f"a severity is one of {', '.join(SEVERITIES)}", word)
        claim.severity = word.lower()
    extra = clauses.get("proof") or clauses.get("disproof") or clauses.get("parts")
    if claim.kind != "claim" and extra:
        raise scope.source.error(f"only a `claim` has this, and {claim.id} is not one", extra)
    if claim.kind == "assume" and not claim.source:
        raise InputError("cite what is assumed with `source`", claim.position)
    for tree in clauses["trigger"].children if "trigger" in clauses else ():
        if not isinstance(pattern := read(tree, scope), Apply):
            raise scope.source.error("a trigger is a function with its arguments", tree)
        claim.triggers += (pattern,)


def _trial(tree: Syntax, outer: Scope) -> Trial:
    scope = outer.inner()
    declared = {spelling: name for spelling, name in outer.terms.items() if isinstance(name, Name)}
    trial = Trial(scope.source.place(tree))
    for word, argument, _, value in (setting.children for setting in tree.children):
        if word == "f" and isinstance(value, Token):
            trial = replace(trial, formula=text_of(value))
            for variable in _variables_of(value, scope):
                scope.terms.setdefault(variable, Name(variable, VARIABLE))
        elif isinstance(value, Token):
            raise scope.source.error("only f is given as text in quotes", value)
        elif word == "p" and argument is not None:
            probability = constant_value(number(value, scope))
            if probability is None or not 0 < probability < 1:
                raise scope.source.error("expected a number strictly between 0 and 1", value)
            variable = text_of(argument) if argument.type == "STRING" else str(argument)
            trial = replace(trial, probabilities={**trial.probabilities, variable: probability})
        elif word in declared and argument is None:
            chosen = (declared[word], expect(value, declared[word].sort, scope))
            trial = replace(trial, values=(*trial.values, chosen))
        elif isinstance(sort := scope.sorts.get(word), Basic) and sort.generic and argument is None:
            size = constant_value(number(value, scope))
            if size is None or size not in range(1, TRIAL_SIZE + 1):
                raise scope.source.error(f"expected a size from 1 to {TRIAL_SIZE:,}", value)
            trial = replace(trial, sizes={**trial.sizes, sort.name: int(size)})
        else:
            raise scope.source.error(f"{word} is no variable of this statement", word)
    return trial


def read_case(settings: list[Syntax], claim: Claim, scope: Scope) -> dict[Name, t.Number]:
    """The numbers that a `disproof` gives to names of its claim."""
    case = {}
    for word, argument, _, value in (setting.children for setting in settings):
        name = next((name for name in claim.variables if spelling_of(name) == word), None)
        if name is None or argument is not None or not is_numeric(name.sort):
            raise scope.source.error(f"{word} is no number that this claim is for all of", word)
        given = None if isinstance(value, Token) else expect(value, name.sort, scope)
        if given is None or (constant := constant_value(given)) is None:
            raise scope.source.error("expected a plain number", value)
        case[name] = t.Number(constant)
    return case


def _variables_of(formula: Token, scope: Scope) -> tuple[str, ...]:
    from rocheck.formula.reader import parse

    try:
        return tuple(parse(text_of(formula)).variables)
    except InputError as error:
        raise scope.source.error(error.cause, formula) from None
