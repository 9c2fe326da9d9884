"""One spec file, read on top of the files that it imports.

A file may declare a name that a bundled file has too, and then means its own. So a spec keeps its
meaning as the bundled files grow.
"""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from graphlib import CycleError, TopologicalSorter
from typing import Any

from lark import Token

from rocheck.base.errors import InputError
from rocheck.kernel.sorts import (
    ASSIGNMENT,
    BOOL,
    INT,
    NODE,
    REAL,
    VARIABLE,
    Basic,
    Datatype,
    Sort,
)
from rocheck.kernel.terms import NOT, Apply, Symbol
from rocheck.language.claims import Block, Claim, Disproof, Document, Hints
from rocheck.language.definitions import builtin, define, fill_datatype, function_sort, text_of
from rocheck.language.hints import HintReader
from rocheck.language.limits import FORMAT_VERSION, RECURSION
from rocheck.language.parsing import Source, Syntax
from rocheck.language.scope import Scope, suggestion
from rocheck.language.statements import Setting, read_case, read_context, read_statement
from rocheck.language.stored_trees import parsed_or_recalled

_SORTS = {sort.name: sort for sort in (BOOL, INT, REAL, VARIABLE, NODE, ASSIGNMENT)}

_NOTATIONS = ("derivative", "whole_power")
"""The definitions behind `d(e, x(i))`, and behind `2^n` where an integer is needed."""


@dataclass(frozen=True, eq=False)
class Declaration:
    """One file's meaning for a name."""

    meaning: Any
    module: Module


@dataclass(eq=False, repr=False)
class Module:
    """All that is known at the end of a file, imports included."""

    source: Source
    is_bundled: bool
    """Whether this file and all that it imports are as rocheck ships them."""
    imported: set[Module]
    """Directly or not."""
    declarations: dict[tuple[str, str], tuple[Declaration, ...]] = field(default_factory=dict)
    """By table and name. There are several where bundled files, side by side, each have it."""
    symbols: dict[str, Symbol] = field(default_factory=dict)
    sorts: dict[str, Sort] = field(default_factory=lambda: dict(_SORTS))
    contexts: dict[str, Setting] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    documents: dict[str, Document] = field(default_factory=dict)
    builtins: dict[str, Symbol] = field(default_factory=dict)
    triggered: dict[Claim, None] = field(default_factory=dict)
    """The claims that have triggers, in the order of reading."""
    own: list[str] = field(default_factory=list)
    postponed: set[str] = field(default_factory=set)
    """The claims whose `proof of` is still to come. No proof above it may use them unasked."""

    def automatic(self, contexts: tuple[str, ...] = ()) -> tuple[Claim, ...]:
        within = frozenset(contexts)
        return tuple(
            claim
            for claim in self.triggered
            if (not claim.within or within.issuperset(claim.contexts))
            and not (claim.id in self.postponed and self.claims[claim.id] is claim)
        )

    def scope(self, source: Source) -> Scope:
        rivals = {
            name: tuple(one.meaning for one in found)
            for (table, name), found in self.declarations.items()
            if table == "symbols" and len(found) > 1
        }
        return Scope(source, ChainMap({}, self.symbols), self.sorts, self.builtins, rivals)

    @property
    def users_names(self) -> set[str]:
        declared = self.declarations.items()
        return {name for (_, name), found in declared if not found[0].module.is_bundled}

    def add(self, table: str, word: Token, meaning: object) -> None:
        """Declare a name. It may hide a bundled one, and a definition may hide any import's."""
        earlier = [one.module for one in self.declarations.get((table, word), ())]
        hides_a_users = table != "symbols" and not all(module.is_bundled for module in earlier)
        repeats_an_id = table == "claims" and earlier and self.is_bundled
        is_basic = table == "sorts" and word in _SORTS
        if self in earlier or hides_a_users or repeats_an_id or is_basic:
            raise self.source.error(f"{word} is declared twice", word)
        self.declarations[table, str(word)] = (Declaration(meaning, self),)
        getattr(self, table).pop(word, None)  # so that the table stays in the order of reading
        getattr(self, table)[str(word)] = meaning


@lru_cache(maxsize=256)
def parse_spec(source: Source) -> Syntax:
    # Every walk over a term is recursive, and the limits on nesting are set to fit this.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION))
    tree = parsed_or_recalled(source)
    for version in tree.children[:1]:
        if version.data == "version" and version.children[0] != str(FORMAT_VERSION):
            cause = (
                f"this rocheck reads specs of format {FORMAT_VERSION}, not {version.children[0]}"
            )
            raise source.error(cause, version)
    return tree


def imports_of(source: Source) -> list[Token]:
    return [item.children[0] for item in parse_spec(source).children if item.data == "import_"]


def read_module(
    source: Source, imports: tuple[Module, ...], library: Mapping[str, Claim], *, trusted: bool
) -> Module:
    """Only a trusted file may describe built-in vocabulary, or state rules about it.

    A proof may name any claim of the `library`, imported or not.
    """
    is_bundled = trusted and all(other.is_bundled for other in imports)
    module = Module(source, is_bundled, set(imports).union(*(other.imported for other in imports)))
    _import(module, imports)
    tree, scope = parse_spec(source), module.scope(source)
    proofs: list[tuple[Claim, Scope, Syntax]] = []
    detached: dict[str, Syntax] = {}
    for item in tree.children:
        if item.data == "proof_of" and detached.setdefault(item.children[0], item) is not item:
            raise source.error(f"{item.children[0]} is declared twice", item.children[0])
    for item in tree.children:
        is_rule = item.data == "claim" and item.children[0].children[0] == "rule"
        if (is_rule or item.data in ("builtin", "builtin_sort")) and not trusted:
            cause = "only the bundled spec has rules and built-ins; state a theorem with `assume`"
            raise source.error(cause, item)
        if item.data == "claim":
            claim, inner = read_statement(item, module.contexts, scope)
            _add_claim(module, claim, item.children[1])
            module.postponed |= detached.keys() & {claim.id}
            proofs.append((claim, inner, item))
        elif item.data == "proof_of":
            _reach_proof(module, item.children[0])
        else:
            _declare(module, item, scope)
    for claim, inner, item in proofs:
        reader = HintReader(module.claims, library)
        places = [part.meta for part in (item, detached.get(claim.id)) if part]
        claim.written = "\n".join(source.text[at.start_pos : at.end_pos] for at in places)
        claim.read_later(partial(_read_hints, reader, claim, inner, item, detached.get(claim.id)))
    for name, symbol in scope.symbols.maps[0].items():
        module.add("symbols", Token("NAME", name), symbol)
    return module


