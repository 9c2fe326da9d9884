"""A circuit rewritten in the few kinds of gate that a format has."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rocheck.boolean.circuits.circuit import (
    FALSE,
    TRUE,
    Builder,
    Circuit,
    Gate,
    Kind,
    Port,
    Signal,
    counts_in_reach,
    negate,
)

_Pair = Callable[[Sequence[Signal]], Signal]


def lowered(circuit: Circuit, *, only_and: bool = False) -> Circuit:
    """The same outputs from AND, OR and two-input XOR gates, or from two-input ANDs alone."""
    build = Builder(circuit.inputs)

    def and_(signals: Sequence[Signal]) -> Signal:
        return _in_pairs(build.and_, signals) if only_and else build.and_(signals)

    def or_(signals: Sequence[Signal]) -> Signal:
        return negate(and_([negate(s) for s in signals])) if only_and else build.or_(signals)

    def differ(pair: Sequence[Signal]) -> Signal:
        return and_([or_(pair), negate(and_(pair))]) if only_and else build.xor(pair)

    def rewrite(gate: Gate, signals: list[Signal]) -> Signal:
        match gate.kind:
            case Kind.AND:
                return and_(signals)
            case Kind.OR:
                return or_(signals)
            case Kind.XOR:
                return _in_pairs(differ, signals)
            case Kind.AT_LEAST:
                reached = [TRUE, *[FALSE] * gate.least]
                for seen, signal in enumerate(signals, 1):
                    for count in counts_in_reach(gate.least, seen, len(signals)):
                        reached[count] = or_([reached[count], and_([reached[count - 1], signal])])
                return reached[gate.least]

    moved = [FALSE, *build.inputs]
    for gate in circuit.gates:
        moved.append(rewrite(gate, [moved[s >> 1] ^ (s & 1) for s in gate.inputs]))
    return build.finish(Port(name, moved[s >> 1] ^ (s & 1)) for name, s, _ in circuit.outputs)


def _in_pairs(join: _Pair, signals: Sequence[Signal]) -> Signal:
    """A balanced tree of two-input gates."""
    while len(signals) > 1:
        pairs = (signals[start : start + 2] for start in range(0, len(signals), 2))
        signals = [join(pair) if len(pair) == 2 else pair[0] for pair in pairs]
    return signals[0]
