"""A test in the user's column names."""

from __future__ import annotations

import re

from rocheck.learn.data.columns import Test

_CONFUSING = re.compile(
    r"[()\[\]{}\"<>=!&|~,;]|\b(and|or|not|mix)\b| (is|in|rising|falling)\b", re.IGNORECASE
)


def condition_text(test: Test, holds: bool = True) -> str:
    """A test or its opposite.

    >>> condition_text(Test("age", "above", 40.0), False), condition_text(Test("not"), False)
    ('age <= 40', 'NOT "not"')
    """
    column, operands = quoted(test.column), list(map(quoted, test.operand_texts))
    match test.kind:
        case "missing":
            return f"{column} is {'missing' if holds else 'present'}"
        case "ramp":
            start, end = operands if holds else reversed(operands)
            return f"{column} {'rising' if holds else 'falling'} from {start} to {end}"
        case "value":
            text = column if holds else f"NOT {column}"
        case "equals":
            text = f"{column} {'==' if holds else '!='} {operands[0]}"
        case "among":
            text = f"{column} {'in' if holds else 'not in'} {{{', '.join(operands)}}}"
        case "above":
            text = f"{column} {'>' if holds else '<='} {operands[0]}"
    holds_on_missing = test.mean is not None and test.fill == holds
    return f"({text} or missing)" if holds_on_missing else text


def quoted(text: str) -> str:
    """A name or a value, in quotes if it could be taken for part of a rule."""
    return '"' + text.replace('"', '""') + '"' if _CONFUSING.search(text) else text
