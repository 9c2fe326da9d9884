import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from rocheck.base.executor import InlineExecutor
from rocheck.kernel.theorems import Obligation
from rocheck.language.parsing import Source
from rocheck.proof import verification
from rocheck.proof.audit.recheck import as_smtlib, recheck
from rocheck.proof.verification import Verifier
from tests.cluster import cluster  # noqa: F401

SPEC = """import definitions
def bound = 1/4
claim my.lemma for y in real show y*(1 - y) <= bound
claim my.theorem for y in real show y*(1 - y) <= 1/3 + exp(y) - exp(y) proof { only my.lemma(y) }
claim my.other show C(i) <= 1/4
claim my.mistake show T(i, j) == 0 expect refuted
"""


@pytest.fixture
def spec(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("CI", raising=False)
    path = tmp_path / "my.spec"
    path.write_text(SPEC)
    return path


@pytest.fixture
def judged(monkeypatch):
    """The ids of the claims that are judged afresh."""
    ids, judge = [], verification.judge
    monkeypatch.setattr(
        verification, "judge", lambda c, all_, deep: ids.append(c.id) or judge(c, all_, deep=deep)
    )
    return ids


def verdicts(run):
    return {claim["id"]: claim["verdict"] for claim in run.json["claims"]}


def test_the_status_says_whether_every_verdict_is_expected(cli, spec):
    run = cli("verify", spec, "--json")
    assert (run.status, run.err) == (0, "")
    assert list(verdicts(run).values()) == ["proved", "proved", "proved", "refuted"]
    assert {"id", "statement", "verdict", "assumes", "counterexample"} <= run.json["claims"][
        0
    ].keys()
    spec.write_text(SPEC.replace("expect refuted", ""))
    run = cli("verify", spec)
    assert run.status == 1
    assert "1 not as the spec expects: my.mistake" in run.out


def test_only_picks_by_glob_and_refuses_to_pick_nothing(cli, spec):
    assert verdicts(cli("verify", spec, "--only", "*theo*", "--json")) == {"my.theorem": "proved"}
    run = cli("verify", spec, "--only", "my.lema")
    assert (run.status, run.err) == (
        2,
        "rocheck: no claim's id matches my.lema; did you mean my.lemma?\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "again"),
    [
        ("import", "# A comment\n\nimport", set()),
        ("C(i) <= 1/4", "C(i) <= 1/3", {"my.other"}),
        ("bound = 1/4", "bound = 3/10", {"my.lemma", "my.theorem"}),
        ("only my.lemma(y)", "use my.lemma(y)", {"my.theorem"}),
    ],
)
def test_only_what_has_changed_is_proved_again(cli, spec, judged, old, new, again):
    cli("verify", spec)
    judged.clear()
    spec.write_text(SPEC.replace(old, new))
    assert cli("verify", spec).status == 0
    assert set(judged) == again


def test_a_lemma_that_turns_false_takes_a_cached_proof_with_it(cli, spec):
    cli("verify", spec)
    spec.write_text(SPEC.replace("bound = 1/4", "bound = 1/5"))
    assert verdicts(cli("verify", spec, "--json"))["my.lemma"] == "refuted"


def test_ci_and_deep_ignore_the_cache(cli, spec, judged, monkeypatch):
    cli("verify", spec)
    judged.clear()
    deep = cli("verify", spec, "--deep", "--json")
    assert set(deep.json["cvc5"]) == {"agreed"}
    monkeypatch.setenv("CI", "true")
    cli("verify", spec)
    assert judged.count("my.other") == 2


def test_a_damaged_cache_does_no_harm(cli, spec, tmp_path):
    first = cli("verify", spec, "--json").out
    (tmp_path / "cache/rocheck/results.sqlite").write_bytes(b"damaged" * 999)
    assert cli("verify", spec, "--json").out == first


def test_cvc5_can_disagree(cli, spec, monkeypatch):
    satisfiable = Obligation("QF_NRA", "(declare-const y Real)(assert (> (* y y) 2.0))\n")
    assert recheck([satisfiable]) == ["disagreed"]
    assert as_smtlib(satisfiable).endswith("(check-sat)\n")
    monkeypatch.setattr(verification, "recheck", lambda batch: ["disagreed"] * len(batch))
    assert cli("verify", spec, "--deep").status == 1


def test_no_false_mutant_is_proved(cli, spec):
    run = cli("verify", spec, "--mutate", "--json")
    assert run.json["mutation"]["falsified"] > 0
    assert (run.json["mutation"]["proved_though_false"], run.status) == ([], 0)


def test_a_core_claim_is_cross_checked_on_all_skeletons(cli, spec):
    (claim,) = cli("verify", "--only", "ro.eq5", "--json").json["claims"]
    assert (claim["verdict"], claim["cross_checked_up_to"]) == ("proved", 6)


MANY = "import definitions\n" + "".join(
    f"claim c{n} show abs(C(i)) <= {n}/100\n" for n in range(10, 40)
)


def test_any_executor_gives_the_same_result(cli, spec, cluster):  # noqa: F811
    spec.write_text(MANY)
    words = ["verify", spec, "--json", "--deep"]
    local = cli(*words, "--workers", 1).out
    assert cli(*words, "--workers", 2).out == local
    with cluster.killing_a_busy_worker():
        assert cli(*words, "--scheduler", cluster.address).out == local


def test_progress_is_reported_claim_by_claim():
    lines = []
    verifier = Verifier((Source("my.spec", SPEC),), use_cache=False, progress=lines.append)
    verifier.verify(verifier.select(), InlineExecutor())
    assert lines[0].startswith("4 of 4 claims")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_every_process(spec):
    hard = "for a, b, c, e in real show a^41*b + b^37*c + c^43*e + e^39*a + a*b*c*e != 12345/7"
    spec.write_text("".join(f"claim c{n} {hard}\n" for n in range(200)))
    command = [sys.executable, "-m", "rocheck", "verify", spec, "--workers", "2"]
    # A shell starts a background job with Ctrl-C ignored, and children inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    popen = subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed)
    with popen as process, ExitStack() as cleanup:
        cleanup.callback(process.kill)
        children = []
        while not any("solver" in " ".join(child.cmdline()) for child in children):
            assert process.poll() is None
            time.sleep(0.1)
            children = psutil.Process(process.pid).children(recursive=True)
        os.kill(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert b"Traceback" not in process.stderr.read()
    alive = psutil.wait_procs(children, 5)[1]
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_pytest_makes_each_claim_a_test_in_any_project(pytester):
    pytester.makefile(
        ".spec",
        mine=SPEC,
        more="import mine\nclaim wrong show bound > 1",
        installer="# PyInstaller's\nimport os\na = Analysis(['app.py'])",
    )
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=4, failed=1)
    result.stdout.fnmatch_lines(["*more.spec:2:7: expected proved, but refuted*"])


def test_pytest_reports_a_mistake_with_its_place(pytester):
    pytester.makefile(".spec", broken="claim a\n  show 1 <")
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*broken.spec:2:11: expected an expression*"])
