"""A model as one SQL expression, in the words that SQLite and DuckDB share.

Cells are compared as trimmed text, so a column may have its proper type or be text throughout.
"""

from __future__ import annotations

from collections.abc import Iterable
from unicodedata import normalize

from rocheck.base.errors import InputError
from rocheck.formula.tree import Const, Formula, Lin, Mul, Var
from rocheck.formula.walk import fold
from rocheck.learn.data.columns import TRUTH_WORDS, Test, as_number, number_text
from rocheck.learn.data.reading import LONGEST_CODE, TRUTHS, Reading
from rocheck.learn.model import Model


def sql_text(model: Model) -> str:
    """The probability of the positive label, with no SELECT and no semicolon."""

    def visit(node: Formula, inputs: list[str]) -> str:
        match node:
            case Var(name):
                test = model.tests[name]
                return f"\n  {_test(test, model.readings.get(test.column) or _old_reading(test))}"
            case Const(value):
                return _number(float(value))
            case Mul():
                return " * ".join(inputs)
            case Lin(bias, weights):
                terms = (
                    f" {'-' if weight < 0 else '+'} {_number(abs(float(weight)))} * {text}"
                    for weight, text in zip(weights, inputs, strict=True)
                )
                return f"({_number(float(bias))}{''.join(terms)})"

    return fold(model.formula, visit).strip() + "\n"


def _old_reading(test: Test) -> Reading:
    """How `predict` reads a file for a model of version 1."""
    if isinstance(test.operand, str):
        return Reading("text" if as_number(test.operand) is None else "code")
    return Reading("truth")


def _test(test: Test, reading: Reading) -> str:
    column = _quoted(test.column, '"')
    text = f"trim(CAST({column} AS TEXT))"
    is_missing = f"{column} IS NULL OR {_is_any(text, ('', *_spelt_out(reading.missing)))}"
    if test.kind == "missing":
        return f"CASE WHEN {is_missing} THEN 1e0 ELSE 0e0 END"
    start = f"CASE WHEN {is_missing} THEN {_number(test.fill)}"
    number = f"CAST({column} AS DOUBLE)"
    if isinstance(test.operand, float) and not test.operand.is_integer():
        # DuckDB's single precision counts as it prints, or its 0.2 would be above 0.2.
        printed = f"WHEN typeof({column}) = 'FLOAT' THEN CAST({text} AS DOUBLE)"
        number = f"CASE {printed} ELSE {number} END"
    if reading.kind == "truth":
        yes, no = ([word for word in TRUTHS if TRUTHS[word] == value] for value in (1, 0))
        words = f"WHEN {_is_any(text, yes)} THEN 1e0 WHEN {_is_any(text, no)} THEN 0e0"
        number = f"CASE {words} ELSE {number} END"
    sign = "=" if test.kind == "equals" else ">"
    if reading.is_text:
        holds = " OR ".join(_is_category(text, each, reading) for each in test.operand_texts)
    elif test.on_dates:
        moment = f"substr(replace({text}, 'T', ' ') || ' 00:00:00', 1, 19)"
        holds = f"{moment} {sign} {_quoted(f'{test.operand_texts[0]} 00:00:00'[:19])}"
    elif isinstance(test.operand, tuple):
        low, high = map(_number, test.operand)
        ends = f"WHEN {number} <= {low} THEN 0e0 WHEN {number} >= {high} THEN 1e0"
        return f"{start} {ends} ELSE ({number} - {low}) / ({high} - {low}) END"
    elif isinstance(test.operand, float):
        holds = f"{number} {sign} {_number(test.operand)}"
    else:
        return f"{start} ELSE {number} END"
    return f"{start} WHEN {holds} THEN 1e0 ELSE 0e0 END"


def _is_category(text: str, category: str, reading: Reading) -> str:
    """Whether a cell is the category, in any spelling that `predict` takes for it."""
    value = TRUTHS.get(category.casefold())
    if reading.kind == "code" and as_number(category) is not None:
        return _is_any(text, _spelt_out([category]))
    if reading.kind == "text" and value is not None:
        # A letter such as Y stands for the category, unless training knew it as another.
        others = {each.casefold() for each in reading.categories if each != category}
        words = [word for word in TRUTHS if TRUTHS[word] == value and word not in others]
        if category.casefold() in TRUTH_WORDS or category.casefold() not in others:
            return _is_any(text, words)
    if reading.kind == "verbatim" or len(category) <= LONGEST_CODE:
        return f"{text} IN ({', '.join(map(_quoted, _forms([category])))})"
    # SQLite lowers only ASCII letters, so the other cases of the rest are spelt out.
    cases = [category] if category.isascii() else [category, category.upper(), category.lower()]
    return f"lower({text}) IN ({', '.join(f'lower({_quoted(each)})' for each in _forms(cases))})"


def _forms(texts: Iterable[str]) -> Iterable[str]:
    return dict.fromkeys(normalize(form, text) for text in texts for form in ("NFC", "NFD"))


def _spelt_out(words: Iterable[str]) -> list[str]:
    """The words, and those that are whole numbers also as a column of floats prints them."""
    spellings = []
    for word in words:
        number = as_number(word)
        spellings += [word] if number is None else [word, number_text(number), repr(number)]
    return list(dict.fromkeys(spellings))


def _is_any(text: str, words: Iterable[str]) -> str:
    return f"lower({text}) IN ({', '.join(map(_quoted, words))})"


def _quoted(text: str, mark: str = "'") -> str:
    if "\0" in text:
        raise InputError(f"{text!r} holds a null character, which SQL cannot spell")
    return mark + text.replace(mark, mark * 2) + mark


def _number(number: float) -> str:
    """With an exponent, or DuckDB would take it for a fixed-point decimal, which can overflow."""
    text = number_text(number)
    text = text if "e" in text else f"{text}e0"
    return f"({text})" if text.startswith("-") else text
