"""Rows drawn from a known formula over fair coins."""

import numpy as np

from rocheck import parse
from rocheck.learn.data.columns import Numbers, Test
from rocheck.learn.data.examples import Examples
from rocheck.learn.model import Model


def model_of(text):
    formula = parse(text)
    return Model(formula, {name: Test(name, fill=0.5) for name in formula.variables})


def draw(chance, names, rows, random):
    """`chance` maps the columns to each row's probability."""
    cells = {name: random.integers(0, 2, rows) for name in names}
    labels = random.random(rows) < chance(cells)
    return Examples({name: Numbers(cells[name]) for name in names}, labels, np.ones(rows))
