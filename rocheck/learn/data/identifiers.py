"""Which columns only name a row, and so must not become a rule."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

import numpy as np

from rocheck.learn.data.columns import Categories, Column

_FEWEST_ROWS = 20
"""Below this, distinct text is too ordinary to tell anything."""

_FEW_VALUES = 24
"""An id with so few values, such as that of a shop, is an ordinary category."""

_ID_NAME = re.compile(r"(.* )?(id|uid|uuid|guid|identifier)( \d+)?|id .*")
_SERIAL_NAME = re.compile(
    r"(.* )?(no|nr|number|key|serial|ref)|index|idx|row|rowid|rownames?|row names?|unnamed \d+"
)
NAMELESS_INDEX = "column 1"
"""What a file's first column is called if its header is empty, as a data frame's index is."""


def identifiers(columns: Mapping[str, Column], kept: Collection[str] = ()) -> list[str]:
    """The columns, but for those `kept`, that have an id's name or hold mostly distinct text."""
    return [name for name in columns if name not in kept and _identifies(name, columns[name])]


def name_words(name: str) -> str:
    """A name as lower-case words.

    >>> name_words("PatientID"), name_words("zip_code")
    ('patient id', 'zip code')
    """
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def _identifies(name: str, column: Column) -> bool:
    words = name_words(name)
    is_named = bool(_ID_NAME.fullmatch(words))
    is_serial = bool(_SERIAL_NAME.fullmatch(words)) or name == NAMELESS_INDEX
    if isinstance(column, Categories):
        counts = column.counts()
        kinds, cells = int(np.count_nonzero(counts)), int(counts.sum())
        if 2 * kinds > cells >= _FEWEST_ROWS:
            return True
    elif (is_named or is_serial) and not column.are_dates:
        values = column.values[~column.missing()].astype(np.float64)
        if (values != values.round()).any():
            return False
        kinds, cells = len(np.unique(values)), len(values)
    else:
        return False
    if is_named and kinds > _FEW_VALUES:
        return True
    return (is_named or is_serial) and kinds > 2 and kinds >= 0.99 * cells
