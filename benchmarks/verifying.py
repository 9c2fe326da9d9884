"""Checking the whole bundled spec, from cold and with nothing changed."""

import compileall
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, Timing, time_command, time_python
from rocheck.base.executor import core_count
from rocheck.language.reader import BUNDLED

_EARLIER = "954445a"
"""Its spec is half as large, and its main theorems are only tested."""


def _earlier_release(only: list[str]) -> Timing | None:
    """Its cold `verify`, where the repository's history is at hand."""
    words = ["git", "-C", Path(__file__).parents[1], "archive", _EARLIER]
    archive = subprocess.run(words, capture_output=True)
    if archive.returncode:
        return None
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        compileall.compile_dir(Path(folder, "rocheck"), quiet=1)
        own = {"PYTHONPATH": folder, "PYTHONSAFEPATH": "1", "XDG_CACHE_HOME": folder, "CI": ""}
        return time_command("verify", "--json", *only, repeats=1, environment=own)


def measure(quick: bool) -> Iterator[Row]:
    only = ["--only", "ro.lemma2*"] if quick else []
    with tempfile.TemporaryDirectory() as folder:
        fresh = {"XDG_CACHE_HOME": folder, "CI": ""}
        cold = time_command("verify", "--json", *only, repeats=1, environment=fresh)
        count = len(json.loads(cold.output)["claims"])
        job = f"`verify`, {count} claims, cold, {core_count()} cores"
        if earlier := _earlier_release(only):
            peer = f"commit {_EARLIER}, on its own spec: {earlier}"
            yield Row(job, cold, peer, "no longer", cold.seconds <= earlier.seconds)
        else:
            yield Row(job, cold)
        warm = time_command("verify", "--json", *only, environment=fresh)
        yield Row("`verify`, nothing changed", warm, f"cold: {cold}", "3 s", warm.seconds <= 3)
        out = ["--out", Path(folder) / "reports"]
        yield Row(
            "`verify --out`, nothing changed",
            time_command("verify", *only, *out, environment=fresh),
        )
        trivial = Path(folder) / "trivial.spec"
        claims = (f"claim c{n} for y in real given y > {n} show y + 1 > {n}\n" for n in range(1000))
        trivial.write_text("".join(claims), "utf-8")
        many = time_command("verify", "--no-cache", trivial, repeats=1, environment=fresh)
        yield Row("`verify`, 1,000 trivial claims", many, target="5 s", met=many.seconds <= 5)
        reading = "from rocheck.language.reader import read_specs; read_specs()"
        empty = {"XDG_CACHE_HOME": str(Path(folder) / "empty")}
        parsed, recalled = (time_python("-c", reading, environment=empty) for _ in range(2))
        yield Row("reading the bundled spec, from cached trees", recalled, f"parsed: {parsed}")
        core = BUNDLED / "paper" / "3.1_moments" / "core.spec"
        words = ["-m", "pytest", "-q", "-p", "no:cacheprovider", core]
        yield Row("`pytest spec/core.spec`, cold", time_python(*words, environment={"CI": "true"}))
