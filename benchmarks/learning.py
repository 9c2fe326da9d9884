"""The practical learner beside tuned LightGBM, on random targets and on public tables."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

import numpy as np

from benchmarks.harness import (
    Row,
    Timing,
    duration,
    seconds_of,
    time_call,
    time_command,
    time_python,
)
from benchmarks.learning_targets import MAIN_FAMILIES, OTHER_FAMILIES, Rule, make_target
from benchmarks.tables import write_table

SEED = 2718
"""No setting of the learner was chosen on this seed."""

SIZES = ((12, 2_000), (12, 20_000), (24, 20_000))
"""Relevant columns and rows. Half as many columns again play no part."""

TABLES = Path(__file__).resolve().parents[2] / "shared" / "data" / "tables"
ACCURACIES = {
    "corral": 1.0,
    "xd6": 1.0,
    "mushroom": 0.999,
    "monk3": 0.97,
    "kr_vs_kp": 0.96,
    "house_votes_84": 0.93,
    "monk1": None,
}

_FIT_IN_A_PROCESS = """
import json, sys, time, numpy as np
from benchmarks.learning_targets import make_target
from rocheck import ReadOnceClassifier
count, relevant, ignored, seed = map(int, sys.argv[1:])
random = np.random.default_rng(seed)
target = make_target("noisy gates", relevant, ignored, random)
rows, labels = target.draw(count, random)
start = time.perf_counter()
model = ReadOnceClassifier().fit(rows, labels)
seconds = time.perf_counter() - start
error = np.abs(model.predict_proba(rows[:20_000])[:, 1] - target.rule(rows[:20_000])).mean()
print(json.dumps([seconds, error, len(model.formula_.variables)]))
"""


def measure(quick: bool) -> Iterator[Row]:
    _read_once(*make_target("mixed", 6, 2, np.random.default_rng(0)).draw(500, _random(0)))
    yield from _random_targets(quick)
    if TABLES.is_dir():
        yield from map(_public_table, ACCURACIES)
    yield _counting(50_000 if quick else 500_000)
    yield from _many_rows(100_000 if quick else 1_000_000)
    yield from _start_up()


def _random(*key: int) -> np.random.Generator:
    return np.random.default_rng([SEED, *key])


def _read_once(rows: np.ndarray, labels: np.ndarray) -> Rule:
    from rocheck import ReadOnceClassifier

    classifier = ReadOnceClassifier().fit(rows, labels)
    return lambda fresh: classifier.predict_proba(fresh)[:, 1]


def _lightgbm(rows: np.ndarray, labels: np.ndarray) -> Rule:
    """Trees of 4, 8 or 31 leaves and their number, chosen on a fifth of the rows."""
    import lightgbm

    held = np.arange(len(rows)) % 5 == 4
    settings = {"objective": "binary", "verbose": -1}
    training = lightgbm.Dataset(rows[~held], labels[~held], params=settings)
    validation = [training.create_valid(rows[held], labels[held])]
    boosters = {}
    for leaves in (4, 8, 31):
        stop = [lightgbm.early_stopping(30, verbose=False)]
        booster = lightgbm.train(
            {**settings, "num_leaves": leaves}, training, 2000, validation, callbacks=stop
        )
        boosters[booster.best_score["valid_0"]["binary_logloss"]] = booster
    return boosters[min(boosters)].predict


def _family(number: int, family: str, targets: int) -> np.ndarray:
    """Means by size, learner (rocheck, LightGBM) and measure (E|h - f|, seconds)."""
    results = np.zeros((len(SIZES), 2, 2))
    for size, (relevant, count) in enumerate(SIZES):
        for trial in range(targets):
            random = _random(number, size, trial)
            target = make_target(family, relevant, relevant // 2, random)
            training, fresh = target.draw(count, random), target.draw(10_000, random)[0]
            for place, learner in enumerate((_read_once, _lightgbm)):
                start = time.perf_counter()
                rule = learner(*training)
                seconds = time.perf_counter() - start
                results[size, place] += np.abs(rule(fresh) - target.rule(fresh)).mean(), seconds
    return results / targets


def _random_targets(quick: bool) -> Iterator[Row]:
    gains, seconds = [], np.zeros(2)
    for number, family in enumerate(MAIN_FAMILIES + OTHER_FAMILIES):
        main = family in MAIN_FAMILIES
        results = _family(number, family, 1 if quick else 8 if main else 4)
        ours, theirs = (geometric_mean(errors) for errors in results[:, :, 0].T)
        times = results[:, :, 1].mean(axis=0)
        yield Row(
            f"E∣h − f∣, {family}",
            f"{ours:.4f} in {duration(times[0])}: {theirs / ours:.1f} times lower",
            f"LightGBM {theirs:.4f} in {duration(times[1])}",
        )
        if main:
            gains.append(theirs / ours)
            seconds += times
    gain, worst, ratio = geometric_mean(gains), min(gains), seconds[0] / seconds[1]
    yield Row("error, first three families", f"{gain:.1f} times lower", "LightGBM", "4", gain >= 4)
    yield Row("error, worst of those", f"{worst:.1f} times lower", "LightGBM", "1.8", worst >= 1.8)
    yield Row("time on those", f"{ratio:.2f} of the peer's", "LightGBM", "1", bool(ratio <= 1))


def _public_table(name: str) -> Row:
    import pandas as pd
    from sklearn.model_selection import StratifiedKFold
    from sklearn.tree import DecisionTreeClassifier

    from rocheck import ReadOnceClassifier

    table = pd.read_csv(TABLES / f"{name}.tsv.gz", sep="\t")
    labels, rows = table.pop("target").to_numpy(), table.to_numpy()
    indicators = np.hstack((rows, pd.get_dummies(table.astype(str)).to_numpy()))
    folds = []
    for fitted, held in StratifiedKFold(3, shuffle=True, random_state=SEED).split(rows, labels):
        ours = ReadOnceClassifier().fit(rows[fitted], labels[fitted])
        literals = len(ours.formula_.variables)
        tree = DecisionTreeClassifier(max_leaf_nodes=max(literals, 1) + 1, random_state=0)
        tree.fit(indicators[fitted], labels[fitted])
        boosted = _lightgbm(rows[fitted], labels[fitted])(rows[held]) > 0.5
        guesses = ours.predict(rows[held]), tree.predict(indicators[held]), boosted
        folds.append([literals, *((guess == labels[held]).mean() for guess in guesses)])
    literals, accuracy, of_tree, of_lightgbm = np.mean(folds, axis=0).tolist()
    wanted = ACCURACIES[name]
    return Row(
        f"three-fold accuracy, {name}",
        f"{accuracy:.3f} with {literals:.3g} literals",
        f"tree with as many tests {of_tree:.3f}; LightGBM {of_lightgbm:.3f}",
        str(wanted or ""),
        wanted and accuracy >= wanted,
    )


def _counting(count: int) -> Row:
    from rocheck.learn.data import counting

    rows = _random(1).integers(0, 2, (count, 1000), np.uint8)
    labels = _random(2).integers(0, 2, count, np.uint8)
    ours = time_call(lambda: counting.count(rows, labels))
    floats = rows.astype(np.float32)
    weighted = floats * labels[:, None]
    theirs = seconds_of(lambda: weighted.T @ floats)
    return Row(
        f"all E[f x_i x_j], 1,000 columns, {count:,} rows",
        ours,
        f"BLAS in float32 {duration(theirs)}: {theirs / ours.seconds:.1f} times as long",
        "10 times",
        theirs >= 10 * ours.seconds,
    )


def _many_rows(count: int) -> Iterator[Row]:
    """Each fit has a process of its own, whose memory includes the table."""
    earlier = None
    for rows in (count // 10, count):
        run = time_python("-c", _FIT_IN_A_PROCESS, rows, 30, 70, SEED)
        seconds, error, literals = json.loads(run.output)
        job = f"fit {rows:,} rows of 100 columns, 30 relevant ({literals} used, error {error:.4f})"
        timing = Timing(seconds, run.megabytes)
        if earlier is None:
            yield Row(job, timing)
        else:
            met = seconds <= min(30, 10 * earlier) and run.megabytes <= 1000
            peer = f"{seconds / earlier:.1f} times a tenth of the rows"
            yield Row(job, timing, peer, "30 s, 1 GB, 10 times", met)
        earlier = seconds


def _start_up() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as cache:
        table = write_table(Path(cache) / "table.csv", 2000, 12)
        run = time_command("learn", table, repeats=1, environment={"NUMBA_CACHE_DIR": cache})
        job = "first `learn` after installing, 2,000 rows of yes/no columns"
        yield Row(job, run, "", "4 s", run.seconds <= 4)
    with tempfile.TemporaryDirectory() as cache:
        for job in ("first fit after installing, which compiles", "any later one"):
            words = ("-c", _FIT_IN_A_PROCESS, 2000, 12, 6, SEED)
            run = time_python(*words, environment={"NUMBA_CACHE_DIR": cache})
            yield Row(f"2,000 rows, whole process: {job}", run)
