import numpy as np
import pytest

from rocheck.learn.rule import formula_of, rule_of
from rocheck.learn.study.rates import gather_evidence, intervals, updated, wilson
from tests.learn.planted import draw, model_of

NOISY = "0.9 - 0.8*(1 - 0.7*a*(0.3 + 0.7*b))*(1 - 0.4*c - 0.2*d)"


def test_the_gradient_is_the_log_likelihoods():
    model = model_of(NOISY)
    rule, rows = rule_of(model.formula), draw(model.formula, "abcd", 300, np.random.default_rng(0))

    def likelihood(rates):
        chance = formula_of(rule.with_rates(rates))(model.inputs(rows.columns))
        return np.log(np.where(rows.labels, chance, 1 - chance)).sum()

    gradient, rates = gather_evidence(model, rows).gradient, np.array(rule.rates)
    names = [clause.name or clause.kind for clause in rule.clauses] + ["low", "high"]
    for moves in ({"b": 1}, {"and": 1}, {"mix": 1}, {"c": 1, "d": -1}, {"low": 1}, {"high": 1}):
        step = np.array([moves.get(name, 0) for name in names]) / 1000
        slope = (likelihood(rates + step) - likelihood(rates - step)) / 2
        assert gradient @ step == pytest.approx(slope, abs=5e-4)


def test_intervals_cover_the_true_rates_19_times_in_20():
    model, random = model_of(NOISY), np.random.default_rng(1)
    rule, covered = rule_of(model.formula), []
    for _ in range(150):
        evidence = gather_evidence(model, draw(model.formula, "abcd", 4000, random))
        found = zip(rule.rates[:-2], intervals(updated(rule, evidence), evidence), strict=True)
        covered.append([low <= rate <= high for rate, (low, high) in found if rate < 1])
    assert 0.93 < np.mean(covered) < 0.985
    assert np.mean(covered, axis=0).min() > 0.89


def test_a_rate_of_0_or_1_gets_wilsons_interval():
    assert wilson(0, 200) == pytest.approx((0, 1.96**2 / (200 + 1.96**2)))
    assert wilson(1, 200) == pytest.approx((200 / (200 + 1.96**2), 1))


@pytest.mark.parametrize("start", ["0.02 + 0.96*a*b", "a*b"])
def test_one_step_over_chunks_reaches_the_observed_rates(start):
    model = model_of(start)
    rows = draw(model_of("0.01 + 0.96*a*b").formula, "ab", 40_000, np.random.default_rng(2))
    first, second = (gather_evidence(model, rows.take(slice(at, None, 2))) for at in (0, 1))
    rule = updated(rule_of(model.formula), first + second)
    holds = (rows.columns["a"].values & rows.columns["b"].values) == 1
    assert [rule.low, rule.high] == pytest.approx(
        [rows.labels[at].mean() for at in (~holds, holds)], abs=1e-4
    )
