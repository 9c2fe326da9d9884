"""Writing the reports, beside the verification that they report on."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row, time_call, time_command
from rocheck.language.reader import load_sources
from rocheck.proof.verification import Verifier
from rocheck.report.folder import write_reports


def _spec(claims: int) -> str:
    """Each claim uses an earlier one, and every fifth has a source."""
    statement = "for y in real given y > 0 show abs(y - 1)/y + {0} >= {0}"
    return "\n".join(
        f"claim c{n} {statement.format(n)}"
        + ("" if n % 5 else f' source "§{n // 50}"')
        + (f" proof {{ use c{n // 2}(y) }}" if n else "")
        for n in range(claims)
    )


def measure(quick: bool) -> Iterator[Row]:
    for claims in (70,) if quick else (70, 700):
        with TemporaryDirectory() as folder:
            spec, out = Path(folder, "many.spec"), Path(folder, "out")
            spec.write_text(_spec(claims), encoding="utf-8")
            words = ("verify", spec, "--no-cache")
            plain = time_command(*words, repeats=1)
            whole = time_command(*words, "--out", out, repeats=1)
            yield Row(f"`verify --out`, {claims} claims", whole, f"without `--out`: {plain}")
            verifier = Verifier(load_sources([spec]), use_cache=False)
            write = partial(write_reports, verifier.verify(verifier.select()), out, specs=[spec])
            yield Row(f"`write_reports`, {claims} claims", time_call(write, repeats=1))
