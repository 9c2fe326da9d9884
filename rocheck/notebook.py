"""Checking claims from Python, with results that a notebook shows typeset."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec

from rocheck.base.errors import InputError
from rocheck.base.executor import open_executor
from rocheck.editor.siblings import imported_beside
from rocheck.language.parsing import Source
from rocheck.language.reader import SUFFIX, load_sources
from rocheck.proof import api
from rocheck.proof.outcome import Result
from rocheck.proof.verification import Verifier

Arguments = ParamSpec("Arguments")


class ShownResult(Result):
    def _repr_html_(self) -> str:
        return Results([self])._repr_html_()


class Results(list[ShownResult]):
    def _repr_html_(self) -> str:
        from rocheck.report.claims.cell import results_html

        return results_html(self)


def _shown(result: Result) -> ShownResult:
    content: dict[str, Any] = {**vars(result), "parts": tuple(map(_shown, result.parts))}
    return ShownResult(**content)


def _showing(decide: Callable[Arguments, Result]) -> Callable[Arguments, ShownResult]:
    @wraps(decide)
    def shown(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ShownResult:
        return _shown(decide(*args, **kwargs))

    return shown


prove = _showing(api.prove)


def verify(
    *paths: str | os.PathLike[str],
    text: str | None = None,
    only: str | Iterable[str] = (),
    workers: int = 1,
) -> Results:
    """The result of each claim in these spec files or folders, and in the spec `text`.

    With neither, it checks the bundled spec. `only` holds globs of the ids that are wanted.

    >>> verify(text="claim square for y in real show y^2 >= 0")
    [<proved: for y in real show y^2 >= 0>]
    """
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise InputError("each path is given by itself, as text or as a Path")
    if not isinstance(text, str | None):
        raise InputError("`text` is the text of a spec")
    if not isinstance(workers, int) or workers < 1:
        raise InputError("`workers` is a whole number from 1 up")
    globs = [only] if isinstance(only, str) else list(only)
    files = load_sources([*map(Path, paths)], globs) if paths or text is None else ()
    verifier = Verifier(files if text is None else (*files, Source("<text>", text)))
    with open_executor(workers=workers) as executor:
        return Results(map(_shown, verifier.verify(verifier.select(globs), executor).claims))


def register_magic(shell: Any) -> None:
    """Makes `%%rocheck` verify its cell. After `%%rocheck NAME`, a later cell can `import NAME`."""
    named: dict[str, Source] = {}

    def rocheck(line: str, cell: str) -> Results | None:
        """Verify this cell as a spec. With `%%rocheck NAME`, later cells can `import NAME`."""
        name = line.strip()
        if name and not name.isidentifier():
            raise InputError(f"{name} is no name for a cell; one word may follow %%rocheck")
        # The blank line stands for that of the magic, so that lines count as the notebook's do.
        source = Source(name + SUFFIX if name else "<cell>", f"\n{cell}")
        verifier = Verifier((source,), imported_beside(source, [*named.values()]))
        ids = verifier.spec.selected
        if name:
            named[name] = source
        return Results(map(_shown, verifier.verify(ids).claims)) if ids else None

    shell.register_magic_function(rocheck, "cell")
