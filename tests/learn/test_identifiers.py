import numpy as np
import pytest

from rocheck.learn.data.columns import Numbers, categories
from rocheck.learn.data.identifiers import identifiers

RANDOM = np.random.default_rng(0)
COUNT = np.arange(500)

IDENTIFIERS = [
    ("PatientID", COUNT // 4),
    ("id", COUNT[:8]),
    ("Unnamed: 0", COUNT[:8]),
    ("column 1", COUNT),
    ("order_no", RANDOM.integers(0, 10**12, 500)),
    ("who", [f"user{number}" for number in COUNT]),
]
MEASUREMENTS = [
    ("age", COUNT[18:78]),
    ("dose", COUNT * 5),
    ("year", 1520 + COUNT),
    ("day", 20240101 + COUNT % 28),
    ("created_at", 1.7e9 + RANDOM.random(500).cumsum()),
    ("index", RANDOM.random(500)),
    ("number", COUNT % 30),
    ("x", RANDOM.normal(size=500)),
    ("x", np.sort(RANDOM.normal(size=500))),
    ("x", np.linspace(0, 1, 500)),
    ("income", RANDOM.integers(10**4, 10**6, 500)),
    ("revenue", RANDOM.integers(7 * 10**8, 3 * 10**9, 500)),
    ("age", np.sort(RANDOM.integers(18, 90, 500))),
    ("reaction_time", RANDOM.random(500)),
    ("body_mass_index", RANDOM.normal(25, 3, 500)),
    ("paid", RANDOM.random(500)),
    ("shop_id", COUNT % 5),
    ("has_id", COUNT % 2),
    ("empty", np.full(500, np.nan)),
    ("month", ["March", "May", "June"] * 100),
    ("colour", ["red", "blue", None] * 100),
]


def column(cells):
    return categories(cells) if isinstance(cells, list) else Numbers(cells)


@pytest.mark.parametrize(("name", "cells"), IDENTIFIERS)
def test_ids_are_found_unless_they_are_kept(name, cells):
    assert identifiers({name: column(cells)}) == [name]
    assert identifiers({name: column(cells)}, [name]) == []


@pytest.mark.parametrize(("name", "cells"), MEASUREMENTS)
def test_measurements_are_kept(name, cells):
    assert identifiers({name: column(cells)}) == []
