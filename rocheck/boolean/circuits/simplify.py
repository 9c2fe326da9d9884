"""Rewriting a circuit so that its decision diagrams are cheaper to build.

The gates here have no OR: it is a negated AND of negated inputs, so each rule is written once.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rocheck.boolean.circuits.circuit import (
    FALSE,
    TRUE,
    Builder,
    Circuit,
    Gate,
    Kind,
    Port,
    Signal,
    negate,
)

Gates = dict[int, Gate]
"""Gates by node, each after those that it reads, and the output last. Other nodes are leaves."""

_ROUNDS = 12
_MOST_GATE_VISITS = 400_000  # over all rounds, so that a huge circuit gets fewer of them
_MOST_FACT_BITS = 2_000_000_000  # gates times shared signals
_FACTORING_DEPTH = 30


def flattened(circuit: Circuit, signal: Signal) -> tuple[Gates, Signal]:
    """The gates under a signal, with each OR as a negated AND, and ANDs of ANDs made one."""
    first = circuit.first_gate
    gates = {
        node: circuit.gates[node - first] for node in circuit.reached([signal]) if node >= first
    }
    flipped = {node for node, gate in gates.items() if gate.kind is Kind.OR}
    for node, (kind, inputs, least) in gates.items():
        reads = tuple(s ^ (s >> 1 in flipped) ^ (kind is Kind.OR) for s in inputs)
        gates[node] = Gate(Kind.AND if kind is Kind.OR else kind, reads, least)
    readers = reader_counts(gates)
    for node in reversed(list(gates)):
        if node in gates and gates[node].kind is Kind.AND:
            terms, pending = [], list(reversed(gates[node].inputs))
            while pending:
                inner = gates.get((term := pending.pop()) >> 1)
                if inner and inner.kind is Kind.AND and not term & 1 and readers[term >> 1] == 1:
                    pending += reversed(gates.pop(term >> 1).inputs)
                else:
                    terms.append(term)
            gates[node] = Gate(Kind.AND, tuple(dict.fromkeys(terms)))
    return gates, negate(signal, signal >> 1 in flipped)


def reader_counts(gates: Gates) -> Counter[int]:
    """How many wires leave each node."""
    return Counter(read >> 1 for gate in gates.values() for read in gate.inputs)


def simplified(circuit: Circuit, signal: Signal) -> Circuit:
    """A circuit over the same inputs, whose one output is this signal.

    >>> build = Builder("abc")
    >>> a, b, c = build.inputs
    >>> top = build.or_([a, build.and_([build.or_([a, b]), build.or_([a, c])])])
    >>> simplified(build.finish([Port("y", top)]), top).size
    2
    """
    wires = None
    for _ in range(max(1, min(_ROUNDS, _MOST_GATE_VISITS // (circuit.size + 1)))):
        for rewrite in (_propagate, _factor, _group_twins):
            gates, root = flattened(circuit, signal)
            build = Builder(circuit.inputs)
            circuit = build.finish([Port("", _moved(rewrite(gates, build), root))])
            signal = circuit.outputs[0].signal
        if wires == (wires := sum(len(gate.inputs) for gate in circuit.gates)):
            break
    return circuit


def _moved(new: dict[int, Signal], signal: Signal) -> Signal:
    """A signal in the rewritten circuit. Inputs keep their nodes."""
    return new.get(signal >> 1, signal & ~1) ^ (signal & 1)


def _propagate(gates: Gates, build: Builder) -> dict[int, Signal]:
    """Replace a signal by a constant in each gate that matters only where it has that value.

    In `a AND g`, the gate g matters only where a is true. Sets of such facts are held as bits.
    """
    shared = [node for node, count in reader_counts(gates).items() if count > 1]
    del shared[_MOST_FACT_BITS // (2 * len(gates) + 1) :]
    place = {2 * node + sign: 2 * at + sign for at, node in enumerate(shared) for sign in (0, 1)}
    # The inputs of each AND gate, and with them all that those imply.
    direct, implied = dict.fromkeys(gates, 0), dict.fromkeys(gates, 0)
    for node, gate in gates.items():
        for read in gate.inputs if gate.kind is Kind.AND else ():
            direct[node] |= 1 << place[read] if read in place else 0
            implied[node] |= 0 if read & 1 else implied.get(read >> 1, 0)
        implied[node] |= direct[node]
    facts: dict[int, int] = {}
    reads: dict[int, list[Signal]] = {}
    for node, gate in reversed(gates.items()):
        known = facts.pop(node, 0)
        reads[node] = [_decided(read, known, place) for read in gate.inputs]
        for read in reads[node]:
            if (child := read >> 1) in gates:
                # An AND gate must keep the inputs that its reader takes to be implied.
                is_source = not read & 1 and gates[child].kind is Kind.AND
                passed = known | (direct[node] if is_source else implied[node])
                facts[child] = facts.get(child, passed) & passed
    new: dict[int, Signal] = {}
    for node, gate in gates.items():
        new[node] = build.add(gate.kind, (_moved(new, read) for read in reads[node]), gate.least)
    return new


def _decided(signal: Signal, facts: int, place: dict[Signal, int]) -> Signal:
    if signal in place and facts >> place[signal] & 1:
        return TRUE
    return FALSE if signal in place and facts >> place[negate(signal)] & 1 else signal


def _factor(gates: Gates, build: Builder) -> dict[int, Signal]:
    """Turn `(a AND b) OR (a AND c)` into `a AND (b OR c)`, where nothing else reads the two."""
    readers = reader_counts(gates)
    new: dict[int, Signal] = {}

    def product(read: Signal) -> list[Signal]:
        """The negation of an input, as the terms of an AND."""
        inner = gates.get(read >> 1)
        is_private = inner and inner.kind is Kind.AND and read & 1 and readers[read >> 1] == 1
        terms = inner.inputs if inner and is_private else [negate(read)]
        return list(dict.fromkeys(_moved(new, term) for term in terms))

    for node, gate in gates.items():
        signals = [_moved(new, read) for read in gate.inputs]
        if gate.kind is Kind.AND:
            products = dict(zip(signals, map(product, gate.inputs), strict=True))
            counts = Counter(term for terms in products.values() for term in terms)
            if max(counts.values()) > 1:
                signals = [negate(_sum(build, list(products.values()), _FACTORING_DEPTH))]
        new[node] = build.add(gate.kind, signals, gate.least)
    return new


def _sum(build: Builder, products: Sequence[Sequence[Signal]], depth: int) -> Signal:
    """The OR of these ANDs. Those whose commonest term is the same are joined under it."""
    counts = Counter(term for terms in products for term in terms)
    groups: defaultdict[Signal, list[Sequence[Signal]]] = defaultdict(list)
    for terms in products:
        groups[max(terms, key=lambda term: (counts[term], -term), default=TRUE)].append(terms)
    parts: list[Signal] = []
    for first, *others in groups.values():
        if others and depth:
            common = set(first).intersection(*others)
            rests = [[term for term in terms if term not in common] for terms in (first, *others)]
            parts.append(build.and_([*sorted(common), _sum(build, rests, depth - 1)]))
        else:
            parts += map(build.and_, (first, *others))
    return build.or_(parts)


def _group_twins(gates: Gates, build: Builder) -> dict[int, Signal]:
    """Give one gate to signals that the same AND gates read, so that they can be one variable."""
    uses: defaultdict[Signal, list[int]] = defaultdict(list)
    for node, gate in gates.items():
        for read in gate.inputs:
            uses[read].append(node)
    twins: defaultdict[tuple[int, ...], list[Signal]] = defaultdict(list)
    for signal, nodes in uses.items():
        if len(nodes) > 1 and all(gates[node].kind is Kind.AND for node in nodes):
            twins[tuple(nodes)].append(signal)
    new: dict[int, Signal] = {}

    def moved(signals: Iterable[Signal]) -> list[Signal]:
        return [_moved(new, signal) for signal in signals]

    groups = {signal: group for group in twins.values() for signal in group}
    joined: dict[Signal, Signal] = {}
    for node, gate in gates.items():
        for read in gate.inputs:
            if read not in joined:
                group = groups.get(read, [read])
                joined |= dict.fromkeys(group, build.and_(moved(group)))
        new[node] = build.add(gate.kind, map(joined.__getitem__, gate.inputs), gate.least)
    return new
