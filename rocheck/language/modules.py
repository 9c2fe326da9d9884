"""One spec file, read on top of the files that it imports."""

from __future__ import annotations

from collections import ChainMap
from dataclasses import dataclass, field
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from lark import Token

from rocheck.base.errors import InputError
from rocheck.kernel.claims import Claim, Disproof, Document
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
from rocheck.language.definitions import builtin, define, fill_datatype, text_of
from rocheck.language.hints import HintReader
from rocheck.language.limits import FORMAT_VERSION
from rocheck.language.parsing import Source, Syntax
from rocheck.language.scope import Scope, suggestion
from rocheck.language.statements import Setting, read_case, read_context, read_statement

Entry = TypeVar("Entry")
_SORTS = {sort.name: sort for sort in (BOOL, INT, REAL, VARIABLE, NODE, ASSIGNMENT)}


@dataclass(eq=False)
class Module:
    """All that is known at the end of a file, imports included."""

    source: Source
    symbols: dict[str, Symbol] = field(default_factory=dict)
    builtins: dict[str, Symbol] = field(default_factory=dict)
    sorts: dict[str, Sort] = field(default_factory=lambda: dict(_SORTS))
    contexts: dict[str, Setting] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    documents: dict[str, Document] = field(default_factory=dict)
    own: list[str] = field(default_factory=list)
    hidden: set[object] = field(default_factory=set)
    """Imported things whose names this file, or one that it imports, has taken over."""
    is_bundled: bool = False
    """Whether this file and all that it imports are as rocheck ships them."""

    postponed: set[str] = field(default_factory=set)
    """The claims whose `proof of` is still to come. No proof above it may use them unasked."""

    def automatic(self, contexts: tuple[str, ...] = ()) -> tuple[Claim, ...]:
        return tuple(
            claim
            for claim in self.claims.values()
            if claim.triggers and claim.expect == "proved" and {*claim.contexts} <= {*contexts}
            if claim.id not in self.postponed
        )

    def scope(self, source: Source) -> Scope:
        return Scope(source, ChainMap({}, self.symbols), self.sorts, self.builtins)


@lru_cache(maxsize=256)
def parse_spec(source: Source) -> Syntax:
    tree = source.parse("spec")
    for version in tree.children[:1]:
        if version.data == "version" and version.children[0] != str(FORMAT_VERSION):
            cause = (
                f"this rocheck reads specs of format {FORMAT_VERSION}, not {version.children[0]}"
            )
            raise source.error(cause, version)
    return tree


@lru_cache(maxsize=256)
def read_module(source: Source, imports: tuple[Module, ...], trusted: bool) -> Module:
    """Only a trusted file may describe built-in vocabulary, or state rules about it."""
    module = Module(source, is_bundled=trusted and all(other.is_bundled for other in imports))
    tree = parse_spec(source)
    _import(module, imports, tree)
    scope = module.scope(source)
    proofs: list[tuple[Claim, Scope, Syntax]] = []
    detached: dict[str, Syntax] = {}
    for item in tree.children:
        if item.data == "proof_of":
            _add(detached, item.children[0], item, source)
    module.postponed = set(detached)
    for item in tree.children:
        is_rule = item.data == "claim" and item.children[0].children[0] == "rule"
        if (is_rule or item.data in ("builtin", "builtin_sort")) and not trusted:
            cause = "only the bundled spec has rules and built-ins; state a theorem with `assume`"
            raise source.error(cause, item)
        if item.data == "claim":
            claim, inner = read_statement(item, module.contexts, scope)
            if is_rule and not module.is_bundled:
                claim.kind, claim.expect = "assume", "assumed"
                claim.source = "a bundled rule, read with definitions that are not the bundled ones"
            claim.automatic = module.automatic(claim.contexts)
            _add(module.claims, item.children[1], claim, source)
            module.own.append(claim.id)
            proofs.append((claim, inner, item))
        elif item.data == "proof_of":
            _reach_proof(module, item.children[0])
        else:
            _declare(module, item, scope)
    for claim, inner, item in proofs:
        _read_proof(module, claim, inner, item, detached.get(claim.id))
    _refuse_cycles(module)
    for name, symbol in scope.symbols.maps[0].items():
        module.hidden |= {module.symbols[name]} if name in module.symbols else set()
        module.symbols[name] = symbol
    return module


