"""A disposable store of results, which forgets them when the code that made them changes."""

from __future__ import annotations

import os
import pickle
import sqlite3
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from rocheck.base.files import cache_folder

Code = tuple[str, ...]
"""The folders and files of the package that a result depends on."""
EVERYTHING: Code = ("",)

_KEPT_SECONDS = 14 * 24 * 3600
_LIBRARIES = ("z3", "flint", "lark", "sympy")
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_wanted() -> bool:
    """Continuous integration proves everything afresh."""
    return os.environ.get("CI", "").lower() in ("", "0", "false")


def recall(keys: list[str], code: Code = EVERYTHING) -> dict[str, Any]:
    """Whichever of these results are stored."""
    found = {}

    def select(store: sqlite3.Connection) -> None:
        for key in keys:
            rows = store.execute("SELECT data FROM results WHERE key = ?", [_stamped(key, code)])
            for (data,) in rows:
                with suppress(zlib.error, TypeError):
                    found[key] = pickle.loads(zlib.decompress(data))

    if keys:
        _use_store(select)
    return found


def remember(results: Mapping[str, object], code: Code = EVERYTHING) -> None:
    now = time.time()
    rows = [
        (_stamped(key, code), now, zlib.compress(pickle.dumps(value), 1))
        for key, value in results.items()
    ]

    def insert(store: sqlite3.Connection) -> None:
        store.execute("CREATE INDEX IF NOT EXISTS by_age ON results (stored)")
        store.execute("DELETE FROM results WHERE stored < ?", [now - _KEPT_SECONDS])
        store.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", rows)

    if rows:
        _use_store(insert)


def _use_store(action: Callable[[sqlite3.Connection], None]) -> None:
    """A damaged store is made anew. One that cannot be used at all is done without."""
    path = cache_folder() / "results.sqlite"
    with suppress(sqlite3.Error, OSError):
        try:
            _transact(path, action)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in _DAMAGED:
                path.unlink()
                _transact(path, action)


def _transact(path: Path, action: Callable[[sqlite3.Connection], None]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("PRAGMA synchronous = OFF")
        store.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, stored, data)")
        action(store)


def _stamped(key: str, code: Code) -> bytes:
    return sha256(_build(code) + key.encode(errors="replace")).digest()


@cache
def _build(code: Code) -> bytes:
    """A digest of this code, and of when each library that it rests on was installed."""
    homes = [found.origin for name in _LIBRARIES if (found := find_spec(name)) and found.origin]
    digest = sha256(repr([(home, os.stat(home).st_mtime_ns) for home in homes]).encode())
    package = Path(__file__).resolve().parents[1]
    for part in (package / name for name in code):
        for path in sorted([*part.rglob("*.py"), *part.rglob("*.lark")]) or [part]:
            digest.update(path.read_bytes())
    return digest.digest()
