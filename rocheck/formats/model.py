"""Models as versioned JSON. Every later release must read every earlier version whole."""

from __future__ import annotations

import json
from math import isfinite
from pathlib import Path
from typing import Any, get_args, get_type_hints
from unicodedata import normalize

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.base.files import read_text
from rocheck.formats.tables.limits import MAX_MODEL_BYTES, MAX_MODEL_TESTS
from rocheck.formula.reader import parse
from rocheck.learn.data.columns import Test
from rocheck.learn.model import Model

FORMAT = "rocheck-model"
VERSION = 1

_KINDS = get_args(get_type_hints(Test)["kind"])
_OPERANDS: dict[str, tuple[type, ...]] = {"equals": (str, float), "above": (float,)}
_TYPE_NAMES = {str: "text", float: "a number", dict: "an object", list: "a list"}


def model_document(model: Model) -> dict[str, Any]:
    """A model as its file holds it."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "formula": str(model.formula),
        "labels": list(model.labels),
        "tests": {
            name: {"column": t.column, "kind": t.kind, "operand": t.operand, "fill": t.fill}
            for name, t in model.tests.items()
        },
    }


def document_text(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False) + "\n"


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
        match _field(document, "labels", list):
            case [str(negative), str(positive)] if negative != positive:
                return Model(formula, tests, (negative, positive))
        raise InputError('"labels" must be two different texts')
    except InputError as error:
        raise type(error)(f"the model is damaged: {error}", Position(source)) from None


def _test(entry: dict[str, Any]) -> Test:
    kind, fill = _field(entry, "kind", str), _field(entry, "fill", float)
    if kind not in _KINDS:
        raise InputError(f"{kind!r} is no kind of test; the kinds are {', '.join(_KINDS)}")
    if not 0 <= fill <= 1:
        raise InputError('"fill" must lie from 0 to 1')
    if kind not in _OPERANDS and entry.get("operand") is not None:
        raise InputError(f"a test of the kind {kind!r} takes no operand")
    operand = _field(entry, "operand", *_OPERANDS[kind]) if kind in _OPERANDS else None
    return Test(_field(entry, "column", str), kind, operand, fill)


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
