import pytest

import rocheck

SPEC = """
def twice(y in real) = 2*y
claim a "<b>" for y in real show twice(y) == y + y
claim b for y in real show twice(y) >= y
claim both parts a, b
claim c for y in real show y^2 >= 0 proof { have y > 1 }
"""


def test_verify_takes_files_and_text(tmp_path):
    (path := tmp_path / "mine.spec").write_text(SPEC)
    verdicts = [("a", "proved"), ("b", "refuted"), ("both", "refuted"), ("c", "tested")]
    assert [(r.id, r.verdict) for r in rocheck.verify(path)] == verdicts
    text = "import mine\nclaim d show twice(2) == 4"
    assert [r.verdict for r in rocheck.verify(str(path), text=text, only="d")] == ["proved"]
    assert rocheck.verify(text=SPEC, only="c")[0].open_goals[0]["line"] == 6


@pytest.mark.parametrize(
    "arguments", [{"text": 3}, {"text": "claim"}, {"text": ""}, {"workers": 0}]
)
def test_verify_refuses_bad_input(arguments):
    with pytest.raises(rocheck.InputError):
        rocheck.verify(**arguments)


def test_a_result_shows_its_statement_typeset_and_its_counterexample():
    a, b, both, c = results = rocheck.verify(text=SPEC)
    assert "&lt;b&gt;" in a._repr_html_() and "<mi>y</mi>" in a._repr_html_()
    assert "Counterexample" in b._repr_html_()
    assert b._repr_html_() == both.parts[1]._repr_html_()
    assert "this step is false" in c._repr_html_()
    assert results._repr_html_().count("Counterexample") == 2
    assert "<svg" in rocheck.prove("T(i,j) == 0")._repr_html_()


def test_the_cell_magic_in_a_real_shell(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell()
    shell.run_cell("%load_ext rocheck").raise_error()
    shell.run_cell("%%rocheck mine\ndef half(y in real) = y/2").raise_error()
    run = shell.run_cell("%%rocheck\nimport mine\nclaim a for y in real show half(y) <= y")
    assert [result.verdict for result in run.result] == ["refuted"]
    assert "<math" in run.result._repr_html_()
    assert str(shell.run_cell("%%rocheck\nclaim a show nothing").error_in_exec).startswith(
        "<cell>:2"
    )
