"""Models as versioned JSON. Every later release must read every earlier version whole."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import Any, get_args, get_type_hints
from unicodedata import normalize

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.base.files import read_text
from rocheck.formats.tables.limits import MAX_MODEL_BYTES, MAX_MODEL_TESTS
from rocheck.formula.reader import parse
from rocheck.learn.data.columns import Test
from rocheck.learn.data.dates import DateOrder
from rocheck.learn.data.reading import Reading
from rocheck.learn.model import Model

FORMAT = "rocheck-model"
VERSION = 2

_KINDS = get_args(get_type_hints(Test)["kind"])
_READINGS = get_args(get_type_hints(Reading)["kind"])
_OPERANDS: dict[str, tuple[type, ...]] = {
    "equals": (str, float),
    "among": (list,),
    "above": (float,),
    "ramp": (list,),
}
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_896  # of the years 1 and 9999
_TYPE_NAMES = {str: "text", float: "a number", dict: "an object", list: "a list"}


def model_document(model: Model) -> dict[str, Any]:
    """A model as its file holds it. One that came from a file of version 1 stays at that."""
    is_old = bool(model.tests) and not model.readings
    document = {
        "format": FORMAT,
        "version": 1 if is_old else VERSION,
        "formula": str(model.formula),
        "labels": list(model.labels),
        **({} if model.share is None else {"share": model.share}),
        "tests": {name: _test_entry(test) for name, test in model.tests.items()},
    }
    readings = {name: _reading_entry(reading) for name, reading in model.readings.items()}
    return document if is_old else document | {"readings": readings}


def _test_entry(test: Test) -> dict[str, Any]:
    operand = list(test.operand) if isinstance(test.operand, tuple) else test.operand
    entry = {"column": test.column, "kind": test.kind, "operand": operand, "fill": test.fill}
    return entry if test.mean is None else entry | {"mean": test.mean}


def _reading_entry(reading: Reading) -> dict[str, Any]:
    optional = {
        "decimal": reading.decimal,
        "dates": reading.dates,
        "categories": list(reading.categories),
        "has_more_categories": reading.has_more_categories,
    }
    given = {key: value for key, value in optional.items() if value}
    return {"kind": reading.kind, **given, "missing": list(reading.missing)}


def document_text(document: dict[str, Any]) -> str:
    """JSON with a line for each test and for each reading."""

    def compact(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)

    def spread(value: Any) -> str:
        if not isinstance(value, dict) or not value:
            return compact(value)
        entries = (f"    {compact(key)}: {compact(entry)}" for key, entry in value.items())
        return "{\n" + ",\n".join(entries) + "\n  }"

    fields = (f"  {compact(key)}: {spread(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def read_model(path: Path) -> Model:
    """The model that a file holds."""
    return model_from(read_document(path), str(path))


def read_document(path: Path) -> dict[str, Any]:
    """The JSON of a model file in a version that this release knows."""
    text, place = read_text(path, limit=MAX_MODEL_BYTES), Position(str(path))
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
        json.dumps(document, ensure_ascii=False).encode()  # half a surrogate pair is no text
    except json.JSONDecodeError as error:
        place = Position(str(path), error.lineno, error.colno)
        raise InputError(f"is not a model, as it is not JSON: {error.msg}", place) from None
    except RecursionError:
        raise LimitError("is nested too deeply to be a model", place) from None
    except ValueError as error:
        raise InputError(f"the model is damaged: {error}", place) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f'is not a model: it lacks "format": "{FORMAT}"', place)
    version = document.get("version")
    if not isinstance(version, float) or not version.is_integer() or version < 1:
        raise InputError('the model is damaged: "version" must be a whole number from 1', place)
    if version > VERSION:
        raise InputError(
            f"this model has version {version:g}, and this rocheck reads up to version {VERSION}; "
            "upgrade rocheck",
            place,
        )
    return document


def model_from(document: dict[str, Any], source: str) -> Model:
    """Check every part of a document, and build its model."""
    try:
        entries = _field(document, "tests", dict)
        if len(entries) > MAX_MODEL_TESTS:
            raise InputError(f"it has more than the limit of {MAX_MODEL_TESTS:,} tests")
        formula = parse(_field(document, "formula", str), source='"formula"')
        if set(formula.variables) != entries.keys():  # perhaps only in how accents are spelt
            spelt = {normalize("NFC", name): name for name in formula.variables}
            entries = {spelt.get(normalize("NFC", key), key): entries[key] for key in entries}
        if odd := set(formula.variables) ^ entries.keys():
            raise InputError(f"{min(odd)!r} must be in both the formula and the tests")
        tests = {name: _test(_field(entries, name, dict)) for name in entries}
        readings = {} if document["version"] == 1 else _readings(document, tests.values())
        tests = {name: _checked(test, readings.get(test.column)) for name, test in tests.items()}
        share = _share(document, "share") if "share" in document else None
        match _field(document, "labels", list):
            case [str(negative), str(positive)] if negative != positive:
                return Model(formula, tests, (negative, positive), readings, share)
        raise InputError('"labels" must be two different texts')
    except InputError as error:
        raise type(error)(f"the model is damaged: {error}", Position(source)) from None


def _test(entry: dict[str, Any]) -> Test:
    kind = _field(entry, "kind", str)
    if kind not in _KINDS:
        raise InputError(f"{kind!r} is no kind of test; the kinds are {', '.join(_KINDS)}")
    if kind not in _OPERANDS and entry.get("operand") is not None:
        raise InputError(f"a test of the kind {kind!r} takes no operand")
    operand = _field(entry, "operand", *_OPERANDS[kind]) if kind in _OPERANDS else None
    if kind == "among":
        operand = _texts(entry, "operand")
    elif kind == "ramp":
        match operand:
            case [float(low), float(high)] if low < high and isfinite(high - low):
                operand = (low, high)
            case _:
                raise InputError('the "operand" of a ramp must be two rising numbers')
    mean = _share(entry, "mean") if "mean" in entry else None
    return Test(_field(entry, "column", str), kind, operand, _share(entry, "fill"), mean)


def _readings(document: dict[str, Any], tests: Iterable[Test]) -> dict[str, Reading]:
    entries = _field(document, "readings", dict)
    return {test.column: _reading(_field(entries, test.column, dict)) for test in tests}


def _reading(entry: dict[str, Any]) -> Reading:
    return Reading(
        _choice(entry, "kind", _READINGS),
        _texts(entry, "missing"),
        _choice(entry, "decimal", (None, ".", ",")),
        _choice(entry, "dates", (None, *get_args(DateOrder))),
        _texts(entry, "categories") if "categories" in entry else (),
        bool(_choice(entry, "has_more_categories", (None, False, True))),
    )


def _checked(test: Test, reading: Reading | None) -> Test:
    """The test, if it suits the way in which its column is read."""
    if test.kind == "missing":
        return test
    if reading is None:
        if test.kind in ("among", "ramp"):
            raise InputError(f"a test of the kind {test.kind!r} needs version 2")
        return test
    suits = reading.is_text == (test.kind == "among" or isinstance(test.operand, str))
    if reading.kind == "date":
        suits = isinstance(test.operand, float) and _FIRST_DAY <= test.operand < _LAST_DAY
    if not suits:
        raise InputError(f"the test {test.name!r} does not suit a column of {reading.kind!r}")
    return replace(test, on_dates=reading.kind == "date")


def _share(entry: dict[str, Any], key: str) -> float:
    if not 0 <= (share := float(_field(entry, key, float))) <= 1:
        raise InputError(f'"{key}" must lie from 0 to 1')
    return share


def _texts(entry: dict[str, Any], key: str) -> tuple[str, ...]:
    if not all(isinstance(text, str) for text in _field(entry, key, list)):
        raise InputError(f'"{key}" must be a list of texts')
    return tuple(entry[key])


def _choice(entry: dict[str, Any], key: str, choices: tuple[Any, ...]) -> Any:
    if entry.get(key) not in choices:
        raise InputError(f'"{key}" must be one of {", ".join(map(json.dumps, choices))}')
    return entry.get(key)


def _field(entry: dict[str, Any], key: str, *types: type) -> Any:
    value = entry.get(key)
    if not isinstance(value, types) or (isinstance(value, float) and not isfinite(value)):
        raise InputError(f'"{key}" must be {" or ".join(_TYPE_NAMES[kind] for kind in types)}')
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise ValueError(f"the key {key!r} is repeated")
        entries[key] = value
    return entries
