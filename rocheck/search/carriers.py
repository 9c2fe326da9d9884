"""The values of any sort: built-in ones from the registry, generic ones, datatypes, functions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import product
from math import prod
from random import Random

from rocheck.kernel.sorts import Arrow, Basic, Constructor, Datatype, Sort
from rocheck.search.functions import Arguments, Closure, Constant, Table
from rocheck.search.limits import LISTED_VALUES
from rocheck.search.registry import MISFITS, Carrier, Json, find_carrier
from rocheck.search.stops import CannotTell
from rocheck.search.world import Value, World

_DEEPEST_VALUE = 40
_LARGEST_NESTED = 80
_SHORT_TABLE, _LONGEST_SHRUNK = 6, 60


@lru_cache(maxsize=1024)
def carrier(sort: Sort) -> Carrier:
    match sort:
        case Arrow():
            return _Functions(sort)
        case Datatype():
            return _Data(sort)
        case Basic(name, generic=True):
            return _Generic(name)
    if found := find_carrier(sort.name):
        return found
    raise CannotTell


def members(world: World, sort: Sort) -> Sequence[Value]:
    """Every value of a sort, for a sum or a product over it."""
    if (listed := carrier(sort).members(world)) is None or len(listed) > LISTED_VALUES:
        raise CannotTell
    return listed


def tuples(world: World, sorts: Sequence[Sort]) -> list[Arguments] | None:
    """Every choice of a value for each sort, or None if there are too many."""
    columns = []
    for sort in sorts:
        if (listed := carrier(sort).members(world)) is None:
            return None
        columns.append(listed)
    if (count := prod(map(len, columns))) > LISTED_VALUES:
        return None
    world.spend(count)
    return list(product(*columns))


def draw(world: World, sort: Sort, random: Random) -> Value:
    world.spend(25)
    return carrier(sort).sampler(world, random)()


def same(world: World, first: Value, second: Value) -> bool:
    """Equality, by which two functions are equal if they agree everywhere."""
    world.spend(2)
    if first is second:
        return True
    if isinstance(first, tuple):
        pairs = zip(first, second, strict=True)
        return len(first) == len(second) and all(same(world, *pair) for pair in pairs)
    if isinstance(first, Closure | Table):
        if (domain := tuples(world, first.sort.parameters)) is None:
            raise CannotTell
        return all(same(world, first(*point), second(*point)) for point in domain)
    return bool(first == second)


@dataclass(frozen=True)
class _Generic(Carrier):
    name: str

    def members(self, world: World) -> Sequence[int]:
        return range(world.size(self.name))

    def encode(self, world: World, value: int) -> Json:
        return f"{self.name}#{value + 1}"

    def decode(self, world: World, data: Json) -> int:
        return self.members(world).index(int(data.removeprefix(f"{self.name}#")) - 1)


@dataclass(frozen=True)
class _Data(Carrier):
    sort: Datatype

    def members(self, world: World) -> Sequence[Value] | None:
        if not self.sort.finite:
            return None
        values: list[Value] = []
        for constructor in self.sort.constructors:
            if (rows := tuples(world, _field_sorts(constructor))) is None:
                return None
            values += [(constructor.build.name, *row) for row in rows]
        return values

    def sampler(self, world: World, random: Random) -> Callable[[], Value]:
        sampler = cache(lambda sort: carrier(sort).sampler(world, random))

        def grow(sort: Sort, depth: int) -> Value:
            world.spend(15)
            if not isinstance(sort, Datatype):
                return sampler(sort)()
            if depth < -_DEEPEST_VALUE:
                raise CannotTell
            ends = [one for one in sort.constructors if sort not in _field_sorts(one)]
            deeper = [one for one in sort.constructors if one not in ends]
            go_on = deeper and depth > 0 and random.random() < 0.8
            constructor = random.choice(deeper if go_on else ends or deeper)
            fields = (grow(field, depth - 1) for field in _field_sorts(constructor))
            return (constructor.build.name, *fields)

        return lambda: grow(self.sort, random.choice((0, 1, 1, 2, 2, 3, 4, 5)))

    def simpler(self, world: World, value: Value) -> Iterator[Value]:
        fields = list(enumerate(self._sorts(value[0]), 1))
        yield from (value[place] for place, sort in fields if sort is self.sort)
        for place, sort in fields if self._is_small(value) else ():
            for field in carrier(sort).simpler(world, value[place]):
                yield (*value[:place], field, *value[place + 1 :])

    def encode(self, world: World, value: Value) -> Json:
        """Nested lists. A large value is a list of parts, which refer to earlier ones by number."""
        if self._is_small(value):
            return self._encoded(world, value, partial(self.encode, world))
        numbers: dict[int, int] = {}
        parts: list[Json] = []
        waiting = [value]
        while waiting:
            if missing := [one for one in self._inner(waiting[-1]) if id(one) not in numbers]:
                waiting += missing
            elif id(part := waiting.pop()) not in numbers:
                parts.append(self._encoded(world, part, lambda inner: numbers[id(inner)]))
                numbers[id(part)] = len(parts)
        return {"parts": parts}

    def decode(self, world: World, data: Json) -> Value:
        if not isinstance(data, dict):
            return self._decoded(world, data, partial(self.decode, world))
        parts: dict[int, Value] = {}
        for number, part in enumerate(data["parts"], 1):
            parts[number] = self._decoded(world, part, parts.__getitem__)
        return parts[len(parts)]

    def _encoded(self, world: World, value: Value, inner: Callable[[Value], Json]) -> Json:
        name, *fields = value
        pairs = zip(self._sorts(name), fields, strict=True)
        return [
            name,
            *(inner(a) if s is self.sort else carrier(s).encode(world, a) for s, a in pairs),
        ]

    def _decoded(self, world: World, data: Json, inner: Callable[[Json], Value]) -> Value:
        name, *fields = data
        pairs = zip(self._sorts(name), fields, strict=True)
        return (
            name,
            *(inner(a) if s is self.sort else carrier(s).decode(world, a) for s, a in pairs),
        )

    def _inner(self, value: Value) -> list[Value]:
        pairs = zip(self._sorts(value[0]), value[1:], strict=True)
        return [field for sort, field in pairs if sort is self.sort]

    def _is_small(self, value: Value) -> bool:
        parts = [value]
        for part in parts:
            parts += self._inner(part)
            if len(parts) > _LARGEST_NESTED:
                return False
        return True

    def _sorts(self, name: str) -> list[Sort]:
        return _field_sorts({one.build.name: one for one in self.sort.constructors}[name])


def _field_sorts(constructor: Constructor) -> list[Sort]:
    return [parameter.sort for parameter in constructor.build.parameters]


@dataclass(frozen=True)
class _Functions(Carrier):
    """A stored function is the entries that were looked up, and one value for all others."""

    sort: Arrow

    def members(self, world: World) -> Sequence[Value] | None:
        if not all(sort.finite for sort in (*self.sort.parameters, self.sort.result)):
            return None
        domain = tuples(world, self.sort.parameters)
        if domain is None or (rows := tuples(world, [self.sort.result] * len(domain))) is None:
            return None
        world.spend(len(rows) * len(domain))
        return [self._table(world, dict(zip(domain, row, strict=True))) for row in rows]

    def sampler(self, world: World, random: Random) -> Callable[[], Value]:
        def table() -> Table:
            entry = carrier(self.sort.result).sampler(world, random)

            def fill(*arguments: Value) -> Value:
                world.spend(15)
                return entry()

            return Table(self.sort, cache(fill), {})

        return table

    def plain(self, world: World) -> Value:
        return self._table(world, {})

    def simpler(self, world: World, value: Table) -> Iterator[Value]:
        if value.entries:
            yield self.plain(world)
        if len(value.entries) > _LONGEST_SHRUNK:
            return
        for key in value.entries:
            rest = {other: entry for other, entry in value.entries.items() if other != key}
            yield Table(self.sort, value.fill, rest)
        for key, entry in value.entries.items():
            for easier in carrier(self.sort.result).simpler(world, entry):
                yield value.changed({key: easier})

    def encode(self, world: World, value: Value) -> Json:
        if not isinstance(value, Table):
            raise CannotTell
        sorts, other = (*self.sort.parameters, self.sort.result), carrier(self.sort.result)
        otherwise = other.encode(world, other.plain(world))
        rows = [
            [carrier(sort).encode(world, x) for sort, x in zip(sorts, (*key, entry), strict=True)]
            for key, entry in value.seen.items()
        ]
        if isinstance(value.fill, Constant):  # a quantifier may have relied on it
            otherwise = other.encode(world, value.fill.value)
        elif len(rows) > _SHORT_TABLE:
            commonest = Counter(str(row[-1]) for row in rows).most_common(1)[0][0]
            otherwise = next(row[-1] for row in rows if str(row[-1]) == commonest)
        return {"entries": [row for row in rows if row[-1] != otherwise], "otherwise": otherwise}

    def decode(self, world: World, data: Json) -> Table:
        sorts = (*self.sort.parameters, self.sort.result)
        rows = []
        for row in data["entries"]:
            with suppress(*MISFITS):  # an entry for what a smaller world no longer has
                pairs = zip(sorts, row, strict=True)
                rows.append(tuple(carrier(sort).decode(world, x) for sort, x in pairs))
        otherwise = carrier(self.sort.result).decode(world, data["otherwise"])
        return Table(self.sort, Constant(otherwise), {row[:-1]: row[-1] for row in rows})

    def _table(self, world: World, entries: dict[Arguments, Value]) -> Table:
        return Table(self.sort, lambda *_: carrier(self.sort.result).plain(world), entries)
