"""Brute force: its speed beside plain Python, the search, replay, and the identities of `check`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product
from math import prod
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.harness import Row, duration, time_call, time_command
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.tree import Formula
from rocheck.language.claims import Claim
from rocheck.language.reader import read_claim, read_specs
from rocheck.proof.audit.crosscheck.check import check_skeletons
from rocheck.proof.audit.limits import REQUESTED_WORK
from rocheck.proof.judge import judge
from rocheck.proof.moments.identities import proved_identities
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import THOROUGH, USUAL
from rocheck.search.replay import replay
from rocheck.search.run import search

FALSE_CLAIMS = [
    ("abs(T(i,j)) <= 1/17",),
    ("abs(C(i)) + abs(C(j)) <= 0.29",),
    ("abs(T(i,j)) >= 1.0001*abs(C(i)*C(j))", "is_mul(g(i,j))"),
    ("abs(E(i,j)) <= abs(E(i,k))", "is_mul(g(i,j))", "is_mul(g(i,k))", "feeds(g(i,j), g(i,k))"),
    ("E[f] < 1/2", "C(i) == C(j)", "p(i) != p(j)"),
    ("1/(E[f] - 1/3 - C(i)) != 0",),
    ("count(v in variable: true) < 8",),
]


def measure(quick: bool) -> Iterator[Row]:
    claim = _claim("T(i,j) == 1")
    for n in (6, 10) if quick else (6, 10, 13):
        formula = random_formula(n, seed=n)
        p = random_distribution(formula.variables)
        case = Counterexample(formula, p, {"i": "x1", "j": "x2"})
        ours = time_call(partial(replay, claim, case))
        plain = time_call(partial(_trivariance, formula, p), repeats=1)
        peer = f"a loop over assignments in Fractions: {plain}"
        met = 2 * ours.seconds <= plain.seconds
        yield Row(f"replay T(i,j) by brute force, n = {n}", ours, peer, "twice as fast", met)
        whole = time_command("replay", claim.text, json.dumps(case.to_json()))
        yield Row(f"`rocheck replay`, n = {n}, whole process", whole)
    true = _claim("E(i,j) == chi(g(i,j))", "is_mul(g(i,j))")
    for name, effort in (("usual", USUAL), ("thorough", THOROUGH)):
        yield Row(f"{name} search of a true claim", time_call(partial(search, true, effort)))
    seeds = range(100, 102 if quick else 105)
    runs = [search(_claim(*texts), THOROUGH, seed=seed) for texts in FALSE_CLAIMS for seed in seeds]
    found = sum(run.counterexample is not None for run in runs)
    yield Row("narrowly false claims refuted with no solver", f"{found} of {len(runs)}")
    yield from _false_claims(quick)
    equation = _claim("T(i,j) == E[A(i,j)]*p(i)*(1 - p(i))*p(j)*(1 - p(j))")
    for n in (5,) if quick else (5, 6):
        timing = time_call(partial(check_skeletons, equation, n, REQUESTED_WORK), repeats=1)
        yield Row(f"equation (9) in sympy, on every skeleton up to n = {n}", timing)
    for n in (4, 100, 1000):
        formula = random_formula(n, shape="chain")
        p = random_distribution(formula.variables)
        timing = time_call(partial(proved_identities, formula, p), repeats=1)
        yield Row(f"prove the identities and evaluate them on a chain, n = {n}", timing)


def _false_claims(quick: bool) -> Iterator[Row]:
    """Through the judge, and as if they were expected to be true."""
    spec = read_specs(sorted((Path(__file__).parent / "claims").glob("false_*.spec")))
    claims = [replace(spec.claims[id_], expect="proved") for id_ in spec.selected]
    refuted, seconds = 0, []
    for claim in claims[:: 8 if quick else 1]:
        start = perf_counter()
        refuted += judge(claim, spec.claims).finding == "refuted"
        seconds.append(perf_counter() - start)
    enough = refuted >= 0.9 * len(seconds)
    yield Row("sharpened facts refuted", f"{refuted} of {len(seconds)}", "", "90%", enough)
    typical = median(seconds)
    yield Row("median time to judge one", duration(typical), "", "1 s", typical <= 1)
    yield Row("longest time to judge one", duration(max(seconds)), "", "10 s", max(seconds) <= 10)


def _claim(text: str, *given: str) -> Claim:
    spec = read_claim(text, given)
    return spec.claims[spec.selected[0]]


def _trivariance(formula: Formula, p: Mapping[str, Fraction]) -> Fraction:
    rows = []
    for bits in product((0, 1), repeat=len(p)):
        x = dict(zip(p, bits, strict=True))
        chance = prod(p[name] if bit else 1 - p[name] for name, bit in x.items())
        rows.append((chance, formula(x), (x["x1"] - p["x1"]) * (x["x2"] - p["x2"])))
    mean = sum(chance * value for chance, value, _ in rows)
    return sum((chance * (value - mean) * both for chance, value, both in rows), Fraction(0))
