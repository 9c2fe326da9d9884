"""The spec files beside one that it imports."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from rocheck.language.outline import imports_in
from rocheck.language.parsing import Source
from rocheck.language.reader import SUFFIX, load_sources


def imported_beside(source: Source, unsaved: Sequence[Source] = ()) -> tuple[Source, ...]:
    """Directly or not. A text among `unsaved` takes the place of the file with its name."""
    in_memory = {Path(one.name): one for one in unsaved}
    found, waiting = {Path(source.name): source}, [source]
    while waiting:
        for word in imports_in(waiting.pop().text):
            path = Path(source.name).parent / (word + SUFFIX)
            if (
                "/" not in word
                and path not in found
                and (path in in_memory or os.path.isfile(path))
            ):
                found[path] = in_memory.get(path) or load_sources([path])[0]
                waiting.append(found[path])
    return tuple(found.values())[1:]
