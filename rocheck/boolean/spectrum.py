"""What the exact spectrum of a truth table says."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rocheck.base.errors import LimitError
from rocheck.boolean.limits import MAX_COEFFICIENTS
from rocheck.boolean.parities import Coefficients, largest_first, members
from rocheck.boolean.transform import walsh_hadamard

SLACK = 1 - 1e-9  # so that rounding never hides a coefficient that equals the threshold


def heavy_in_table(values: ArrayLike, threshold: float) -> Coefficients:
    """The coefficients of size `threshold` or more, largest first."""
    return heavy_in_spectrum(walsh_hadamard(values), threshold)


def heavy_in_spectrum(spectrum: NDArray[np.floating], threshold: float) -> Coefficients:
    masks = np.flatnonzero((np.abs(spectrum) >= threshold * SLACK) & (spectrum != 0))
    if len(masks) > MAX_COEFFICIENTS:
        raise LimitError(f"more than {MAX_COEFFICIENTS:,} coefficients; raise the threshold")
    sets = map(members, masks.tolist())
    return largest_first(dict(zip(sets, spectrum[masks].tolist(), strict=True)))
