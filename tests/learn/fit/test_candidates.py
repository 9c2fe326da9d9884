import numpy as np
import pytest

from rocheck.learn.data.columns import Numbers, categories
from rocheck.learn.fit.candidates import identifiers

RANDOM = np.random.default_rng(0)
COUNT = np.arange(500)

IDENTIFIERS = [
    ("n", COUNT),
    ("n", RANDOM.permutation(COUNT) * 10 + 7),
    ("n", RANDOM.permutation(COUNT)[:200].astype(float)),
    ("n", RANDOM.integers(1, 10**6, 500).cumsum()),
    ("PatientID", COUNT // 4),
    ("id", COUNT[:8]),
    ("Unnamed: 0", COUNT[:8]),
    ("order_no", RANDOM.integers(0, 10**12, 500)),
    ("t", 1.7e9 + RANDOM.integers(0, 10**7, 500)),
    ("t", 1.7e9 + RANDOM.random(500).cumsum()),
    ("t", 1_700_000_000_000 + COUNT // 2),
    ("day", 20240101 + COUNT % 28),
    ("created_at", RANDOM.random(500)),
    ("when", [f"2024-01-{day % 9 + 1:02}" for day in COUNT]),
    ("when", ["13 Mar 2024", "March 13, 2024", "13-Mar-24", "Wed, 13 Mar 2024 10:00"] * 50),
    ("time", RANDOM.random(500).cumsum()),
    ("who", [f"user{number}" for number in COUNT]),
]
MEASUREMENTS = [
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
def test_ids_and_timestamps_are_found(name, cells):
    assert identifiers({name: column(cells)}) == [name]


@pytest.mark.parametrize(("name", "cells"), MEASUREMENTS)
def test_measurements_are_kept(name, cells):
    assert identifiers({name: column(cells)}) == []
