"""Reading tables, `rocheck learn` and `rocheck predict`, beside pandas and LightGBM."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np

from benchmarks.harness import Row, time_command, time_python

READ = """
import sys
from pathlib import Path
from rocheck.base.executor import InlineExecutor
from rocheck.formats.tables.roles import Roles
from rocheck.formats.tables.training import read_training
read_training([Path(sys.argv[1])], Roles(), InlineExecutor(), 0)
"""
PEER_READ = "import sys, pandas; pandas.read_csv(sys.argv[1])"
# As `learn` does on a large table: one fit to score, and one on all rows to keep.
PEER_LEARN = """
import sys, lightgbm, pandas
table = pandas.read_csv(sys.argv[1])
y = table.pop("y")
cut = min(len(y) * 2 // 3, 200_000)
def fit(rows):
    data = lightgbm.Dataset(table[:rows], y[:rows])
    return lightgbm.train({"objective": "binary", "verbose": -1}, data)
print(((fit(cut).predict(table[cut:]) > 0.5) == y[cut:]).mean())
fit(len(y)).save_model(sys.argv[2])
"""
PEER_PREDICT = """
import sys, lightgbm, pandas
found = lightgbm.Booster(model_file=sys.argv[1]).predict(pandas.read_csv(sys.argv[2]).iloc[:, :-1])
pandas.Series(found).to_csv(sys.argv[3], index=False)
"""


def write_table(path: Path, rows: int, columns: int, seed: int = 0) -> Path:
    """Fair coins, and an OR of terms of six columns each, with 5% of labels flipped."""
    random = np.random.default_rng(seed)
    with path.open("wb") as file:
        file.write(",".join([*(f"x{at}" for at in range(columns)), "y\n"]).encode())
        for start in range(0, rows, 100_000):
            bits = random.integers(0, 2, (min(100_000, rows - start), columns + 1), np.bool_)
            terms = (bits[:, at : at + 6].T for at in range(0, min(30, columns - 5), 6))
            holds = np.any([(a | b) & c & ~d & (e | f) for a, b, c, d, e, f in terms], axis=0)
            bits[:, -1] = holds ^ (random.random(len(bits)) < 0.05)
            octets = np.full((len(bits), 2 * columns + 2), ord(","), np.uint8)
            octets[:, ::2], octets[:, -1] = bits + np.uint8(ord("0")), ord("\n")
            file.write(octets.tobytes())
    return path


def write_mixed(path: Path, rows: int) -> Path:
    """An id, measurements, categories and gaps, as an export from a database has them."""
    duckdb.execute("SELECT setseed(0)").fetchall()
    numbers = ", ".join(f"round(100 * random(), 3) AS m{at}" for at in range(10))
    words = ", ".join(
        f"['red', 'green', 'blue', NULL][1 + floor(4 * random())::INT] AS c{at}" for at in range(10)
    )
    duckdb.sql(
        "SELECT *, ((m0 > 60 AND c0 IS NOT DISTINCT FROM 'red') OR m1 > 85) != (random() < 0.05) "
        f"AS y FROM (SELECT range AS id, {numbers}, {words} FROM range({rows}))"
    ).write_csv(str(path))
    return path


def measure(quick: bool) -> Iterator[Row]:
    large = 100_000 if quick else 1_000_000
    with TemporaryDirectory() as name:
        folder = Path(name)
        model, trees, out = folder / "model.json", folder / "trees.txt", folder / "out.csv"
        time_command("learn", write_table(folder / "warm.csv", 500, 12, seed=1), repeats=1)
        for rows, columns in ((1_000, 12), (large // 10, 100), (large, 100)):
            size = f"{rows:,} rows of {columns} columns"
            table = write_table(folder / "table.csv", rows, columns)
            ours = time_command("learn", table, "--out", model, "--json", repeats=1)
            peer = time_python("-c", PEER_LEARN, table, trees)
            is_goal = rows == 1_000_000
            yield Row(
                f"`learn`, {size} (accuracy {json.loads(ours.output)['accuracy']:.3f})",
                ours,
                f"pandas and untuned LightGBM: {peer}, {peer.megabytes:,.0f} MB "
                f"(accuracy {float(peer.output):.3f})",
                "30 s and 1 GB" if is_goal else "",
                ours.seconds <= 30 and ours.megabytes <= 1000 if is_goal else None,
            )
            ours = time_command("predict", model, table, "--out", out, repeats=1)
            peer = time_python("-c", PEER_PREDICT, trees, table, out)
            yield Row(f"`predict`, {size}", ours, f"pandas and LightGBM: {peer}")
        mixed = write_mixed(folder / "mixed.csv", large // 5)
        mixed_size = f"{large // 5:,} rows of 21 columns of numbers and text"
        for path, label in ((table, size), (mixed, mixed_size)):
            peer = time_python("-c", PEER_READ, path)
            baseline = f"pandas: {peer}, {peer.megabytes:,.0f} MB"
            yield Row(f"read CSV, {label}", time_python("-c", READ, path), baseline)
        duckdb.read_csv(str(table)).write_parquet(str(parquet := folder / "table.parquet"))
        yield Row(f"read Parquet, {size}", time_python("-c", READ, parquet))
        yield Row(f"`learn`, {mixed_size}", time_command("learn", mixed, repeats=1))
        outputs = ("--out", folder / "rule.svg", "--out", folder / "rule.xml")
        yield Row("`export`, 30 tests", time_command("export", model, *outputs))
