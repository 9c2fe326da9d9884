import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rocheck.boolean.circuits.circuit import Builder, Kind, Port, negate
from tests.boolean.circuits import circuits, table_of, value_at


@given(circuits(outputs=3))
def test_evaluation_on_many_rows_agrees_with_one_at_a_time(circuit):
    points = list(table_of(circuit))
    expected = [[value_at(circuit, point, p.signal) for p in circuit.outputs] for point in points]
    assert circuit.evaluate(np.array(points, bool)).tolist() == expected


@given(st.sampled_from(Kind), st.lists(st.integers(0, 7), max_size=6), st.integers(-1, 7))
def test_the_builder_folds_constants_and_repeats_rightly(kind, signals, least):
    build = Builder("abc")
    circuit = build.finish([Port("y", build.add(kind, signals, least))])
    for point, value in table_of(circuit).items():
        bits = [(0, *point)[signal >> 1] ^ (signal & 1) for signal in signals]
        expected = {"and": all(bits), "or": any(bits), "xor": sum(bits) % 2}
        assert value == expected.get(kind.value, sum(bits) >= least)


def test_a_cone_keeps_only_what_feeds_its_output():
    build = Builder("abc")
    a, b, c = build.inputs
    circuit = build.finish([Port("x", build.or_([a, b])), Port("y", build.and_([negate(b), c]))])
    cone = circuit.cone(circuit.outputs[1])
    assert (cone.inputs, cone.size) == (("b", "c"), 1)
    assert list(table_of(cone).values()) == [0, 1, 0, 0]


def test_a_chain_of_100_000_gates():
    build = Builder("ab")
    signal, other = build.inputs
    for _ in range(100_000):
        signal = build.xor([signal, other])
    circuit = build.finish([Port("y", signal)])
    assert (circuit.size, circuit.depth) == (100_000, 100_000)
    assert circuit.run([0b0101, 0b0011], 0b1111) == [0b0101]
