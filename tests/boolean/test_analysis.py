import math
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.base.errors import LimitError
from rocheck.boolean.circuits import building, cut_sets, diagram, modules, probability
from rocheck.boolean.circuits.analysis import analyze
from rocheck.boolean.circuits.circuit import Builder, Port, negate
from rocheck.boolean.circuits.cut_sets import minimal_cut_sets
from rocheck.boolean.circuits.orders import candidate_orders
from rocheck.boolean.circuits.simplify import flattened, simplified
from rocheck.formula.tree import occurrences
from tests.boolean.circuits import circuits, is_read_once, table_of, tangles, value_at


def from_rows(names, ones, free=()):
    """The circuit that lists its true assignments, so that no structure shows."""
    build = Builder(names)

    def listed(points):
        return build.or_(
            build.and_(negate(s, not bit) for s, bit in zip(build.inputs, point, strict=True))
            for point in points
        )

    return build.finish([Port("y", listed(ones), listed(free))])


def check_evidence(circuit, result):
    """A formula must be read-once and equal; a witness must hold and rule every formula out."""
    names, signal = circuit.inputs, circuit.outputs[0].signal
    if result.formula is not None:
        assert result.witness is None
        assert len(occurrences(result.formula)) == len(result.formula.variables)
        for point, value in table_of(circuit).items():
            assert result.formula(dict(zip(names, point, strict=True))) == value
        return
    free, tables = result.witness.free, []
    for case in result.witness.cases:
        tables.append([])
        for bits in product((0, 1), repeat=len(free)):
            point = {name: int(name in case.ones) for name in names}
            point |= dict(zip(free, bits, strict=True))
            tables[-1].append(value_at(circuit, point.values(), signal))
            assert case.formula(point) == tables[-1][-1]
    if len(free) == 1:
        assert sorted(tables) == [[0, 1], [1, 0]]
    else:
        assert sorted(map(sum, tables)) == [1, 3]


@settings(max_examples=300)
@given(circuits(), st.booleans())
def test_read_once_agrees_with_the_definition(circuit, hide_structure):
    table = table_of(circuit)
    if hide_structure:
        circuit = from_rows(circuit.inputs, [point for point in table if table[point]])
    (result,) = analyze(circuit)
    assert (result.formula is not None) == is_read_once(table)
    assert result.models == sum(table.values())
    check_evidence(circuit, result)


def test_all_functions_of_three_inputs():
    points, read_once = list(product((0, 1), repeat=3)), 0
    for values in product((0, 1), repeat=8):
        circuit = from_rows("abc", [p for p, value in zip(points, values, strict=True) if value])
        (result,) = analyze(circuit)
        check_evidence(circuit, result)
        read_once += result.formula is not None
    assert read_once == 2 + 3 * 2 + 3 * 8 + 64  # constants, then those of 1, 2 and 3 inputs


@settings(max_examples=150)
@given(circuits(most_inputs=6), st.lists(st.integers(0, 10), min_size=6, max_size=6))
def test_probability_and_importance_agree_with_sums_over_all_inputs(circuit, tenths):
    chances = {name: tenth / 10 for name, tenth in zip(circuit.inputs, tenths, strict=False)}
    table = table_of(circuit)
    weights = {
        point: math.prod(
            p if bit else 1 - p for p, bit in zip(chances.values(), point, strict=True)
        )
        for point in table
    }
    (result,) = analyze(circuit, chances)
    total = sum(weights[point] * value for point, value in table.items())
    assert result.probability == pytest.approx(total)
    for i, name in enumerate(circuit.inputs):
        gains = {
            p: table[(*p[:i], 1, *p[i + 1 :])] - table[(*p[:i], 0, *p[i + 1 :])] for p in table
        }
        assert (name in result.importance) == any(gains.values())
        if entry := result.importance.get(name):
            assert entry.birnbaum == pytest.approx(sum(weights[p] * gains[p] for p in table))
            assert entry.influence == pytest.approx(sum(weights[p] * abs(gains[p]) for p in table))
            without = sum(weights[p] * table[(*p[:i], 0, *p[i + 1 :])] for p in table)
            assert entry.criticality == (pytest.approx(1 - without / total) if total else None)


