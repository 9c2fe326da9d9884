"""Well-known functions of one and two numbers, to try in the place of an unknown one."""

from __future__ import annotations

from functools import cache

from rocheck.kernel.sorts import INT, REAL, Arrow, Sort, accepts
from rocheck.kernel.terms import Apply, Function, conjuncts
from rocheck.language.reader import read_claim

_OF_ONE = (
    "0; 1; s; -s; -1; 1/2; s^2; 2*s; s/2; s + 1; s - 1; 1 - s; abs(s); max(s, 0); min(s, 0); s^3; "
    "-s^2; -abs(s); s^2 + 1; s^2 - 1; (s - 1)^2; abs(s - 1); max(-s, 0); "
    "100; 1/100; 100*s; s/100; s + 100; s - 100; -100*s; "
    "100 - s; [s > 0]; min(1, max(0, s)); exp(s); exp(-s); -exp(s); -exp(-s); exp(-s) + 1; 2^s; "
    "(1/2)^s; 1/(1 + s^2); 1/(1 + abs(s)); s/(1 + abs(s)); sqrt(abs(s)); floor(s); s - floor(s); "
    "if s > 0 then ln(s) else 0; if s > 0 then -ln(s) else 0; if s > 0 then 1/s else 0"
)
_OF_TWO = (
    "0; 1; s; r; s + r; s - r; s*r; abs(s - r); (s - r)^2; [s != r]; max(s, r); min(s, r); "
    "max(s - r, 0); (s + r)/2; -s*r; s^2 + r^2; s^2 - r^2; 100*abs(s - r); min(1, abs(s - r))"
)
_BY_PARAMETERS = {1: _OF_ONE, 2: _OF_TWO}


def is_catalogued(sort: Sort) -> bool:
    return (
        isinstance(sort, Arrow)
        and len(sort.parameters) in _BY_PARAMETERS
        and all(part in (INT, REAL) for part in (*sort.parameters, sort.result))
    )


@cache
def known_functions(sort: Arrow) -> tuple[Function, ...]:
    """The simplest come first. Each has a value everywhere."""
    bodies = _BY_PARAMETERS[len(sort.parameters)].split("; ")
    names = [f"{name} in {one}" for name, one in zip("sr", sort.parameters, strict=False)]
    spec = read_claim(" and ".join(f"({body}) >= 0" for body in bodies), for_=names)
    claim = spec.claims[spec.selected[0]]
    terms = [part.arguments[0] for part in conjuncts(claim.conclusion) if isinstance(part, Apply)]
    fitting = [term for term in terms if accepts(sort.result, term.sort, {})]
    return tuple(Function(claim.variables, term, sort.result) for term in fitting)
