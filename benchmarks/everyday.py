"""Everyday claims with no hints: how many are decided, and how long a whole process takes."""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from os import environ
from pathlib import Path

from benchmarks.harness import Row, duration
from rocheck.language.reader import read_specs

OWN = Path(__file__).with_name("claims")
PUBLIC = Path(__file__).resolve().parents[2] / "shared" / "bench" / "claims"
_GIVING_UP = 10.0


def measure(quick: bool) -> Iterator[Row]:
    groups = {"known": PUBLIC.glob("*.spec"), "held out": OWN.glob("held_out_*.spec")}
    for name, found in groups.items():
        files = sorted(found)
        for row in _rows(files, quick) if files else ():
            yield replace(row, job=f"{name}: {row.job}")


def _rows(files: list[Path], quick: bool) -> Iterator[Row]:
    claims = [(file, id_) for file in files for id_ in read_specs([file]).selected]
    claims = claims[:: 10 if quick else 1]
    with tempfile.TemporaryDirectory() as cache:
        runs = [_decide(file, id_, cache) for file, id_ in claims]
    for expected, kind in (("proved", "true claims proved"), ("refuted", "false claims refuted")):
        verdicts = [verdict for wanted, verdict, _ in runs if wanted == expected]
        yield Row(kind, f"{verdicts.count(expected)} of {len(verdicts)}")
    wrong = sum({wanted, verdict} == {"proved", "refuted"} for wanted, verdict, _ in runs)
    yield Row("wrong verdicts", str(wrong), target="0", met=not wrong)
    times = [seconds for _, _, seconds in runs]
    median = statistics.median(times)
    yield Row("one claim, whole process: median", duration(median), target="1 s", met=median <= 1)
    slowest = max(times)
    yield Row("the slowest", duration(slowest), target="10 s", met=slowest <= _GIVING_UP)
    runs_by_id = zip((id_ for _, id_ in claims), runs, strict=True)
    if missed := [id_ for id_, (wanted, verdict, _) in runs_by_id if wanted != verdict]:
        yield Row("not decided", ", ".join(missed))


def _decide(file: Path, id_: str, cache: str) -> tuple[str, str, float]:
    """The cache starts empty, so the first claim that needs a lemma also pays for its proof."""
    words = [sys.executable, "-m", "rocheck", "verify", "--json", str(file), "--only", id_]
    start = time.perf_counter()
    done = subprocess.run(
        words, capture_output=True, text=True, env={**environ, "XDG_CACHE_HOME": cache, "CI": ""}
    )
    seconds = time.perf_counter() - start
    (claim,) = json.loads(done.stdout)["claims"]
    return claim["expected"], claim["verdict"], seconds