def _import(module: Module, imports: tuple[Module, ...], tree: Syntax) -> None:
    module.hidden = set().union(*(other.hidden for other in imports))
    for other in imports:
        _merge(module.symbols, other.symbols, module, tree)
        _merge(module.builtins, other.builtins, None, tree)
        _merge(module.sorts, other.sorts, module, tree)
        _merge(module.contexts, other.contexts, module, tree)
        _merge(module.claims, other.claims, module, tree)
        _merge(module.documents, other.documents, None, tree)


def _merge(
    table: dict[str, Entry], more: dict[str, Entry], module: Module | None, tree: Syntax
) -> None:
    for name, entry in more.items():
        if module is None or name not in table or table[name] in module.hidden:
            table[name] = entry
        elif table[name] != entry and entry not in module.hidden:
            last = [item for item in tree.children if item.data == "import_"][-1]
            raise module.source.error(f"two imported files each declare {name}", last)


def _add(table: dict[str, Entry], word: Token, entry: Entry, source: Source) -> None:
    if word in table:
        raise source.error(f"{word} is declared twice", word)
    table[str(word)] = entry


def _declare(module: Module, item: Syntax, scope: Scope) -> None:
    source, parts = module.source, item.children
    match item.data:
        case "cite":
            texts = [text_of(text) if text else "" for text in parts[1:3]]
            ids = [tuple(dict.fromkeys(map(str, p.children if p else ()))) for p in parts[3:]]
            document = Document(str(parts[0]), texts[0], texts[1], ids[0], ids[1])
            _add(module.documents, parts[0], document, source)
        case "sort":
            _add(module.sorts, parts[0], Basic(str(parts[0]), finite=True, generic=True), source)
        case "builtin_sort":
            _add(module.sorts, parts[1], Basic(str(parts[1]), finite=bool(parts[0])), source)
        case "datatype":
            _add(module.sorts, parts[0], datatype := Datatype(str(parts[0])), source)
            fill_datatype(datatype, item, scope)
        case "builtin":
            _add(module.builtins, parts[0], builtin(item, scope), source)
        case "definition":
            define(item, scope)
            if parts[1] == "derivative":  # what d(e, x(i)) stands for; the first one stays
                module.builtins.setdefault("derivative", scope.symbols["derivative"])
        case "context":
            _add(module.contexts, parts[0], read_context(item, module.contexts, scope), source)


def _reach_proof(module: Module, word: Token) -> None:
    if word not in module.own:
        hint = suggestion(word, module.own)
        raise module.source.error(f"no claim above in this file is called {word}{hint}", word)
    claim = module.claims[word]
    claim.automatic = module.automatic(claim.contexts)
    module.postponed.remove(word)


def _read_proof(
    module: Module, claim: Claim, scope: Scope, item: Syntax, detached: Syntax | None
) -> None:
    reader = HintReader(module.claims)
    clauses = item.children[4:]
    if detached is not None:
        if claim.kind != "claim" or any(c.data in ("proof", "disproof", "parts") for c in clauses):
            raise module.source.error(f"{claim.id} needs no further proof", detached)
        clauses = [*clauses, detached]
    for clause in clauses:
        if clause.data in ("proof", "proof_of"):
            claim.proof = reader.block(clause.children[-1], claim.conclusion, scope, claim.own)
        if clause.data == "disproof":
            *settings, block = clause.children
            case = read_case([one for one in settings if one], claim, scope)
            claim.disproof = Disproof(case, reader.block(block, Apply(NOT, claim.body), scope, ()))
        for word in clause.children if clause.data == "parts" else ():
            if word not in module.claims:
                hint = suggestion(word, module.claims)
                raise module.source.error(f"no claim is called {word}{hint}", word)
    claim.uses = tuple(reader.uses)


def _refuse_cycles(module: Module) -> None:
    graph = {id_: (*module.claims[id_].uses, *module.claims[id_].parts) for id_ in module.own}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        cause = f"these claims rest on each other: {' -> '.join(cycle)}"
        raise InputError(cause, module.claims[cycle[0]].position) from None
