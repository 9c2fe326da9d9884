"""Makes each claim of a `.spec` file a test, which passes if its verdict is the expected one."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from rocheck.base.errors import RocheckError

if TYPE_CHECKING:
    from rocheck.language.claims import Claim
    from rocheck.language.parsing import Source
    from rocheck.proof.outcome import Outcome
    from rocheck.proof.verification import Verifier

_JUDGED: pytest.StashKey[dict[Claim, Outcome]] = pytest.StashKey()
_NAMED: pytest.StashKey[dict[Path, tuple[Source, ...]]] = pytest.StashKey()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> SpecFile | None:
    if file_path.suffix != ".spec":
        return None
    from rocheck.language.reader import is_spec

    return SpecFile.from_parent(parent, path=file_path) if is_spec(file_path) else None


class SpecFile(pytest.File):
    """A spec, whose imports are found as `rocheck verify` finds them for the same arguments."""

    def collect(self) -> Iterator[ClaimTest]:
        from rocheck.language.reader import load_sources
        from rocheck.proof.verification import Verifier

        try:
            judged = self.config.stash.setdefault(_JUDGED, {})
            verifier = Verifier(load_sources([self.path]), self._importable(), shared=judged)
            ids = verifier.spec.selected
        except RocheckError as error:
            raise self.CollectError(str(error)) from None
        for id_ in ids:
            yield ClaimTest.from_parent(self, name=id_, verifier=verifier)

    def _importable(self) -> tuple[Source, ...]:
        """The specs in its own folder, and all that pytest's arguments name."""
        from rocheck.language.reader import is_spec, load_sources, specs_under

        known, start = self.config.stash.setdefault(_NAMED, {}), self.config.invocation_params.dir
        found = load_sources(sorted(filter(is_spec, self.path.parent.iterdir())))
        for path in (start / argument.partition("::")[0] for argument in self.config.args):
            if path not in known:
                specs = [*filter(is_spec, specs_under(path) if path.is_dir() else [path])]
                known[path] = load_sources(specs) if specs else ()
            found += known[path]
        return found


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
