"""Theorem 1 is about the algorithm in the spec: it reads only the sample, and no mutant passes."""

from dataclasses import replace

import pytest

from rocheck.kernel.targets import speaks_of_f
from rocheck.language.library import bundled_sources, library_claim, library_module
from rocheck.language.reader import read_sources
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim

CHAIN = "naming", "following", "kept", "reduction"
MUTANTS = {
    "stage one skipped": ("abs(C) >= beta + 3*tau", "true", "ro.kept.moments"),
    "low threshold": ("beta + 3*tau", "beta", "ro.kept.moments"),
    "high threshold": ("beta + 3*tau", "2*beta", "ro.stages.threshold"),
    "type threshold": ("<= 8*tau", "<= 4*tau", "ro.kept.error"),
    "quotient threshold": ("<= 2*gamma", "<= gamma", "ro.kept.tests"),
    "no repair": ("not (lin(u, v) or lin(u, w) or lin(v, w))", "true", "ro.kept.tests"),
    "edges for paths": ("has_way(G0, vertex, b, a)", "G0(b, a)", "ro.named.graphs"),
    "any component": ("Vertex: is_unentered(edge, left, a)", "Vertex: left(a)", "ro.follow.next"),
    "wrong product": ("ratio(e + below(r), e)", "e + below(r)", "ro.follow.step"),
    "no bias": (" - ratio(C, 1 - phat)", "", "ro.kept.tests"),
}


def proves(id_, old, new):
    sources = bundled_sources()
    text = sources["algorithm"].text
    assert text.count(old) == 1
    mutant = replace(sources["algorithm"], text=text.replace(old, new))
    chain = [sources[name] for name in CHAIN]
    (home,) = (source for source in chain if f"claim {id_} " in source.text)
    claims = read_sources([home], beside=[mutant, *chain]).claims
    try:
        prove_claim(claims[id_], claims)
    except Stuck:
        return False
    return True


@pytest.mark.parametrize("name", MUTANTS)
def test_a_mutant_of_the_algorithm_breaks_the_proof(name):
    old, new, lemma = MUTANTS[name]
    assert proves(lemma, "rocheck 1\n", "rocheck 1\n# Only this line is new.\n")
    assert not proves(lemma, old, new)


def beneath(id_):
    found, waiting = set(), [id_]
    while waiting:
        if (id_ := waiting.pop()) not in found:
            found.add(id_)
            waiting += library_claim(id_).uses
    return found


def test_the_chain_has_every_stage_and_nothing_assumed():
    chain = beneath("ro.theorem1")
    assert {"ro.fig1.output", "ro.normal.form", "ro.hoeffding", "ro.stage3.total"} <= chain
    assert {lemma for *_, lemma in MUTANTS.values()} <= chain
    assert {library_claim(id_).expect for id_ in chain} == {"proved"}


def test_the_algorithm_cannot_read_the_target():
    from_means = library_module("algorithm").contexts["algorithm"].symbols["from_means"]
    assert not speaks_of_f(from_means.body)
    learned = library_module("theorem").contexts["learning"].symbols["learned"]
    assert {name.name for name in learned.parameters} == {"s", "y", "eps", "n"}
