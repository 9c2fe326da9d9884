"""A user's claims about circuits get the search of wide families, and its finds replay."""

import json

import pytest

from rocheck.base.errors import InputError
from rocheck.language.reader import BUNDLED, read_specs
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import THOROUGH, USUAL
from rocheck.search.replay import replay
from rocheck.search.run import search
from tests.search.helpers import stated


def claim(text):
    return stated(text, "import circuits")


@pytest.mark.parametrize(
    "text",
    [
        "for f in BooleanFunction show Tail(f, 100000) <= 1/2",
        "for C in Circuit show Tail(computes(C), 28*depth(C)) == 0",
        "for C in Circuit given depth(C) == 2 show stays_deep(computes(C), 1/196, 30) < 1/2",
        "for f in BooleanFunction show inputs < 100000 or dtd(f) < inputs",
        "for C in Circuit show size(C) < 10^100",
    ],
)
def test_what_holds_for_few_inputs_is_refuted_without_a_hint(text):
    found = search(claim(text), THOROUGH).counterexample
    stored = Counterexample.from_json(json.loads(json.dumps(found.to_json())))
    assert replay(claim(text), stored).refutes
    assert " inputs" in str(found).splitlines()[-3]


@pytest.mark.parametrize(
    "text",
    [
        "for C in Circuit, r in Restriction show dtd(restrict(computes(C), r)) < depth(C)",
        "for C in Circuit show depth(C) < 3 or dtd(computes(C)) < 2",
        "for f in BooleanFunction, T in Subset, i in Input show not holds(f, put(T, i, true))",
    ],
)
def test_small_values_are_stored_and_read_back(text):
    assert replay(claim(text), search(claim(text), USUAL).counterexample).refutes


def test_a_true_claim_holds_on_wide_functions_too():
    findings = search(claim("for f in BooleanFunction show Tail(f, 3) <= Tail(f, 2) + 1/9"), USUAL)
    assert findings.counterexample is None
    assert findings.held > 50


@pytest.mark.parametrize(
    ("values", "sizes"),
    [
        ({"f": {"table": [1, 1, -1]}}, {}),
        ({"f": {"table": [1, 0]}}, {}),
        ({"f": {"table": [1, 1, 1, -1]}}, {"Input": 1}),
        ({"f": {"kind": "or", "count": 0, "width": 3}}, {}),
        ({"f": {"kind": "or", "count": 10**9, "width": 10**9}}, {}),
        ({"f": {"kind": "and", "count": 2, "width": 9}}, {}),
        ({"f": 7}, {}),
        ({"C": {"first": "and", "literals": [[1], [2]], "wires": []}}, {}),
        ({"C": {"first": "and", "literals": [[0]], "wires": []}}, {}),
        ({"C": {"first": "or", "literals": [[1]], "wires": [[[2]]]}}, {}),
        ({"C": {"first": "or", "literals": [[10**9]], "wires": []}}, {}),
    ],
)
def test_a_case_that_is_no_function_or_circuit_is_refused(values, sizes):
    good = {"f": {"table": [1]}, "C": {"first": "or", "literals": [[]], "wires": []}}
    mine = claim("for f in BooleanFunction, C in Circuit show f is computes(C)")
    assert replay(mine, Counterexample(values=good)).refutes is False
    with pytest.raises(InputError, match="is no"):
        replay(mine, Counterexample(values=good | values, sizes=sizes))


@pytest.mark.parametrize(
    "id_", ["ac0.switching", "ac0.lemma5.fixed", "ac0.lemma6.fixed", "ac0.lemma3.fixed"]
)
def test_the_main_lemmas_withstand_a_thorough_search(id_):
    findings = search(read_specs([BUNDLED / "notes" / "ac0_spectrum.spec"]).claims[id_], THOROUGH)
    assert findings.counterexample is None
    assert findings.held >= 20
