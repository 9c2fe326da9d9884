import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import z3
from markdown_it import MarkdownIt

from rocheck.formula.reader import parse
from rocheck.language.reader import load_sources
from rocheck.proof.verification import Verifier
from rocheck.report.folder import write_reports

FILES = ["errata.md", "junit.xml", "report.html", "report.json", "report.md", "report.tex"]
SMALL = "claim a.square for y, z in real show y*y + z*z >= y*z"
needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")


def read(folder, name):
    return (folder / "out" / name).read_text(encoding="utf-8")


def entries(folder):
    return {entry["id"]: entry for entry in json.loads(read(folder, "report.json"))["claims"]}


@pytest.fixture
def verify(cli, tmp_path):
    def run(text, *options):
        (tmp_path / "mine.spec").write_text(text, encoding="utf-8")
        return cli("verify", tmp_path / "mine.spec", "--out", tmp_path / "out", *options)

    return run


def test_another_folder_process_and_worker_count_give_the_same_bytes(reports, tmp_path):
    (tmp_path / "specs").mkdir()
    shutil.copy(reports / "sample.spec", tmp_path / "specs")
    command = [sys.executable, "-m", "rocheck", "verify", "specs", "--out=out", "--workers=2"]
    environment = {**os.environ, "PYTHONHASHSEED": "12345", "CI": "true"}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert sorted(os.listdir(tmp_path / "out")) == FILES
    for name in FILES:
        assert read(tmp_path, name) == read(reports, name), name
        assert "obligation" not in read(reports, name)


def test_a_stuck_proof_names_its_file_without_the_folder(verify, tmp_path):
    verify("claim a for b in bool show b or not b proof { have b }")
    assert entries(tmp_path)["a"]["detail"].startswith("mine.spec:1:")
    assert not any(str(tmp_path) in read(tmp_path, name) for name in FILES)


def test_json_has_the_sources_in_their_order_and_the_errata(reports):
    data = json.loads(read(reports, "report.json"))
    (source,) = data["sources"]
    assert source["claims"][:5] == [
        f"my.{name}" for name in ("square", "covariance", "both", "outside", "theorem")
    ]
    assert source["summary"] == {"proved": 1, "refuted": 4, "tested": 1, "assumed": 2}
    assert source["not_stated"] == ["my.unwritten"]
    assert data["errata"] == ["my.covariance", "my.both", "my.tree", "my.odd"]
    assert entries(reports)["my.both"]["repairs"] == ["my.both.b.fixed"]


def test_without_contents_the_sections_give_the_order(verify, tmp_path):
    places = {"a": "§3.10", "b": "§3.9, Lemma 2", "c": "§3.9", "d": "§1"}
    verify("\n".join(f'claim {id_} source "{at}" show true' for id_, at in places.items()))
    assert json.loads(read(tmp_path, "report.json"))["sources"][0]["claims"] == [*"dbca"]


def test_every_replay_command_refutes_its_claim(reports, cli, monkeypatch):
    monkeypatch.chdir(reports)
    commands = {entry["replay"] for entry in entries(reports).values() if entry["replay"]}
    assert len(commands) == 5
    for command in commands:
        assert command in read(reports, "errata.md")
        assert cli(*shlex.split(command)[1:], "--json").json["refutes"] is True
    assert cli("replay", "my.tree", "out/report.json", "--spec=sample.spec").status == 0


def test_markdown_shows_the_chain_and_each_repair_after_its_erratum(reports):
    chain = read(reports, "report.md").partition("## The chain")[2].partition("## Errata")[0]
    assert "`my.outside`" in chain and "A rule for ln." in chain and "my.step" not in chain
    headings = re.findall(r"^#+ `(.*?)`", read(reports, "errata.md"), re.MULTILINE)
    assert headings[:3] == ["my.covariance", "my.covariance.fixed", "my.both"]
    assert "my.both.b.fixed" in headings and "my.theorem" not in headings
    assert headings[-3:] == ["my.tree", "my.square", "my.square.gap"]  # the mildest come last


def test_an_implicit_assumption_is_not_counted_as_a_mistake(reports, cli):
    sentence = "3 claims fail as printed: 1 error, 2 unranked claims. 1 more is refuted only"
    assert all(sentence in read(reports, name) for name in ("errata.md", "report.html"))
    assert sentence in " ".join(cli("verify", reports / "sample.spec").out.split())


def test_every_report_shows_steps_cases_and_open_goals(reports):
    for name in ("report.md", "report.html", "report.tex"):
        text = read(reports, name)
        assert "Case 2: x(i) and x(j) meet at a MUL gate" in text, name
        assert "larger" in text, name
    assert "have larger: y > 1   <- false" in read(reports, "report.md")
    assert entries(reports)["my.outside"]["used_by"] == ["my.step"]


def test_a_failed_run_leaves_the_earlier_reports_as_they_were(verify, tmp_path):
    verify(SMALL)
    (tmp_path / "out" / "junit.xml").unlink()
    (tmp_path / "out" / "junit.xml").mkdir()
    before = read(tmp_path, "report.json")
    assert verify(SMALL.replace("a.square", "a.other")).status == 2
    assert read(tmp_path, "report.json") == before


@pytest.mark.parametrize("name", ["report.md", "errata.md"])
def test_text_stays_text_in_markdown(reports, name):
    tokens = MarkdownIt("commonmark").enable("table").parse(read(reports, name))
    inline = [child for token in tokens for child in token.children or ()]
    kinds = {token.type for token in tokens + inline}
    assert not kinds & {"html_block", "html_inline", "image", "em_open"}
    assert {t.attrs["href"] for t in inline if t.type == "link_open"} <= {"errata.md"}
    assert any(entries(reports)["my.odd"]["title"] in token.content for token in inline)


