import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocheck.base.errors import InputError
from rocheck.formats.circuits.open_psa import read_open_psa, write_open_psa
from tests.boolean.circuits import tables_of

A, B, C = (f'<basic-event name="{name}"/>' for name in "abc")
TIME = "<system-mission-time/>"


def numbers(*values):
    return "".join(f'<float value="{value}"/>' for value in values)


def model(formula=A, law='<float value="0.1"/>', more=""):
    """The formula is on line 3, the law of the event a on line 6, and `more` on line 4."""
    return f"""<!DOCTYPE opsa-mef SYSTEM "mef.dtd"><opsa-mef><define-fault-tree name="tree">
        <define-gate name="top"><label>A & B</label><attributes><attribute name="k"/></attributes>
        {formula}</define-gate>
        {more}
        </define-fault-tree><model-data>
        <define-basic-event name="a">{law}</define-basic-event>
        <define-basic-event name="b"/><define-basic-event name="c"/>
        <define-house-event name="on"><constant value="true"/></define-house-event>
        <define-house-event name="off"/>
        <define-parameter name="a" unit="hours-1">{numbers("1E-3")}</define-parameter>
        <define-parameter name="life" unit="years">{numbers(2)}</define-parameter>
        </model-data></opsa-mef>""".replace("A & B", "A &amp; B")


def read(text):
    return read_open_psa({"tree.xml": text.encode()})


@pytest.mark.parametrize(
    ("formula", "table"),
    [
        (f"<or><and>{A}<not>{B}</not></and>{C}</or>", "01011101"),
        (f"<xor>{A}{B}{C}</xor>", "01101001"),
        (f"<iff>{A}{B}</iff>", "11000011"),
        (f"<iff>{A}{B}{C}</iff>", "01101001"),
        (f"<nand>{A}{B}{C}</nand>", "11111110"),
        (f"<nor>{A}{B}</nor>", "11000000"),
        (f"<imply>{A}{B}</imply>", "11110011"),
        (f'<atleast min="2">{A}{B}{C}</atleast>', "00010111"),
        (f'<atleast min="2">{A}{B}<house-event name="on"/></atleast>', "00111111"),
        (f'<cardinality min="1" max="2">{A}{B}{C}</cardinality>', "01111110"),
        ('<or><event name="off"/><event name="c" type="basic-event"/></or>', "01010101"),
        (f'<and><constant value="true"/>{A}</and>', "00001111"),
        ("<not>" * 5001 + A + "</not>" * 5001, "11110000"),
    ],
    ids=lambda value: value[:20],
)
def test_each_connective(formula, table):
    assert tables_of(read(model(formula)).circuit) == {"top": table}


def test_private_names_belong_to_their_component():
    parts = "".join(
        f'<define-component name="{name}" role="private"><define-basic-event name="a"/>'
        f'<define-gate name="g"><and>{A}{B}</and></define-gate></define-component>'
        for name in ("left", "right")
    )
    design = read(model(f'<or><gate name="left.g"/>{A}</or>', more=parts))
    circuit = design.circuit
    feeding = {port.name: circuit.cone(port).inputs for port in (*circuit.outputs, *design.inner)}
    assert [port.name for port in circuit.outputs] == ["top", "tree.right.g"]
    assert feeding == {
        "top": ("tree.left.a", "a", "b"),
        "tree.left.g": ("tree.left.a", "b"),
        "tree.right.g": ("tree.right.a", "b"),
    }


@pytest.mark.parametrize(
    ("law", "value"),
    [
        ('<parameter name="a"/>', 0.001),
        (f'<exponential><parameter name="a"/>{TIME}</exponential>', 1 - math.exp(-0.1)),
        (f'<div><sub><int value="1"/>{numbers(0.2, 0.3)}</sub>{numbers(2)}</div>', 0.25),
        (f"<GLM>{numbers(0.1, 0.01, 0.03)}{TIME}</GLM>", (0.01 - 0.006 * math.exp(-4)) / 0.04),
        (f"<Weibull>{numbers(200, 2, 50)}{TIME}</Weibull>", 1 - math.exp(-1 / 16)),
        (f"<periodic-test>{numbers(0.01, 40, 10)}{TIME}</periodic-test>", 1 - math.exp(-0.1)),
        (f"<lognormal-deviate>{numbers(0.02, 3, 0.95)}</lognormal-deviate>", 0.02),
        (f'<ite><bool value="false"/>{numbers(0.1, 0.2)}</ite>', 0.2),
    ],
)
def test_each_law(law, value):
    assert read(model(law=law)).laws["a"](100.0) == pytest.approx(value)


