"""Makes each claim of a `.spec` file a test, which passes if its verdict is the expected one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from rocheck.base.errors import RocheckError

if TYPE_CHECKING:
    from rocheck.kernel.claims import Claim
    from rocheck.proof.outcome import Outcome
    from rocheck.proof.verification import Verifier

# PyInstaller and RPM use the same suffix for files that are none of our business.
_OURS = re.compile(rb"^(\xef\xbb\xbf)?\s*(rocheck\s+\d|(claim|assume)\s+\w)", re.MULTILINE)
_JUDGED: pytest.StashKey[dict[Claim, Outcome]] = pytest.StashKey()


def _is_spec(path: Path) -> bool:
    return path.suffix == ".spec" and path.is_file() and bool(_OURS.search(path.read_bytes()))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> SpecFile | None:
    return SpecFile.from_parent(parent, path=file_path) if _is_spec(file_path) else None


class SpecFile(pytest.File):
    """A spec, which may import the other specs of its folder."""

    def collect(self) -> Iterator[ClaimTest]:
        from rocheck.language.reader import load_sources
        from rocheck.proof.verification import Verifier

        try:
            beside = [path for path in sorted(self.path.parent.iterdir()) if _is_spec(path)]
            judged = self.config.stash.setdefault(_JUDGED, {})
            verifier = Verifier(load_sources([self.path]), load_sources(beside), shared=judged)
            ids = verifier.spec.selected
        except RocheckError as error:
            raise self.CollectError(str(error)) from None
        for id_ in ids:
            yield ClaimTest.from_parent(self, name=id_, verifier=verifier)


class ClaimTest(pytest.Item):
    def __init__(self, *, verifier: Verifier, **details: Any) -> None:
        super().__init__(**details)
        self.verifier = verifier

    def runtest(self) -> None:
        from rocheck.report.verdict import verdict_text

        result = self.verifier.verify([self.name]).results[self.name]
        self.user_properties.append(("verdict", result.verdict))
        if not result.as_expected:
            place, expected = result.claim.position, result.claim.expect
            pytest.fail(f"{place}: expected {expected}, but {verdict_text(result)}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        line = self.verifier.spec.claims[self.name].position.line or 1
        return self.path, line - 1, f"claim {self.name}"
