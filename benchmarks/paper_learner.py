"""The paper's learner, z3's check of its findings, and `rocheck compare`."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from benchmarks.harness import Row, time_call, time_command, time_python
from rocheck import parse
from rocheck.formula.generate import random_distribution, random_formula
from rocheck.formula.moments import exact_moments, float_moments
from rocheck.learn.paper.consistency import check_consistency
from rocheck.learn.paper.constants import constants
from rocheck.learn.paper.expectations import adversarial, true_expectations
from rocheck.learn.paper.learner import learn
from rocheck.learn.paper.simulation import simulated

# So small that Stage I drops nothing, and Stage II has all n variables to place.
_EPSILON = Fraction(1, 10**30)
_COLD_CHECK = """
import time
from rocheck.formula.generate import random_formula
from rocheck.formula.moments import exact_moments
from rocheck.learn.paper.consistency import check_consistency
from rocheck.learn.paper.expectations import true_expectations
from rocheck.learn.paper.learner import learn
findings = learn(true_expectations(exact_moments(random_formula(40))), 1e-30).two.findings
start = time.perf_counter()
assert check_consistency(findings).status == "consistent"
print(time.perf_counter() - start)
"""


def measure(quick: bool) -> Iterator[Row]:
    yield from _learner(quick)
    yield from _consistency()
    for n in (4,) if quick else (4, 40, 300):
        timing = time_command("compare", random_formula(n, seed=7), "--json", repeats=1)
        yield Row(f"`compare`, n = {n}, three sizes and three learners, whole process", timing)


def _learner(quick: bool) -> Iterator[Row]:
    for shape in ("random",) if quick else ("random", "balanced"):
        formula = random_formula(100, seed=7, shape=shape)
        p = random_distribution(formula.variables, seed=7)
        moments = exact_moments(formula, p)
        true = true_expectations(moments)
        sources = {"exact fractions": (true, _EPSILON)}
        if shape == "random":
            fine = Fraction(1, 10**6)
            sources |= {
                "floats": (true_expectations(float_moments(formula, p)), Fraction(1, 100)),
                "the adversary": (adversarial(true, constants(100, fine).tau), fine),
                "1e60 simulated rows": (simulated(moments, true, 10**60), _EPSILON),
                "1e10 simulated rows": (simulated(moments, true, 10**10), _EPSILON),
            }
        for source, arguments in sources.items():
            kept = len(learn(*arguments).one.correlated.names)
            timing = time_call(partial(learn, *arguments), repeats=1)
            job = f"the paper's learner, n = 100 ({kept} kept), {shape} tree, from {source}"
            yield Row(job, timing, target="5 s", met=timing.seconds <= 5)


def _consistency() -> Iterator[Row]:
    cold = float(time_python("-c", _COLD_CHECK).output)
    job = "z3 consistency, n = 40, with the solver's start"
    yield Row(job, f"{cold:.2f} s", target="1 s", met=cold <= 1)
    tree = exact_moments(random_formula(40, seed=7))
    wide = exact_moments(parse(f"({' + '.join(f'x{i}' for i in range(40))})/40"))
    for label, expected in {
        "one wide gate": true_expectations(wide),
        "a noisy sample": simulated(tree, true_expectations(tree), 10**10),
    }.items():
        check = partial(check_consistency, learn(expected, _EPSILON).two.findings)
        timing = time_call(check)
        job = f"z3 consistency, n = 40, {label} ({check().status})"
        yield Row(job, timing, target="1 s", met=timing.seconds <= 1)
