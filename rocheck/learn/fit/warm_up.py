"""The first crisp search after installing compiles its loops. Two processes share that work."""

from __future__ import annotations

import gc
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np

from rocheck.base.executor import core_count
from rocheck.base.files import cache_folder
from rocheck.learn.data.columns import Numbers
from rocheck.learn.fit.binning import binned
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.fit.tree import FORMS, leaf, planted

_STUMP = planted(leaf(0), 0.25, 0.75)


@cache
def warm_up() -> None:
    """Compile the passes over the rows here, while another process caches the other loops."""
    if _is_cached() or not sys.executable or core_count() < 2:
        return
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    quiet = subprocess.DEVNULL  # if it fails, the search compiles for itself
    with subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet):
        _compile_passes()


def _is_cached() -> bool:
    """Whether anything was compiled since this copy of rocheck was installed."""
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder())
    try:
        installed = Path(__file__).with_name("posterior.py").stat().st_mtime
        indexes = folder.glob("*/posterior.explain-*.nbi")
        return any(index.stat().st_mtime >= installed for index in indexes)
    except OSError:
        return False


def _compile_posterior() -> None:
    from rocheck.learn.fit.posterior import describe_forms, explain
    from rocheck.learn.fit.prior import indifferent

    forms, odds, work = np.ones((1, FORMS, 6)), np.zeros((2, 1, FORMS)), np.ones((7, 2))
    places, squares = np.ones(1, np.int64), np.ones((4, 2, 2))
    describe_forms(_STUMP.nodes, np.zeros(2, np.int64), indifferent(), forms, np.zeros((2, 3)))
    explain(_STUMP.nodes.copy(), places, squares[0], squares[1], forms, odds, work, *squares[2:])


def _compile_passes() -> None:
    from rocheck.learn.fit import proposals, scoring
    from rocheck.learn.fit.rows import merged_rows

    counts = np.ones((2, 2))
    rows = merged_rows([binned("x", Numbers(np.arange(2)), *counts)], counts, 0, Bounds())
    scoring.expanded(_STUMP.nodes, rows.view([0]))
    scoring.outputs(_STUMP.nodes, rows.view([0]))
    proposals.prospects(_STUMP, rows)


if __name__ == "__main__":
    gc.disable()  # the compiler makes many objects, and this process is short-lived
    _compile_posterior()
    os._exit(0)  # unloading the compiler would take a while, and someone is waiting
