"""What a circuit or fault-tree file holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rocheck.base.errors import InputError, Position
from rocheck.boolean.circuits.circuit import Circuit, Port

Law = Callable[[float | None], float]
"""An event's probability at a mission time. It raises InputError where the file gives none."""

_NAMES_SHOWN = 10


@dataclass(frozen=True)
class Design:
    """A circuit, with what its source says beyond the function.

    `gates` counts them as they are written. A fault tree has a law for each input, and its gates
    below the top events are in `inner`.
    """

    source: str
    circuit: Circuit
    gates: int
    laws: Mapping[str, Law] = field(default_factory=dict)
    inner: tuple[Port, ...] = ()
    is_fault_tree: bool = False

    def ports(self, name: str | None) -> tuple[Port, ...]:
        """All outputs, or the one with this name, or else the one at this position from 0."""
        outputs = self.circuit.outputs
        if name is None:
            return outputs
        found = [port for port in (*outputs, *self.inner) if port.name == name]
        found = found or [port for place, port in enumerate(outputs) if str(place) == name]
        if len({(port.signal, port.dont_care) for port in found}) > 1:
            raise self.wrong_choice(f"has several outputs named {name!r}; give a position, from 0")
        if not found:
            raise self.wrong_choice(f"has no output {name!r}")
        return (found[0],)

    def wrong_choice(self, cause: str) -> InputError:
        """An error about which output is meant, which lists them."""
        names = [port.name for port in self.circuit.outputs]
        listed = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
        return InputError(f"{cause} (its outputs: {listed})", Position(self.source))
