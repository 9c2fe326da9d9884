import numpy as np

from rocheck import parse
from rocheck.learn.data.columns import Numbers, Test
from rocheck.learn.fit.thresholds import refined
from rocheck.learn.model import Model


def test_a_threshold_moves_past_a_cut_that_lies_right_beside_it():
    values = np.arange(0.5, 100)
    offered = [Test("x", "above", cut) for cut in (40.0, 50.0, 55.0, 56.0, 70.0, 80.0)]
    model = Model(parse("0.05 + 0.9*high"), {"high": offered[2]})
    counts = np.array([values <= 60, values > 60], np.float64)
    assert refined(model, offered, {"x": Numbers(values)}, counts) == {"x > 55": 60}