@settings(max_examples=200)
@given(circuits(), st.lists(st.integers(0, 5), min_size=7, max_size=7))
def test_minimal_cut_sets_agree_with_the_definition(circuit, costs):
    true = [
        frozenset(name for name, bit in zip(circuit.inputs, point, strict=True) if bit)
        for point, value in table_of(circuit).items()
        if value
    ]
    minimal = {one for one in true if not any(other < one for other in true)}
    sets = minimal_cut_sets(circuit)
    listed = list(sets.cheapest_first(costs))
    assert sets.count == len(listed) == len(minimal)
    assert set(map(frozenset, listed)) == minimal
    totals = [sum(costs[circuit.inputs.index(name)] for name in names) for names in listed]
    assert totals == sorted(totals)


@given(st.lists(st.sampled_from("00011-"), min_size=16, max_size=16))
def test_dont_cares_agree_with_trying_every_way_to_fill_them_in(cells):
    cell = dict(zip(product((0, 1), repeat=4), cells, strict=True))
    ones, free = ([point for point in cell if cell[point] == mark] for mark in "1-")
    (result,) = analyze(from_rows("abcd", ones, free))
    assert result.probability == len(ones) / 16
    if not free:
        assert result.dont_cares is None
        return
    found, fixed = result.dont_cares, {point: int(cell[point] == "1") for point in cell}
    assert (found.least, found.most) == (len(ones) / 16, (len(ones) + len(free)) / 16)
    fillings = (dict(zip(free, bits, strict=True)) for bits in product((0, 1), repeat=len(free)))
    assert (found.completion is not None) == any(is_read_once(fixed | f) for f in fillings)
    for point in cell.keys() - set(free) if found.completion else ():
        assert found.completion(dict(zip("abcd", point, strict=True))) == fixed[point]


@pytest.mark.parametrize("filled", [True, False])
def test_wide_dont_cares_are_settled_only_by_a_formula(filled):
    build = Builder("abcdefg")
    a, b, c, *rest = build.inputs
    free = build.and_([a, b, *rest] if filled else [a, b, c, *rest])
    port = Port("y", build.and_([build.xor([a, b]), *rest]), free)
    found = analyze(build.finish([port]))[0].dont_cares
    assert (found.settled, found.completion is not None) == (filled, filled)


def test_a_rare_event_keeps_its_digits_under_negation():
    build = Builder("abc")
    a, b, c = map(negate, build.inputs)
    circuit = build.finish([Port("y", negate(build.at_least(2, [a, b, c])))])
    (result,) = analyze(circuit, dict.fromkeys("abc", Fraction(1, 10**30)))
    assert result.probability == pytest.approx(3e-60, rel=1e-12, abs=0)
    assert result.importance["a"].birnbaum == pytest.approx(2e-30, rel=1e-12, abs=0)


def test_a_chain_of_10_000_gates_that_is_read_once_though_not_as_written():
    build = Builder(f"x{n}" for n in range(10_002))
    common, signal, *rest = build.inputs
    for n, other in enumerate(rest):
        signal = build.or_([signal, other]) if n % 2 else build.and_([signal, other, common])
    (result,) = analyze(build.finish([Port("y", build.and_([signal, common]))]), cut_sets=1)
    assert len(occurrences(result.formula)) == 10_002
    assert result.probability == pytest.approx(1 / 3)
    assert (result.cut_sets.count, result.cut_sets.likeliest) == (5001, [(("x0", "x10001"), 0.25)])


@settings(max_examples=500)
@given(tangles())
def test_simplifying_keeps_the_function(circuit):
    simple = simplified(circuit, circuit.outputs[0].signal)
    assert simple.inputs == circuit.inputs
    assert table_of(simple) == table_of(circuit)


@given(tangles())
def test_each_order_has_each_leaf_once(circuit):
    gates, _ = flattened(circuit, circuit.outputs[0].signal)
    leaves = sorted({s >> 1 for gate in gates.values() for s in gate.inputs} - gates.keys())
    for order in candidate_orders(gates, leaves) if gates else ():
        assert sorted(order) == leaves


