"""Columns as models of version 1 read them. Those stored no readings, and keep their answers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rocheck.learn.data.cells import spelt, tidy
from rocheck.learn.data.columns import Categories, CellError, Column, Numbers, Test, as_number
from rocheck.learn.data.numerals import Notation, numeral
from rocheck.learn.data.reading import LONGEST_CODE, MISSING_WORDS, Hints


def old_column(tests: Sequence[Test], raw: Column, custom: Notation | None, hints: Hints) -> Column:
    """The column for these tests of it. Only a file has a `custom`.

    A file's cells lost their marks and their letter case, and its words for missing were known.
    A data frame's text was taken as it was spelt.
    """
    operands = [test.operand for test in tests if isinstance(test.operand, str)]
    if isinstance(raw, Numbers) and not operands:
        return raw
    words = spelt(raw)
    if custom:
        words = words.renamed([_file_spelling(words, at, custom, hints) for at in words.levels])
    if operands:
        by_value = bool(custom) or None not in map(as_number, words.levels)
        return words.renamed(
            [_operand(text, words, operands, bool(custom), by_value) for text in words.levels]
        )
    numbers = [as_number(text) for text in words.levels]
    if None in numbers and any(test.kind in ("value", "above") for test in tests):
        cell = words.levels[numbers.index(None)]
        cause = f"column {tests[0].column!r} holds {cell!r}, but the model was fitted on numbers"
        raise CellError(cause, words.first_row(cell))
    known = [np.inf if number is None else number for number in numbers]
    return Numbers(np.array([*known, np.nan]).take(words.codes))


def _file_spelling(words: Categories, text: str, custom: Notation, hints: Hints) -> str | None:
    if text.casefold() in MISSING_WORDS:
        return None
    if not (found := numeral(text)):
        return text
    mark = found.doubtful_mark
    if hints.decimal or not mark or mark in custom.decimal:
        return found.plain(hints.decimal or mark or ".")
    if mark in custom.thousands:
        return found.plain("." if mark == "," else ",")
    cause = f"{text!r} may have a decimal mark or a thousands mark; choose with --decimal"
    raise CellError(cause, words.first_row(text))


def _operand(
    text: str, words: Categories, operands: Sequence[str], any_case: bool, by_value: bool
) -> str:
    """The operand that a cell counted as, or else the cell."""
    if text in operands:
        return text
    number = as_number(text)
    for operand in operands:
        if any_case and len(text) > LONGEST_CODE and text.casefold() == tidy(operand).casefold():
            return operand
        is_alike = number is not None and number == as_number(operand)
        if text == tidy(operand) or (is_alike and (by_value or operand not in words.levels)):
            return operand
    return text
