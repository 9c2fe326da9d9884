from rocheck import parse
from rocheck.formula.moments import distribution
from rocheck.language.parsing import Source
from rocheck.language.reader import bundled_sources, read_specs
from rocheck.proof.moments import identities
from rocheck.proof.moments.identities import IDENTITY_SPECS, proved_identities
from rocheck.search.identities import is_identity


def listed(text):
    formula = parse(text)
    found = proved_identities(formula, distribution(formula.variables))
    return {one.claim.id: one.holds for one in found.evaluated}


def test_an_identity_is_listed_just_where_its_hypotheses_hold():
    product, total = listed("a*b"), listed("(a + b)/2")
    assert product["ro.eq5"] is product["ro.lemma4"] is total["ro.lemma2.1"] is True
    assert "ro.lemma2.1" not in product
    assert "ro.lemma4" not in total


def test_one_that_holds_here_but_is_not_proved_is_left_out(monkeypatch):
    text = "rocheck 1 import moments claim always show C(i) == C(i) claim here show p(i) == 1/2"
    sources = {"core": Source("mine.spec", text)}
    monkeypatch.setattr(identities, "bundled_sources", lambda: sources)
    assert listed("a*b") == {"always": True}


def test_no_identity_of_the_paper_stands_in_a_file_that_check_does_not_read():
    read = {bundled_sources()[name].name for name in IDENTITY_SPECS}
    elsewhere = [
        claim.id
        for claim in read_specs().claims.values()
        if claim.source and claim.expect == "proved" and is_identity(claim)
        if claim.position.source not in read
    ]
    assert elsewhere == [], "move these to core.spec, or add their file to IDENTITY_SPECS"
