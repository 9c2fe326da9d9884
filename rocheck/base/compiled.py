"""Loops compiled by numba. Importing this takes most of a second, so do it only for large jobs."""

from __future__ import annotations

import atexit
import gc
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

from rocheck.base.files import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Python's last collection would spend a fifth of a second on the compiler's objects.
atexit.register(gc.freeze)


class _DisposableCache(FunctionCache):  # type: ignore[misc]
    """numba's cache, but a damaged file or a full disk only costs a new compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling damaged bytes can raise nearly anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, code)


def compiled(function: Function, **options: object) -> Function:
    """Compile a function on first use, and keep the machine code in the user's cache folder.

    numba notices an edit only to the function's own file, so keep what it calls in that file too.
    """
    jit = numba.njit(nogil=True, error_model="numpy", **options)(function)
    chosen = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = chosen or str(cache_folder())
    try:
        jit._cache = _DisposableCache(function)  # what `enable_caching` does, with our class
    except RuntimeError:
        pass  # no folder can be written to, so every process compiles for itself
    finally:
        numba.config.CACHE_DIR = chosen
    return cast(Function, jit)


def _popcount(_context: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, builder.ctpop(arguments[0]), word, signature.return_type)

    return numba.int64(word), emit


popcount: Callable[[Any], int] = intrinsic(_popcount)
"""The number of 1 bits in an integer, as an int64. For use inside compiled functions only."""