def test_junit_fails_only_on_surprises(reports, verify, tmp_path):
    root = ElementTree.parse(reports / "out" / "junit.xml").getroot()
    assert (root.get("tests"), root.get("failures")) == (str(len(entries(reports))), "0")
    assert verify(SMALL + '\nclaim a.wrong "<&\x01\x1b>" for y in real show y > 0').status == 1
    root = ElementTree.parse(tmp_path / "out" / "junit.xml").getroot()
    (failed,) = root.findall("testsuite/testcase[failure]")
    assert (root.get("failures"), failed.get("name")) == ("1", "a.wrong")
    assert "rocheck replay a.wrong" in failed.findtext("failure")


def test_a_disagreement_of_cvc5_is_in_every_report(tmp_path):
    (spec := tmp_path / "mine.spec").write_text(SMALL)
    found = Verifier(load_sources([spec]), use_cache=False).verify(["a.square"])
    opinions = dict.fromkeys(found.claims[0].outcome.obligations, "disagreed")
    write_reports(replace(found, opinions=opinions), tmp_path / "out", specs=[spec], smtlib=True)
    assert 'failures="1"' in read(tmp_path, "junit.xml")
    assert "disagreed" in entries(tmp_path)["a.square"]["cvc5"]
    assert all("DISAGREED" in read(tmp_path, name) for name in ("report.md", "report.html"))
    assert "; cvc5: disagreed\n" in read(tmp_path, "smtlib/a.square.1.smt2")


def test_obligations_are_unsatisfiable_and_only_our_stale_ones_go(verify, tmp_path):
    folder = tmp_path / "out" / "smtlib"
    verify(SMALL.replace("a.square", "a.old"), "--smtlib")
    assert (folder / "a.old.1.smt2").exists()
    (folder / "a.mine.1.smt2").write_text("(check-sat)")
    verify(SMALL, "--smtlib")
    assert {path.name.split(".")[1] for path in folder.iterdir()} == {"square", "mine"}
    solver = z3.Solver()
    solver.from_file(str(folder / "a.square.1.smt2"))
    assert solver.check() == z3.unsat


def test_nothing_is_written_if_a_report_would_replace_an_input(cli, tmp_path):
    (spec := tmp_path / "report.tex").write_text(SMALL)
    run = cli("verify", spec, "--out", tmp_path)
    assert run.status == 2 and "is also an input" in run.err
    assert os.listdir(tmp_path) == ["report.tex"] and spec.read_text() == SMALL


def test_a_part_of_a_spec_can_be_reported(cli, reports, tmp_path):
    run = cli("verify", reports / "sample.spec", "--only=my.step", "--out", tmp_path / "out")
    assert run.status == 0 and [*entries(tmp_path)] == ["my.step"]
    assert 'id="my.outside"' in read(tmp_path, "report.html")


def test_a_refuted_main_result_has_no_chain(verify, tmp_path):
    verify('cite a "T" main a.b claim a.b source "§1" show 1 > 2 expect refuted')
    assert "is **refuted** as printed" in read(tmp_path, "report.md")
    assert "false as printed: see" in read(tmp_path, "report.html")


def test_a_variable_with_a_hostile_name_stays_text(tmp_path):
    (spec := tmp_path / "mine.spec").write_text("claim a show p(i) < 0 expect refuted")
    found = Verifier(load_sources([spec]), use_cache=False).verify(["a"])
    name = "<script>```'\\input"
    case = replace(found.claims[0].counterexample, formula=parse(f'"{name}"'), bindings={"i": name})
    result = replace(found.claims[0], outcome=replace(found.claims[0].outcome, counterexample=case))
    found = replace(found, claims=(result,), results={"a": result})
    write_reports(found, tmp_path / "out", specs=[spec])
    assert read(tmp_path, "report.html").count("<script>") == 1
    assert "<script>" not in MarkdownIt().render(read(tmp_path, "errata.md"))
    assert r"'\input" not in read(tmp_path, "report.tex")


def pdflatex(folder, name):
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "-draftmode", name]
    status = subprocess.run(command, cwd=folder, capture_output=True, timeout=120).returncode
    return status, (folder / name).with_suffix(".log").read_text(errors="replace")


@needs_tex
def test_latex_compiles_by_itself(reports, tmp_path):
    shutil.copy(reports / "out" / "report.tex", tmp_path)
    status, log = pdflatex(tmp_path, "report.tex")
    assert status == 0, log[-2000:]


@needs_tex
@pytest.mark.parametrize("in_preamble", [True, False])
def test_latex_gives_a_paper_one_macro_for_each_claim(reports, tmp_path, in_preamble):
    shutil.copy(reports / "out" / "report.tex", tmp_path)
    steps = [r"\input{report.tex}", r"\begin{document}"][:: 1 if in_preamble else -1]
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{amsmath,amssymb}"
        + "".join(steps)
        + r"\rocheck{my.odd}\rocheckstatement{my.step}\rocheckcontext{small}"
        + r"\rocheckproof{my.long}\rocheckproof{my.pair}\rocheckdefinitions{my.tree}"
        + r"\typeout{It is \rocheckverdict{my.theorem}.}\end{document}"
    )
    status, log = pdflatex(tmp_path, "paper.tex")
    assert status == 0 and "It is assumed." in log, log[-2000:]