LOOP = '<define-parameter name="p"><neg><parameter name="p"/></neg></define-parameter>'
ENTITY = '<!DOCTYPE m [<!ENTITY e SYSTEM "other.xml">]><opsa-mef>&e;</opsa-mef>'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (model('<not><gate name="top"/></not>'), 3, "loop: top -> top"),
        (model('<gate name="g"/>'), 3, "gate g is used but never defined"),
        (model('<event name="g"/>'), 3, "event g is used but never defined"),
        (model('<basic-event name="d"/>'), 3, "d has no probability"),
        (model('<gate name="a"/>'), 3, "a is no gate"),
        (model(f"<inhibit>{A}{B}</inhibit>"), 3, "unknown connective"),
        (model(f"<not>{A}{B}</not>"), 3, "cannot have 2"),
        (model(f"<and>{A} b</and>"), 3, "cannot hold the text"),
        (model(f'<atleast min="3">{A}{B}</atleast>'), 3, "3 of at most 2"),
        (model(f"<atleast>{A}{B}</atleast>"), 3, "lacks its min"),
        (model(f'<atleast min="5000">{A * 10_000}</atleast>'), 1, "5,000,000 steps"),
        (model(A + B), 2, "one formula, not 2"),
        (model("<and>"), 3, "not well-formed"),
        (model(more='<define-basic-event name="top"/>'), 4, "already defined on line 2"),
        (model(more="<define-substitution/>"), 4, "not supported"),
        (model(more='<include file="other.xml"/>'), 4, "another file"),
        (model(more='<define-component name="c">' * 300 + "</define-component>" * 300), 4, "nest"),
        (model(law=numbers(1.5)), 6, "not between 0 and 1"),
        (model(law=numbers("0,1")), 6, "no number"),
        (model(law=f"<div>{numbers(1, 0)}</div>"), 6, "no value at"),
        (model(law="<extern-function/>"), 6, "not supported"),
        (model(law='<parameter name="q"/>'), 6, "parameter q is used but never defined"),
        (model(law='<parameter name="p"/>', more=LOOP), 4, "loop"),
        (model(law=f"<exponential>{numbers(1)}{TIME}</exponential>"), 6, "--mission-time"),
        (model(law=f"<switch>{numbers(1, 0.1, 0.2)}</switch>"), 6, "needs <case>"),
        (ENTITY, 1, "declarations are not allowed"),
        ('<?xml version="1.0" encoding="none"?><opsa-mef/>', 1, "unknown encoding"),
        ("<html/>", 1, "no Open-PSA model"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        design = read(text)
        for name in design.circuit.cone(*design.circuit.outputs).inputs:
            design.laws[name](None)
    assert caught.value.position.line == line


def test_an_empty_line_above_the_declaration_changes_nothing():
    assert read('\n<?xml version="1.0"?>\n' + model()).circuit == read(model()).circuit


def test_written_probabilities_read_back():
    design = read(write_open_psa(read(model()).circuit, {"a": 1 / 3, "b": 1e-9}))
    assert [design.laws[name](None) for name in "ab"] == [1 / 3, 1e-9]


@given(st.randoms(use_true_random=True))
def test_a_damaged_model_is_read_or_refused_with_its_name(rng):
    law = f'<exponential><parameter name="a"/>{TIME}</exponential>'
    pieces = re.findall(r"[\w-]+|[^\w-]", model(f'<atleast min="2">{A}{B}{C}</atleast>', law))
    words = [piece for piece in pieces if len(piece) > 1 or piece.isalnum()]
    for _ in range(20):
        old, new = rng.choice(words), rng.choice([*words, "", "<", "\0", "1e999", "-1"])
        text = "".join(new if p == old and rng.random() < 0.9 else p for p in pieces)
        try:
            assert all(0 <= law(1.0) <= 1 for law in list(read(text).laws.values())[:1])
        except InputError as error:
            assert error.position.source == "tree.xml"
