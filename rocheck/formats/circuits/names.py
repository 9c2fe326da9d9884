"""Names that a format cannot spell.

A writer puts a plain name in the place of each, and records the true one in a comment. Other tools
see a valid file, and these readers restore the names.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rocheck.boolean.circuits.circuit import Circuit

_NOTE = re.compile(r'^# true name of ([\w-]+): ("(?:[^"\\\n]|\\.)*+")$', re.MULTILINE)


class Namer:
    """Hands out names that differ from each other and from those already taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._tries = 0

    def fresh(self, wish: str) -> str:
        name = wish
        while name in self._taken:
            self._tries += 1
            name = f"{wish}_{self._tries}"
        self._taken.add(name)
        return name


@dataclass(frozen=True)
class Spelling:
    """What a file calls each input and output, and the comments that undo any change."""

    inputs: list[str]
    outputs: list[str]
    notes: list[str]
    namer: Namer


def spell(circuit: Circuit, legal: str, *, reuse_inputs: bool = True) -> Spelling:
    """Distinct names that match the pattern `legal`, kept as they are wherever they can be."""
    wanted = [*circuit.inputs, *(port.name for port in circuit.outputs)]
    namer, used, notes = Namer(wanted), set[str](), []

    def choose(name: str) -> str:
        if name not in used and name.isprintable() and re.fullmatch(legal, name):
            used.add(name)
            return name
        plain = re.sub(r"\W+", "_", name, flags=re.ASCII)
        alias = namer.fresh(plain if plain[:1].isalpha() else f"n{plain}")
        quoted = json.dumps(name).replace("--", r"-\u002d")  # XML comments cannot hold --
        notes.append(f"# true name of {alias}: {quoted}")
        return alias

    inputs = [choose(name) for name in circuit.inputs]
    wires = {(name, 2 * node): inputs[node - 1] for node, name in enumerate(circuit.inputs, 1)}
    outputs = [
        (reuse_inputs and wires.pop((port.name, port.signal), "")) or choose(port.name)
        for port in circuit.outputs
    ]
    return Spelling(inputs, outputs, notes, namer)


def true_names(text: str, inputs: Iterable[str]) -> dict[str, str]:
    """The names that a file's comments record, unless they would make two inputs one."""
    try:
        names = {alias: json.loads(quoted) for alias, quoted in _NOTE.findall(text)}
        "".join(names.values()).encode()
    except ValueError:
        return {}  # the comments are someone's own, and mean nothing
    restored = [names.get(name, name) for name in inputs]
    return names if len(set(restored)) == len(restored) else {}


def restore_names(circuit: Circuit, text: str) -> Circuit:
    """A circuit under the names that the comments of its file record."""
    names = true_names(text, circuit.inputs)
    return replace(
        circuit,
        inputs=tuple(names.get(name, name) for name in circuit.inputs),
        outputs=tuple(p._replace(name=names.get(p.name, p.name)) for p in circuit.outputs),
    )
