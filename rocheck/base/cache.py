"""A disposable store of results, which forgets them whenever rocheck itself changes."""

from __future__ import annotations

import os
import pickle
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from rocheck.base.files import cache_folder

_KEPT_SECONDS = 14 * 24 * 3600
_ENGINES = ("z3-solver", "python-flint")


def is_wanted() -> bool:
    """Continuous integration proves everything afresh."""
    return os.environ.get("CI", "").lower() in ("", "0", "false")


def recall(keys: list[str]) -> dict[str, Any]:
    """Whichever of these results are stored."""
    found = {}
    with suppress(sqlite3.Error, OSError, zlib.error), _store() as store:
        for key in keys:
            for (data,) in store.execute("SELECT data FROM results WHERE key = ?", [_stamped(key)]):
                found[key] = pickle.loads(zlib.decompress(data))
    return found


def remember(results: Mapping[str, object]) -> None:
    now = time.time()
    rows = [(_stamped(key), now, zlib.compress(pickle.dumps(v), 1)) for key, v in results.items()]
    with suppress(sqlite3.Error, OSError), _store() as store, store:
        store.execute("DELETE FROM results WHERE stored < ?", [now - _KEPT_SECONDS])
        store.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", rows)


@contextmanager
def _store() -> Iterator[sqlite3.Connection]:
    cache_folder().mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(cache_folder() / "results.sqlite")) as store:
        store.execute("PRAGMA synchronous = OFF")
        store.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, stored, data)")
        yield store


def _stamped(key: str) -> bytes:
    return sha256(_build() + key.encode()).digest()


@cache
def _build() -> bytes:
    """A digest of rocheck's code and of its engines' versions."""
    digest = sha256(repr([version(name) for name in _ENGINES]).encode())
    package = Path(__file__).resolve().parents[1]
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.lark")]):
        digest.update(path.read_bytes())
    return digest.digest()
