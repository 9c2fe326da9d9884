"""Keeping numpy's matrix routines on one thread."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

import numpy as np  # noqa: F401  # only a library that is loaded can be limited
from threadpoolctl import ThreadpoolController


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Threads gain little on small matrices, and waste much time on a busy machine."""
    # The setting is global. Of two overlapping calls, only the first may restore it.
    is_limited = all(library["num_threads"] == 1 for library in _libraries().info())
    with nullcontext() if is_limited else _libraries().limit(limits=1):
        yield
