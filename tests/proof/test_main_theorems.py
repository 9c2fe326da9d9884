"""The main theorems are about the algorithms in the spec: no mutant of one passes their proofs."""

from dataclasses import replace

import pytest

from rocheck.kernel.targets import speaks_of_f
from rocheck.language.library import bundled_sources, library_claim, library_module
from rocheck.language.reader import read_sources
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim

CHAINS = {
    "algorithm": ("naming", "following", "kept", "stages"),
    "ac0_algorithm": ("ac0_search", "ac0_circuit", "ac0_estimates"),
}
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
QUERYING_MUTANTS = {
    "bucket threshold": ("cells(home)*tau^2/2", "cells(home)*tau^2", "ac0.vote.good"),
    "list limit": ("tau^2 <= 4", "tau^2 <= 1", "ac0.search.complete"),
    "parity skipped": ("NotGate(parity(T, k - 1))", "parity(T, k - 1)", "ac0.gate.parity"),
}


def proves(algorithm, id_, old, new):
    sources = bundled_sources()
    text = sources[algorithm].text
    assert text.count(old) == 1
    mutant = replace(sources[algorithm], text=text.replace(old, new))
    chain = [sources[name] for name in CHAINS[algorithm]]
    (home,) = (source for source in chain if f"claim {id_} " in source.text)
    claims = read_sources([home], beside=[mutant, *chain]).claims
    try:
        prove_claim(claims[id_], claims)
    except Stuck:
        return False
    return True


@pytest.mark.parametrize("name", MUTANTS | QUERYING_MUTANTS)
def test_a_mutant_of_an_algorithm_breaks_the_proof(name):
    old, new, lemma = (MUTANTS | QUERYING_MUTANTS)[name]
    algorithm = "algorithm" if name in MUTANTS else "ac0_algorithm"
    assert proves(algorithm, lemma, "rocheck 1\n", "rocheck 1\n# Only this line is new.\n")
    assert not proves(algorithm, lemma, old, new)


def beneath(id_):
    found, waiting = set(), [id_]
    while waiting:
        if (id_ := waiting.pop()) not in found:
            found.add(id_)
            waiting += library_claim(id_).uses
    return found


def test_the_chain_has_every_stage_and_nothing_assumed():
    chain = beneath("ro.theorem1")
    assert {"ro.fig1.output", "ro.normal.form", "ro.oracle.hoeffding", "ro.stage3.total"} <= chain
    assert {lemma for *_, lemma in MUTANTS.values()} <= chain
    assert {library_claim(id_).expect for id_ in chain} == {"proved"}


def test_the_notes_chain_has_the_search_the_circuit_and_the_switching_lemma():
    chain = beneath("ac0.theorem1.learns")
    assert {"hoeffding.inequality", "ac0.lemma2.circuit", "switching.lemma"} <= chain
    assert {lemma for *_, lemma in QUERYING_MUTANTS.values()} <= chain
    assert {library_claim(id_).expect for id_ in chain} == {"proved"}


def test_the_algorithm_cannot_read_the_target():
    from_means = library_module("algorithm").contexts["algorithm"].symbols["from_means"]
    assert not speaks_of_f(from_means.body)
    learned = library_module("theorem1").contexts["learning"].symbols["learned"]
    assert {name.name for name in learned.parameters} == {"s", "y", "eps", "n"}