def test_the_ways_for_hard_circuits_agree_with_brute_force(monkeypatch):
    """Every module is simplified, built in a race, held in an array and read by compiled loops."""

    def never_easy(*_):
        raise building.NotEasyError

    monkeypatch.setattr(modules, "build_if_easy", never_easy)
    monkeypatch.setattr(building, "build_if_easy", never_easy)
    monkeypatch.setattr(diagram, "_LARGE_NODES", 0)
    monkeypatch.setattr(cut_sets, "MAX_LIVE_NODES", 10_000)

    @settings(max_examples=120)
    @given(circuits(most_inputs=6) | tangles())
    def check(circuit):
        test_read_once_agrees_with_the_definition.hypothesis.inner_test(circuit, False)
        sums = test_probability_and_importance_agree_with_sums_over_all_inputs
        sums.hypothesis.inner_test(circuit, [1, 7, 3, 5, 9, 2])
        test_minimal_cut_sets_agree_with_the_definition.hypothesis.inner_test(circuit, [*range(7)])

    check()


def equality_behind_a_bad_order(bits):
    """Walking the gates as written meets all of one word first, which needs 2^bits nodes."""
    build = Builder(f"{word}{n}" for n in range(bits) for word in "ab")
    first, second = build.inputs[::2], build.inputs[1::2]
    same = [negate(build.xor(pair)) for pair in zip(first, second, strict=True)]
    return build.finish([Port("y", build.and_([build.or_(first), *same]))])


def test_another_order_wins_where_the_first_explodes():
    assert analyze(equality_behind_a_bad_order(40))[0].models == 2**40 - 1


ROOMS = ("_EASY_NODES", "_FIRST_NODES", "_SECOND_NODES", "_LEADER_NODES", "MAX_LIVE_NODES")


@pytest.mark.parametrize("roomy", [ROOMS[2:4], ROOMS[4:]])
def test_a_later_round_of_the_race_finds_the_diagram(monkeypatch, roomy):
    monkeypatch.setattr(building, "_NODES_PER_WIRE", 0)
    for name in ROOMS:
        monkeypatch.setattr(building, name, 10_000 if name in roomy else 100)
    assert analyze(equality_behind_a_bad_order(40))[0].models == 2**40 - 1


def test_a_clear_leader_gets_its_room_first_and_the_others_still_run():
    attempts = [SimpleNamespace(operations_left=count) for count in (90, 10, 80)]
    turns = [(attempt.operations_left, nodes) for attempt, nodes in building._race(attempts)][3:]
    second, last = building._SECOND_NODES, building.MAX_LIVE_NODES
    leader = (10, building._LEADER_NODES)
    assert turns == [leader, (80, second), (90, second), (10, last), (80, last)]


@pytest.mark.parametrize(
    ("module", "settings"),
    [
        (modules, {"MAX_MODULE_INPUTS": 10}),
        (diagram, {"MAX_DIAGRAM_NODES": 10}),
        (diagram, {"MAX_LIVE_NODES": 30}),
        (building, {"MAX_MODULE_SECONDS": -1}),
        (building, {"_NODES_PER_WIRE": 0} | dict.fromkeys(ROOMS, 5)),
    ],
)
def test_past_a_limit_the_output_is_refused_by_name(monkeypatch, module, settings):
    for name, value in settings.items():
        monkeypatch.setattr(module, name, value)
    with pytest.raises(LimitError, match="the output y "):
        analyze(equality_behind_a_bad_order(20))


def test_diagrams_make_do_with_the_memory_that_there_is(monkeypatch):
    monkeypatch.setattr(diagram, "_affordable", lambda size: size < 500_000_000)
    assert analyze(equality_behind_a_bad_order(20))[0].models == 2**20 - 1
    monkeypatch.setattr(diagram, "_affordable", lambda size: False)
    with pytest.raises(LimitError, match="memory"):
        analyze(equality_behind_a_bad_order(20))


def test_figures_past_their_limits_are_left_out(monkeypatch):
    monkeypatch.setattr(probability, "MAX_INFLUENCE_NODES", 3)
    monkeypatch.setattr(probability, "MAX_COUNTING_BITS", 3)
    (result,) = analyze(equality_behind_a_bad_order(2), cut_sets=1, cut_set_seconds=-1)
    assert (result.probability, result.models, result.cut_sets.count) == (3 / 16, None, None)
    assert result.importance["a0"].influence is None