def _import(module: Module, imports: tuple[Module, ...]) -> None:
    for other in imports:
        module.builtins |= other.builtins
        module.triggered |= other.triggered
        for key, found in other.declarations.items():
            known = module.declarations.get(key, found)
            module.declarations[key] = found if known is found else _in_force({*known, *found})
    for (table, name), found in module.declarations.items():
        if len(found) == 1 or table == "documents":
            getattr(module, table)[name] = found[-1].meaning
        elif table == "claims" or not found[0].module.is_bundled:
            last = imports_of(module.source)[-1]
            raise module.source.error(f"two imported files each declare {name}", last)


def _in_force(declarations: set[Declaration]) -> tuple[Declaration, ...]:
    """A user's declaration hides the bundled ones, and a file's hides those of its imports."""
    kept = [one for one in declarations if not one.module.is_bundled] or [*declarations]
    kept = [one for one in kept if not any(one.module in other.module.imported for other in kept)]
    kept.sort(key=lambda one: one.module.source.name)
    return tuple({one.meaning: one for one in kept}.values())  # two `sort S` say the same


def _add_claim(module: Module, claim: Claim, word: Token) -> None:
    if claim.kind == "rule" and not module.is_bundled:
        claim.kind, claim.expect = "assume", "assumed"
        claim.source = "a bundled rule, read with definitions that are not the bundled ones"
    claim.bundled, claim.automatic = module.is_bundled, module.automatic(claim.contexts)
    module.add("claims", word, claim)
    module.own.append(claim.id)
    if claim.triggers and claim.expect == "proved":
        module.triggered[claim] = None


def _declare(module: Module, item: Syntax, scope: Scope) -> None:
    parts = item.children
    match item.data:
        case "cite":
            texts = [text_of(text) if text else "" for text in parts[1:3]]
            ids = [tuple(dict.fromkeys(map(str, p.children if p else ()))) for p in parts[3:]]
            document = Document(str(parts[0]), texts[0], texts[1], ids[0], ids[1])
            module.add("documents", parts[0], document)
        case "sort":
            module.add("sorts", parts[0], Basic(str(parts[0]), finite=True, generic=True))
        case "function_sort":
            module.add("sorts", parts[0], function_sort(item, scope))
        case "builtin_sort":
            module.add("sorts", parts[1], Basic(str(parts[1]), finite=bool(parts[0])))
        case "datatype":
            module.add("sorts", parts[0], datatype := Datatype(str(parts[0])))
            fill_datatype(datatype, item, scope)
        case "builtin":
            if parts[0] in module.builtins:
                raise module.source.error(f"{parts[0]} is declared twice", parts[0])
            module.builtins[str(parts[0])] = builtin(item, scope)
        case "definition":
            define(item, scope)
            if parts[1] in _NOTATIONS:  # the first one stays
                module.builtins.setdefault(str(parts[1]), scope.symbols[parts[1]])
        case "context":
            module.add("contexts", parts[0], read_context(item, module.contexts, scope))


def _reach_proof(module: Module, word: Token) -> None:
    if word not in module.postponed:
        hint = suggestion(word, module.own)
        raise module.source.error(f"no claim above in this file is called {word}{hint}", word)
    claim = module.claims[word]
    claim.automatic = module.automatic(claim.contexts)
    module.postponed.remove(word)


def _read_hints(
    reader: HintReader, claim: Claim, scope: Scope, item: Syntax, detached: Syntax | None
) -> Hints:
    clauses = item.children[4:]
    if detached is not None:
        if claim.kind != "claim" or any(c.data in ("proof", "disproof", "parts") for c in clauses):
            raise scope.source.error(f"{claim.id} needs no further proof", detached)
        clauses = [*clauses, detached]
    proof, disproof, parts = Block(), None, []
    for clause in clauses:
        if clause.data in ("proof", "proof_of"):
            source, block = scope.source.parse_block(clause.children[-1])
            proof = reader.block(block, claim.conclusion, replace(scope, source=source), claim.own)
        if clause.data == "disproof":
            *settings, empty = clause.children
            case = read_case([one for one in settings if one], claim, scope)
            source, block = scope.source.parse_block(empty)
            inner = replace(scope, source=source)
            disproof = Disproof(case, reader.block(block, Apply(NOT, claim.body), inner, ()))
        if clause.data == "parts":
            parts = [reader.claim_named(word, scope, "claim") for word in clause.children]
    return Hints(proof, disproof, tuple(reader.uses), (*reader.uses.values(), *parts))


def check_hints(claims: Iterable[Claim]) -> None:
    """Read these claims' hints now, so that a mistake in them is reported before any work."""
    graph = {claim: claim.lemmas for claim in claims}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        cause = f"these claims rest on each other: {' -> '.join(claim.id for claim in cycle)}"
        raise InputError(cause, cycle[0].position) from None
