"""Random circuits, and brute force over their truth tables."""

from itertools import product

from hypothesis import strategies as st

from rocheck.boolean.circuits.circuit import Builder, Kind, Port


@st.composite
def circuits(draw, names=None, outputs=1, most_inputs=7):
    """Gates mostly read signals that nothing has read yet, which makes for nested modules."""
    rng = draw(st.randoms(use_true_random=True))
    names = draw(names) if names is not None else "abcdefghij"[: rng.randint(1, most_inputs)]
    build = Builder(names)
    unread, signals = list(build.inputs), list(build.inputs) or [0]
    sharing, negating = rng.choice([0.1, 0.3, 0.7]), rng.choice([0, 0.1, 0.5])
    kinds = rng.choice([[Kind.AND, Kind.OR], [Kind.AND, Kind.OR] * 2 + list(Kind)])
    while len(unread) > 1 or rng.random() < 0.4:
        reads = [
            unread.pop(rng.randrange(len(unread)))
            if unread and rng.random() > sharing
            else rng.choice(signals)
            for _ in range(rng.randint(2, 4))
        ]
        reads = [signal ^ (rng.random() < negating) for signal in reads]
        signals.append(build.add(rng.choice(kinds), reads, 2))
        unread.append(signals[-1])
        sharing *= 0.95
    chosen = [signals[-1], *rng.choices([0, 1, *signals], k=outputs - 1)]
    return build.finish(Port(f"y{n}", s ^ (rng.random() < negating)) for n, s in enumerate(chosen))


@st.composite
def tangles(draw):
    """Many gates over six inputs, most of them read several times."""
    rng = draw(st.randoms(use_true_random=True))
    build, negating = Builder("abcdef"), rng.choice([0, 0.1, 0.4])
    signals = list(build.inputs)
    for _ in range(rng.randint(3, 16)):
        reads = [signals[-1], *rng.choices(signals, k=rng.randint(1, 3))][rng.random() < 0.5 :]
        kind = rng.choice([Kind.AND, Kind.OR] * 5 + list(Kind))
        signals.append(build.add(kind, [s ^ (rng.random() < negating) for s in reads], 2))
    return build.finish([Port("y", signals[-1])])


def value_at(circuit, point, signal):
    """One signal at one assignment, straight from the definitions of the gates."""
    values = [0, *point]
    for kind, inputs, least in circuit.gates:
        ones = sum(values[s >> 1] ^ (s & 1) for s in inputs)
        by_kind = {
            Kind.AND: ones == len(inputs),
            Kind.OR: ones > 0,
            Kind.XOR: ones % 2,
            Kind.AT_LEAST: ones >= least,
        }
        values.append(int(by_kind[kind]))
    return values[signal >> 1] ^ (signal & 1)


def table_of(circuit, signal=None):
    """A mapping from every assignment to a signal's value, by default the first output's."""
    signal = circuit.outputs[0].signal if signal is None else signal
    points = product((0, 1), repeat=len(circuit.inputs))
    return {point: value_at(circuit, point, signal) for point in points}


def tables_of(circuit):
    """Each output's values as text, with the last input changing fastest and - for don't-care."""
    return {
        name: "".join(
            "-" if free else str(value)
            for value, free in zip(
                table_of(circuit, signal).values(),
                table_of(circuit, dont_care).values(),
                strict=True,
            )
        )
        for name, signal, dont_care in circuit.outputs
    }


def is_read_once(table):
    """By the definition: a constant, a literal, or an AND or OR of two on separate inputs."""
    width = len(next(iter(table)))
    if width < 2 or len(set(table.values())) < 2:
        return True
    for sides in list(product((0, 1), repeat=width - 1))[1:]:
        halves = {
            point: tuple(
                tuple(bit for bit, side in zip(point, (0, *sides), strict=True) if side == wanted)
                for wanted in (0, 1)
            )
            for point in table
        }
        for value in (0, 1):
            block = {halves[point] for point in table if table[point] == value}
            projections = [{pair[side] for pair in block} for side in (0, 1)]
            if len(block) == len(projections[0]) * len(projections[1]):
                return all(
                    is_read_once({pair[side]: pair[side] in kept for pair in halves.values()})
                    for side, kept in enumerate(projections)
                )
    return False
