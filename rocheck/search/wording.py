"""The stored values of a counterexample, in the words and the notation of claims."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rocheck.search.gates import in_words
from rocheck.search.registry import Json

_MOST_LISTED = 24


def value_text(data: Json) -> str:
    """A stored value as a spec would write it, or else in words.

    >>> value_text({"kind": "or", "count": 29, "width": 1})
    'one AND of 29 inputs'
    """
    match data:
        case bool():
            return str(data).lower()
        case [str(name), *fields]:
            return f"{name}({', '.join(map(value_text, fields))})" if fields else name
        case list():
            return _set_text(data)
        case {"entries": list()}:
            return f"({table_text('', data)})"
        case {"parts": list(parts)}:
            return _parts_text(parts)
        case {"outer": _}:
            return in_words(data)
        case {"kind": kind, "count": count, "width": width}:
            return in_words({"outer": "and", "count": count, "inner": kind, "width": width})
        case {"table": list(signs)}:
            return _function_text(signs)
        case {"inputs": int(n), "bits": str(bits)}:
            table = bits if len(bits) <= 3 * _MOST_LISTED else f"{bits[: 2 * _MOST_LISTED]}..."
            return f"the function of {n} inputs whose truth table is {table}"
        case {"first": first, "literals": literals, "wires": wires}:
            return _circuit_text(first == "and", literals, wires)
        case {"plus": plus, "minus": minus}:
            return f"(Plus on {_set_text(plus)}, Minus on {_set_text(minus)}, Free elsewhere)"
        case dict():
            return f"({equations(data)})"
    return str(data)


def is_table(data: Json) -> bool:
    return isinstance(data, dict) and isinstance(data.get("entries"), list)


def equations(values: Mapping[str, Json]) -> str:
    return ", ".join(f"{name} = {value_text(data)}" for name, data in values.items())


def table_text(name: str, table: Json) -> str:
    rows = [f"{value_text([name, *row[:-1]])} = {value_text(row[-1])}" for row in table["entries"]]
    otherwise = value_text(table["otherwise"])
    return (
        f"{listing(rows)}, and {otherwise} elsewhere" if rows else f"{name} is always {otherwise}"
    )


def listing(items: Iterable[str]) -> str:
    """The middle of a long list is left out. The JSON has all of it."""
    texts = list(items)
    if len(texts) > _MOST_LISTED:
        texts[_MOST_LISTED // 2 : -2] = [f"... {len(texts) - _MOST_LISTED // 2 - 2:,} more ..."]
    return ", ".join(texts)


def _set_text(members: Iterable[Json]) -> str:
    return f"{{{', '.join(map(value_text, members))}}}"


def _parts_text(parts: list[Json]) -> str:
    def text(part: Json) -> str:
        return value_text([f"#{field}" if type(field) is int else field for field in part])

    steps = (f"#{number} = {text(part)}" for number, part in enumerate(parts, 1))
    return f"#{len(parts)}, where {listing(steps)}"


def _function_text(signs: list[int]) -> str:
    """By the points at which it has its rarer value. A point is the set of its true inputs."""
    if len(signs) == 1:
        return f"the constant {value_text(signs[0] < 0)}"
    n, rarer = len(signs).bit_length() - 1, -1 if sum(signs) >= 0 else 1
    points = (y for y, sign in enumerate(signs) if sign == rarer)
    sets = ", ".join(_set_text(i + 1 for i in range(n) if y >> i & 1) for y in points)
    inputs = "input 1" if n == 1 else f"inputs 1 to {n}"
    return f"the function of {inputs} that is {value_text(rarer < 0)} just at {sets}"


def _circuit_text(is_and: bool, literals: list[list[int]], wires: list[list[list[int]]]) -> str:
    def gate(is_and: bool, inputs: Iterable[str]) -> str:
        return f"{'AND' if is_and else 'OR'}({', '.join(inputs)})"

    level = [gate(is_and, (f"y{i}" if i > 0 else f"NOT y{-i}" for i in one)) for one in literals]
    named = []
    for number, gates in enumerate(wires, 1):
        named += [f"g{number}.{place} = {text}" for place, text in enumerate(level, 1)]
        is_and = not is_and
        level = [gate(is_and, (f"g{number}.{place}" for place in one)) for one in gates]
    return f"{level[0]} with {listing(named)}" if named else level[0]
