"""Made-up rows between the real ones of a small table.

A rule with many parameters can match its teacher on a few hundred rows and stray between them.
The teacher can label any row, so the rule is made to follow it there too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from rocheck.learn.data.columns import Floats
from rocheck.learn.graded.features import Feature, Singles

_ENOUGH_ROWS = 2_000
_MOST_PER_ROW = 4
_MOST_WEIGHT = 0.35


@dataclass(frozen=True, eq=False)
class Between:
    """Each is a real row whose numbers have gone part of the way to those of another."""

    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    parts: Singles

    @property
    def size(self) -> int:
        return len(self.parts)

    def added(self, features: Sequence[Feature]) -> list[Feature]:
        """The features on the real rows, and then on the made-up ones."""

        def longer(feature: Feature) -> Feature:
            values = feature.values[self.starts]
            if feature.knots:
                values += self.parts * (feature.values[self.ends] - values)
            return replace(feature, values=np.append(feature.values, values))

        return list(map(longer, features) if self.size else features)

    def weights(self, real: Floats) -> Floats:
        """The real rows' total weight, shared with the made-up rows."""
        if not self.size:
            return real
        share, own = min(_MOST_WEIGHT, self.size / (self.size + len(real))), real[self.starts]
        return np.append((1 - share) * real, share * own * real.sum() / own.sum())


def between(features: Sequence[Feature], rows: int, random: np.random.Generator) -> Between:
    has_numbers = any(feature.knots for feature in features)
    size = min(max(_ENOUGH_ROWS - rows, 0), _MOST_PER_ROW * rows) if has_numbers else 0
    starts, ends = random.permutation(max(size, rows))[:size] % rows, random.integers(0, rows, size)
    return Between(starts, ends, random.uniform(0, 0.5, size).astype(np.float32))
