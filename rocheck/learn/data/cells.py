"""The cells of a file, an array or a data frame as a raw column, before any has a meaning.

A raw column holds each distinct spelling once, or numbers where the source has typed them.
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocheck.base.errors import InputError
from rocheck.learn.data.columns import Categories, Column, Numbers, categories, number_text
from rocheck.learn.data.numerals import clear_text, numeral, shown_marks

Cells = Sequence[Any] | NDArray[Any]
"""Python objects, an array of UTF-8 bytes, or an array of numbers or times."""

_SAMPLE = 200
_PLAIN = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d+)?|NA|")


def raw_column(cells: Cells) -> Column:
    """
    >>> raw_column([1, None, 2.5]).values.tolist(), raw_column(["red ", 3]).levels
    ([1.0, nan, 2.5], ('3', 'red'))
    """
    if not isinstance(cells, np.ndarray):
        return _of_objects(cells)
    match cells.dtype.kind:
        case "b" | "i" | "u" | "f":
            return Numbers(cells)
        case "m":
            return Numbers(cells / np.timedelta64(1, "s"))
        case "M":
            since = cells.astype("datetime64[s]") - np.datetime64(0, "s")
            return Numbers(since / np.timedelta64(1, "D"), are_dates=True)
        case "S" if cells.itemsize <= 8:
            return _of_short_bytes(cells)
        case "c":
            raise InputError("Complex data not supported")
    return _of_objects(cells.tolist())


def measurements(cells: Cells) -> Numbers | None:
    """The quick way through bytes that seldom repeat, if each is a number beyond doubt."""
    if not isinstance(cells, np.ndarray) or cells.dtype.kind != "S" or len(cells) < _SAMPLE:
        return None
    if cells.itemsize == 1 or len(sample := set(cells[:_SAMPLE].tolist())) < _SAMPLE // 2:
        return None
    texts = [cell.decode() for cell in sample]
    if not all(map(_PLAIN.fullmatch, texts)):
        return None
    octets = np.ascontiguousarray(cells).view(np.uint8).reshape(len(cells), -1)
    if (octets == ord(".")).any() and not any(shown_marks([numeral(text)]) for text in texts):
        return None
    if ((octets[:, 0] == ord("0")) & (octets[:, 1] >= ord("0"))).any():
        return None  # a code such as 007
    with suppress(ValueError):
        gaps = (cells == b"") | (cells == b"NA")
        return Numbers(np.where(gaps, b"nan", cells).astype(np.float64))
    return None


def spelt(column: Column) -> Categories:
    """Any raw column as spellings."""
    if isinstance(column, Categories):
        return column
    numbers, codes = np.unique(column.values, return_inverse=True)
    texts = [None if np.isnan(number) else number_text(number) for number in numbers]
    return _recoded(codes, texts)


def as_strings(cells: Cells) -> list[str]:
    """Each cell as it was written."""
    listed = cells.tolist() if isinstance(cells, np.ndarray) else cells
    return [_written(cell) or "" for cell in listed]


def stacked(parts: Sequence[Categories]) -> Categories:
    """One column from its chunks."""
    if len({part.levels for part in parts}) == 1:
        return Categories(np.concatenate([part.codes for part in parts]), parts[0].levels)
    starts = np.cumsum([0, *(len(part.levels) + 1 for part in parts)])
    codes = [part.codes + start + 1 for part, start in zip(parts, starts, strict=False)]
    return _recoded(np.concatenate(codes), [t for part in parts for t in (None, *part.levels)])


def tidy(cell: str) -> str:
    """Text without outer space, and with one spelling for each accent and each kind of space."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).replace("\xa0", " ").replace("\u202f", " ")
    return cell.strip().strip("\0")


def _of_short_bytes(cells: NDArray[np.bytes_]) -> Categories:
    """Short cells are compared as integers, with no Python object for each."""
    if cells.itemsize == 1:
        octets = cells.view(np.uint8)
        least = octets.min(initial=255)
        counts = np.bincount(octets := octets - least)
        return _recoded(
            octets, [chr(int(least) + at) if n else None for at, n in enumerate(counts)]
        )
    keys = np.ascontiguousarray(cells, "S8").view(np.uint64)
    # As a rule the first rows show every value, and a search among those is quicker than a sort.
    present = np.unique(keys[:_SAMPLE])
    codes = np.searchsorted(present, keys)
    if (present.take(codes, mode="clip") != keys).any():
        present, codes = np.unique(keys, return_inverse=True)
    return _recoded(codes, as_strings(present.view("S8")))


def _of_objects(cells: Sequence[Any]) -> Column:
    index: defaultdict[Any, int] = defaultdict(count().__next__)
    try:
        codes = np.fromiter(map(index.__getitem__, cells), np.int32, len(cells))
    except TypeError:  # a list or a dict in a cell
        return _of_objects(as_strings(cells))
    if all(isinstance(cell, Real) or _written(cell) is None for cell in index):
        numbers = [cell if isinstance(cell, Real) else np.nan for cell in index]
        return Numbers(np.array(numbers, np.float64).take(codes))
    texts = [clear_text(c) if isinstance(c, float) and c == c else _written(c) for c in index]
    return _recoded(codes, texts)


def _written(cell: object) -> str | None:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    if cell is None or (text := str(cell)) in ("nan", "<NA>", "NaT"):
        return None
    return number_text(cell) if isinstance(cell, float) else text


def _recoded(codes: NDArray[Any], texts: Sequence[str | None]) -> Categories:
    coded = categories(None if text is None else tidy(text) or None for text in texts)
    return coded.take(codes)
