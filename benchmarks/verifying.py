"""Checking the whole bundled spec, from cold and with nothing changed."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, time_command, time_python
from rocheck.base.executor import core_count
from rocheck.language.reader import BUNDLED


def measure(quick: bool) -> Iterator[Row]:
    only = ["--only", "ro.lemma2*"] if quick else []
    with tempfile.TemporaryDirectory() as folder:
        fresh = {"XDG_CACHE_HOME": folder, "CI": ""}
        cold = time_command("verify", "--json", *only, repeats=1, environment=fresh)
        count = len(json.loads(cold.output)["claims"])
        job = f"`verify`, {count} claims, cold, {core_count()} cores"
        yield Row(job, cold, target="60 s", met=cold.seconds <= 60)
        warm = time_command("verify", "--json", *only, environment=fresh)
        yield Row("`verify`, nothing changed", warm, f"cold: {cold}", "3 s", warm.seconds <= 3)
        out = ["--out", Path(folder) / "reports"]
        yield Row(
            "`verify --out`, nothing changed",
            time_command("verify", *only, *out, environment=fresh),
        )
        core = BUNDLED / "paper" / "3.1_moments" / "core.spec"
        words = ["-m", "pytest", "-q", "-p", "no:cacheprovider", core]
        yield Row("`pytest spec/core.spec`, cold", time_python(*words, environment={"CI": "true"}))
