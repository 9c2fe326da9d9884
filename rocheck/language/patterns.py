"""The patterns of a `match`: what each tests and names, and which values they leave out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from lark import Token

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, Datatype, Sort, is_numeric
from rocheck.kernel.terms import Apply, Kind, Number, Term
from rocheck.language.numerals import numeral
from rocheck.language.parsing import Syntax
from rocheck.language.scope import Scope


@dataclass(frozen=True)
class Shape:
    """A constructor, a truth value or a number, with a shape for each field. None fits anything."""

    head: object
    fields: tuple[Shape | None, ...] = ()


Row = tuple[Shape | None, ...]


@dataclass
class Pattern:
    """A value fits if it passes the `tests` in their order. `names` stand for parts of it."""

    tests: list[Term] = field(default_factory=list)
    names: list[tuple[Token, Term]] = field(default_factory=list)

    def read(self, tree: Syntax, value: Term, scope: Scope) -> Shape | None:
        """Add what a pattern asks of `value`."""
        if tree.data == "number_pattern":
            minus, digits = tree.children
            size = numeral(digits, scope).value
            if not is_numeric(value.sort):
                raise scope.source.error(f"a number is no case of {value.sort}", digits)
            self.tests.append(Apply(t.EQUAL, value, number := Number(-size if minus else size)))
            return Shape(number)
        word, *parts = tree.children
        for case in value.sort.constructors if isinstance(value.sort, Datatype) else ():
            if case.build.name == word:
                if len(parts) != len(case.fields):
                    raise scope.miscounted(word, len(case.fields), len(parts))
                self.tests.append(Apply(case.test, value))
                pairs = zip(parts, case.fields, strict=True)
                return Shape(case, tuple(self.read(p, Apply(f, value), scope) for p, f in pairs))
        if value.sort is BOOL and word in ("true", "false") and not parts:
            self.tests.append(value if word == "true" else Apply(t.NOT, value))
            return Shape(word == "true")
        if parts or word in ("true", "false") or _is_own_constructor(word, scope):
            raise scope.source.error(f"{word} is no open case of {value.sort}", word)
        self.names.append((word, value))
        return None


def _is_own_constructor(word: Token, scope: Scope) -> bool:
    declared_here = (table[word] for table in scope.symbols.maps[:-1] if word in table)
    return any(symbol.kind is Kind.CONSTRUCTOR for symbol in declared_here)


def adds_values(row: Row, earlier: Sequence[Row], sorts: tuple[Sort, ...]) -> bool:
    """Whether some values of these sorts fit `row` and none of the `earlier` rows.

    This is the usefulness test of Maranget's "Warnings for pattern matching".
    """
    if not row or not earlier:
        return not earlier
    first, cases = row[0], _cases(sorts[0])
    if first is not None:
        heads = [first.head]
    elif cases and cases.keys() <= {other[0].head for other in earlier if other[0]}:
        heads = [*cases]
    else:
        return adds_values(row[1:], [other[1:] for other in earlier if not other[0]], sorts[1:])
    for head in heads:
        fields = cases.get(head, ())
        fitting = [other for other in earlier if not other[0] or other[0].head == head]
        rows = [_opened(other, len(fields)) for other in fitting]
        if adds_values(_opened(row, len(fields)), rows, (*fields, *sorts[1:])):
            return True
    return False


def _cases(sort: Sort) -> dict[object, tuple[Sort, ...]]:
    """Each way to make a value of this sort, with its fields' sorts; none if there is no list."""
    if isinstance(sort, Datatype):
        return {case: tuple(f.result for f in case.fields) for case in sort.constructors}
    return {True: (), False: ()} if sort is BOOL else {}


def _opened(row: Row, fields: int) -> Row:
    """The row with its first shape's fields in that shape's place."""
    return (*(row[0].fields if row[0] else [None] * fields), *row[1:])
