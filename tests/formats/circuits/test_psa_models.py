"""Units, the domains of laws, common causes and split models, by hand and against SCRAM."""

import gzip
import math
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from tests.formats.circuits.test_open_psa import TIME, A, B, C, numbers

needs_scram = pytest.mark.skipif(not shutil.which("scram"), reason="needs scram")
YEARS = '<system-mission-time unit="years"/>'
PER_YEAR, FIT, PER_HOUR = (f'<parameter name="{name}"/>' for name in ("y", "f", "h"))
THIRTY = "".join(f'<basic-event name="e{n}"/>' for n in range(30))


def tag(name, /, *content, **attributes):
    given = "".join(f' {key}="{value}"' for key, value in attributes.items())
    inner = "".join(part if isinstance(part, str) else numbers(part) for part in content)
    return f"<{name}{given}>{inner}</{name}>"


def parameter(name, unit, value):
    return tag("define-parameter", value, name=name, unit=unit)


def tree(formula, *definitions):
    top = tag("define-gate", formula, name="top")
    return tag("opsa-mef", tag("define-fault-tree", top, *definitions, name="tree"))


def with_law(law, *more):
    rates = parameter("y", "years-1", 0.5), parameter("f", "fit", 200)
    event = tag("define-basic-event", law, name="a")
    return tree(A, event, *rates, parameter("h", "hours-1", 1e-4), *more)


def with_group(model, factors, members=A + B + C, formula=None):
    listed = [f if isinstance(f, str) else tag("factor", f) for f in factors]
    content = tag("members", members), tag("distribution", 0.1), tag("factors", *listed)
    group = tag("define-CCF-group", *content, name="pumps", model=model)
    return tree(formula or tag("atleast", A, B, C, min=2), group)


@pytest.fixture
def analyze(cli, tmp_path):
    def run(text):
        (tmp_path / "tree.xml").write_text(text)
        done = cli("analyze", tmp_path / "tree.xml", "--mission-time", 876, "--json")
        return done.err or done.json["outputs"][0]

    return run


def scram(folder):
    words = "scram --bdd --probability=1 --ccf=1 --mission-time=876 tree.xml"
    done = subprocess.run(words.split(), cwd=folder, capture_output=True, check=True)
    found = ElementTree.fromstring(done.stdout).find(".//sum-of-products")
    return pytest.approx(float(found.get("probability")), rel=1e-5), found.get("products")


@pytest.mark.parametrize(
    ("rate", "time", "exposure"),
    [
        (PER_YEAR, YEARS, 0.05),
        (PER_YEAR, TIME, 0.05),
        (PER_HOUR, YEARS, 0.0876),
        (FIT, TIME, 200e-9 * 876),
        (FIT, 1000, 200e-6),
        (0.5, YEARS, 0.05),
        (PER_YEAR, 2, 1),
        (tag("mul", 2, PER_YEAR), TIME, 0.1),
        (tag("add", PER_YEAR, PER_HOUR, FIT), TIME, 0.05 + 0.0876 + 200e-9 * 876),
        (tag("div", PER_YEAR, 365, 24), TIME, 0.05),
        (tag("mul", FIT, 1e-9), TIME, 200e-9 * 876),
        (PER_YEAR, tag("div", TIME, 8760), 0.05),
        ('<parameter name="by-hand"/>', TIME, 0.1),
        ('<parameter name="by-unit"/>', TIME, 0.05),
        (tag("div", 1, '<parameter name="life"/>'), TIME, 0.025),
    ],
)
def test_units_are_converted_once(analyze, rate, time, exposure):
    more = (
        parameter("by-hand", "hours-1", tag("div", tag("mul", 2, PER_YEAR), 8760)),
        parameter("by-unit", "hours-1", PER_YEAR),
        parameter("life", "years", 4),
    )
    found = analyze(with_law(tag("exponential", rate, time), *more))
    assert found["probability"] == pytest.approx(-math.expm1(-exposure))


@pytest.mark.parametrize(
    "law",
    [
        tag("mul", PER_YEAR, TIME),
        tag("mul", YEARS, PER_YEAR),
        tag("div", tag("mul", PER_YEAR, TIME), 8760),
        tag("mul", PER_YEAR, tag("div", TIME, 8760)),
    ],
)
def test_a_rate_times_a_time_has_no_unit(analyze, law):
    assert analyze(with_law(law))["probability"] == pytest.approx(0.05)


