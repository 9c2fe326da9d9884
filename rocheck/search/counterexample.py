"""A case that refutes a claim, as plain data: to store, to send and to read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rocheck.formula.normal import normal_form
from rocheck.formula.numerals import fraction_text
from rocheck.formula.printing import name_text
from rocheck.formula.reader import parse
from rocheck.formula.tree import Formula
from rocheck.search.numbers import readable
from rocheck.search.registry import Json
from rocheck.search.target import Law
from rocheck.search.vocabulary.arithmetic import read_exact
from rocheck.search.wording import equations, is_table, listing, table_text

_LISTED_CHANCES = 6


@dataclass(frozen=True)
class Counterexample:
    formula: Formula | None = None
    """In normal form. None where the claim does not speak of f."""
    p: Mapping[str, Fraction] = field(default_factory=dict)
    bindings: Mapping[str, str] = field(default_factory=dict)
    """Which variable of the formula each of i, j, k and the like is."""
    x: Mapping[str, Json] = field(default_factory=dict)
    values: Mapping[str, Json] = field(default_factory=dict)
    """The other names: exact numbers as text, datatypes as lists, functions as tables."""
    sizes: Mapping[str, int] = field(default_factory=dict)
    distributions: Mapping[str, Law] = field(default_factory=dict)
    """Where variables take values between 0 and 1 too."""
    reason: str = ""
    comparison: Mapping[str, str] = field(default_factory=dict)
    """The "left" value, the "relation" and the "right" value of the comparison that fails."""

    def to_json(self) -> dict[str, Json]:
        laws = {
            name: {fraction_text(value): fraction_text(chance) for value, chance in law.items()}
            for name, law in self.distributions.items()
        }
        optional = {
            "x": self.x,
            "values": self.values,
            "sizes": self.sizes,
            "distributions": laws,
            "comparison": self.comparison,
        }
        return {
            "formula": self.formula and str(self.formula),
            "p": {name: fraction_text(chance) for name, chance in self.p.items()},
            "bindings": dict(self.bindings),
            **{key: dict(content) for key, content in optional.items() if content},
            "reason": self.reason,
        }

    @classmethod
    def from_json(cls, data: Json) -> Counterexample:
        """The inverse of `to_json`. Other data raises InputError or one of `registry.MISFITS`."""

        def part(key: str) -> dict[str, Json]:
            return {**(data.get(key) or {})}

        text = data.get("formula")
        laws = {
            name: {read_exact(value): read_exact(chance) for value, chance in law.items()}
            for name, law in part("distributions").items()
        }
        return cls(
            None if text is None else normal_form(parse(text)),
            {name: read_exact(chance) for name, chance in part("p").items()},
            part("bindings"),
            part("x"),
            part("values"),
            part("sizes"),
            laws,
            str(data.get("reason", "")),
            part("comparison"),
        )

    def setting(self) -> list[str]:
        """The case, a line for each kind of thing in it."""
        chances = [f"p({name_text(name)}) = {chance}" for name, chance in self.p.items()]
        if len(chances) > _LISTED_CHANCES and len(shared := set(self.p.values())) == 1:
            chances = [f"p = {shared.pop()} for all {len(chances):,} variables"]
        laws = [
            f"{name_text(name)} is " + ", ".join(f"{v} with chance {c}" for v, c in law.items())
            for name, law in self.distributions.items()
        ]
        tables = {name: data for name, data in self.values.items() if is_table(data)}
        others = {name: data for name, data in self.values.items() if name not in tables}
        lines = [
            f"f = {self.formula}" if self.formula else "",
            *(laws or [listing(chances)]),
            ", ".join(f"{name} = {name_text(one)}" for name, one in self.bindings.items()),
            "at " + equations(self.x) if self.x else "",
            ", ".join(_size_text(name, size) for name, size in self.sizes.items()),
            equations(others),
            *(table_text(name, data) for name, data in tables.items()),
        ]
        return [line for line in lines if line]

    def finding(self) -> list[str]:
        """What goes wrong in it."""
        if not (sides := self.comparison):
            return [self.reason]
        left, right = readable(sides["left"]), readable(sides["right"])
        return [f"{self.reason}:", f"the left side is {left}, and the right side is {right}"]

    def __str__(self) -> str:
        return "\n".join([*self.setting(), *self.finding()])


def _size_text(name: str, size: int) -> str:
    return f"inputs = {size}" if name == "Input" else f"{name} has size {size}"
