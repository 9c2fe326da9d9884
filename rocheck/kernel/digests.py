"""A hash of what a statement means, which is the same in every process. Trusted.

It covers the definitions and datatypes in the statement, so changing one of them changes it.
"""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256

from rocheck.kernel.claims import Assertion
from rocheck.kernel.sorts import Arrow, Basic, Datatype, Sort
from rocheck.kernel.terms import Apply, Call, Function, Name, Number, Quantified, Symbol, Term

_KEPT = 1 << 18


def digest_of(claim: Assertion) -> bytes:
    return _hash(claim.kind, claim.real_variables, term_digest(claim.statement, None))


def _hash(*parts: object) -> bytes:
    return sha256(repr(parts).encode()).digest()


@lru_cache(maxsize=_KEPT)
def term_digest(term: Term, inside: Symbol | None) -> bytes:
    """`inside` is the definition whose body this is a part of. Its calls go by a fixed word."""

    def each(*parts: Term) -> list[bytes]:
        return [term_digest(part, inside) for part in parts]

    match term:
        case Number(value):
            return _hash("number", hex(value.numerator), hex(value.denominator))
        case Name(name, sort):
            return _hash("name", name, sort_digest(sort))
        case Apply(symbol, arguments):
            head = "itself" if symbol is inside else symbol_digest(symbol)
            return _hash("apply", head, each(*arguments))
        case Call(function, arguments):
            return _hash("call", each(function, *arguments))
        case Quantified(kind, names, body):
            return _hash(kind, each(*names, body))
        case Function(names, body, result):
            return _hash("function", each(*names, body), sort_digest(result))


@lru_cache(maxsize=_KEPT)
def symbol_digest(symbol: Symbol) -> bytes:
    parts = (*symbol.parameters, symbol.body, symbol.requires, symbol.measure)
    digests = [part and term_digest(part, symbol) for part in parts]
    return _hash(symbol.kind.name, symbol.name, symbol.opaque, sort_digest(symbol.result), digests)


@lru_cache(maxsize=_KEPT)
def sort_digest(sort: Sort) -> bytes:
    match sort:
        case Basic(name, finite, generic):
            return _hash("basic", name, finite, generic)
        case Arrow(parameters, result):
            return _hash("arrow", [sort_digest(part) for part in (*parameters, result)])
        case Datatype(name, _, constructors):
            cases = [
                [case.build.name]
                + [(f.name, f.result is sort or sort_digest(f.result)) for f in case.fields]
                for case in constructors
            ]
            return _hash("datatype", name, cases)