def test_a_branch_that_is_not_taken_needs_no_value(analyze):
    never = tag("case", tag("gt", TIME, 1000), tag("div", 1, 0))
    law = tag("switch", never, tag("case", '<bool value="true"/>', 0.3), 0.2)
    assert analyze(with_law(law))["probability"] == 0.3
    assert analyze(with_law(tag("switch", never, 0.2)))["probability"] == 0.2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_law('<parameter name="p"/>', parameter("p", "FIT", 0.1)), "unknown unit 'FIT'"),
        (with_law(tag("exponential", tag("div", PER_YEAR, 365), TIME)), "declare its unit"),
        (with_law(tag("GLM", 0, PER_YEAR, 0.1, TIME)), "a number that has no unit"),
        (with_law('<system-mission-time unit="fit"/>'), "is in hours or years"),
        (with_law(tag("exponential", -0.001, -100)), "failure rate -0.001"),
        (with_law(tag("GLM", 5, 0.001, 0.1, TIME)), "on demand 5"),
        (with_law(tag("GLM", 0, 0.001, -0.1, TIME)), "repair rate -0.1"),
        (with_law(tag("Weibull", 1000, -1.5, 10, TIME)), "shape -1.5"),
        (with_law(tag("periodic-test", 0.001, -5, 1, TIME)), "between tests -5"),
        (with_law(tag("lognormal-deviate", 0.1, 3, 95)), "confidence level 95"),
        (with_law(tag("beta-deviate", -1, -2)), "shape -1"),
        (with_law(tag("uniform-deviate", 0.2, 0.1)), "has no value"),
        (with_group("beta", [0.1]), "unknown model"),
        (with_group("beta-factor", [1.5]), "factor 1.5"),
        (with_group("beta-factor", [0.1, 0.2]), "at most one <factor> for level 3"),
        (with_group("MGL", [tag("factor", 0.1, level=3)]), "level 2 is missing"),
        (with_group("phi-factor", [0.5, 0.1, 0.1]), "add up to 0.7"),
        (with_group("alpha-factor", [0, 0]), "all 0"),
        (with_group("MGL", [0.1], A), "two or more"),
        (with_group("MGL", [0.1], A + B + A), "already a member"),
        (with_group("MGL", [0.1] * 29, THIRTY), "100,000"),
    ],
    ids=lambda value: value[:25],
)
def test_a_doubtful_model_is_refused_with_its_cause(analyze, text, cause):
    assert cause in analyze(text)


def test_a_beta_factor_group_by_hand(analyze):
    found = analyze(with_group("beta-factor", [0.2], A + B, tag("and", A, B)))
    assert found["probability"] == pytest.approx(1 - (1 - 0.02) * (1 - 0.08**2))
    assert [cut["set"] for cut in found["cut_sets"]["likeliest"]] == [["[a b]"], ["[a]", "[b]"]]


@needs_scram
@pytest.mark.parametrize(
    "text",
    [
        with_group("beta-factor", [0.2]),
        with_group("MGL", [0.2, 0.3]),
        with_group("MGL", [0.2], A + B + C + '<basic-event name="spare"/>'),
        with_group("alpha-factor", [0.8, 0.15, 0.05]),
        with_group("alpha-factor", [tag("factor", 0.1, level=2), tag("factor", 0.9, level=1)]),
        with_group("phi-factor", [0.7, 0.2, 0.1]),
        with_law(tag("GLM", 0.1, 0.001, 0.002, TIME)),
        with_law(tag("Weibull", 1000, 1.5, 10, TIME)),
        with_law(tag("periodic-test", 0.001, 100, 30, TIME)),
        with_law(tag("periodic-test", 0.001, 0.02, 100, 30, TIME)),
        with_law(tag("periodic-test", 0.004, 0.004, 100, 30, TIME)),
        with_law(tag("histogram", 0, tag("bin", 0.1, 3), tag("bin", 0.5, 1))),
        with_law(tag("gamma-deviate", 2, 0.1)),
    ],
    ids=range(13),
)
def test_scram_agrees(analyze, tmp_path, text):
    found = analyze(text)
    assert (found["probability"], found["cut_sets"]["count"]) == scram(tmp_path)


def test_a_name_means_the_nearest_event_of_its_kind(analyze):
    events = [tag("define-basic-event", p, name=n) for n, p in zip("ab", (0.1, 0.2), strict=True)]
    gate = tag("define-gate", '<event name="b" type=" basic-event "/>', name="a", role="private")
    found = analyze(tree(tag("or", A, '<gate name="a"/>'), gate, *events))
    assert found["probability"] == pytest.approx(0.28)


def test_several_files_make_one_model(cli, tmp_path):
    events = [tag("define-basic-event", p, name=n) for n, p in zip("ab", (0.1, 2), strict=True)]
    data = tag("opsa-mef", "\n", tag("model-data", *events))
    logic, packed, copy = (tmp_path / name for name in ("logic.xml", "data.xml.gz", "copy.xml"))
    logic.write_text(tree(tag("and", A, B), '<include file="data.xml.gz"/>'))
    packed.write_bytes(gzip.compress(data.encode()))
    copy.write_text(data)
    found = cli("analyze", packed, logic, logic, "--p", "b=0.5", "--json").json
    assert found["outputs"][0]["probability"] == pytest.approx(0.05)
    assert "data.xml.gz:2: the probability of b is 2" in cli("analyze", logic, packed).err
    assert f"already defined on line 2 of {packed}" in cli("analyze", logic, packed, copy).err
    assert "name that file on the command line" in cli("analyze", logic, copy).err
    assert "only those can be read together" in cli("analyze", logic, "a & b").err
