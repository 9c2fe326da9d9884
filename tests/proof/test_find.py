from pathlib import Path

import pytest

from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.find.catalogue import lemmas_of
from rocheck.proof.find.ranking import find
from rocheck.report.library import library_page

SPEC = """
claim e.add "The exponential of a sum" for a, b in real show exp(a + b) == exp(a)*exp(b)
claim e.three for a, b, c in real given c >= 0 show exp(a + b + c) >= exp(a + b)
claim e.line "Håstad's bounds" for a in real show exp(a) >= 1 + a
claim e.given for a in real given exp(a + 1) < 1 show a < 0
claim e.false "A bound" for a in real show exp(a + a) < 0 expect refuted
claim s.abs "Triangles" for a(Finite) in real
  show abs(sum(t in Finite: a(t))) <= sum(t in Finite: abs(a(t)))
claim q.same for a in real show sqrt(a*a) >= a
claim q.apart for a, b in natural show sqrt(a*b) >= 0
"""
LEMMAS = lemmas_of(read_sources([Source("my.spec", SPEC)]))


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("exp(_ + _)", ["e.add", "e.three", "e.given"]),
        ("_ + 1 <= exp(_)", ["e.line"]),
        ("exp(y) ≥ y + 1", ["e.line"]),
        ("sqrt(y*y)", ["q.same"]),
        ("|sum(_)|", ["s.abs"]),
        ("sum(k in 1..n: abs(_))", ["s.abs"]),
        ("abs(sum(t: _))", ["s.abs"]),
        ("hastad bound", ["e.line"]),
        ("traingle", ["s.abs"]),
        ("zebra", []),
    ],
)
def test_by_shape_and_by_words(query, ids):
    assert [lemma.id for lemma in find(query, LEMMAS)] == ids


def test_the_command_finds_bundled_lemmas(cli):
    first = cli("find", "union", "bound", "--json").json["lemmas"][0]
    assert "union bound" in first["title"].lower()
    assert first["id"]
    assert "show" in first["statement"]
    assert cli("find", "Lemma 2(2)", "--json").json["lemmas"][0]["id"].startswith("ro.lemma2.2")


@pytest.mark.parametrize(
    ("query", "cause"), [("exp(_ +", "<query>:1:8"), ("epx(_)", "did you mean exp"), (" ", "say")]
)
def test_a_bad_query_is_named(cli, query, cause):
    run = cli("find", query)
    assert run.status == 2
    assert cause in run.err


def test_the_library_page_is_fresh():
    page = Path(__file__).parents[2] / "docs" / "library.md"
    renew = "python -m rocheck.report.library > docs/library.md"
    assert page.read_text(encoding="utf-8") == library_page(), f"run: {renew}"
