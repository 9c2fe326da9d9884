"""A fitted classifier in the model format, which `rocheck predict` reads too."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path

from sklearn.utils.validation import check_is_fitted

from rocheck.base.errors import InputError, Position
from rocheck.base.files import write_whole
from rocheck.formats.model import document_text, model_document, model_from, read_document
from rocheck.learn.estimator import ReadOnceClassifier


def save_model(classifier: ReadOnceClassifier, path: str | PathLike[str]) -> None:
    """Save a fitted classifier as JSON, with its classes and the order of its columns."""
    check_is_fitted(classifier)
    classes = classifier.classes_.tolist()
    if len(classes) != 2 or not all(isinstance(each, str | int | float) for each in classes):
        raise InputError("only a model of two classes, which are text or numbers, can be saved")
    names = getattr(classifier, "feature_names_in_", getattr(classifier, "_stored_names", None))
    extras = {
        "labels_are_text": isinstance(classes[0], str),
        "columns": None if names is None else list(names),
    }
    write_whole(Path(path), document_text(model_document(classifier.model_) | extras))


def load_model(path: str | PathLike[str]) -> ReadOnceClassifier:
    """A fitted classifier from a file that `save_model` or `rocheck learn --out` wrote."""
    document = read_document(Path(path))
    model = model_from(document, str(path))
    names = document.get("columns")
    if names is not None and not (
        isinstance(names, list) and all(isinstance(name, str) for name in names)
    ):
        raise InputError('the model is damaged: "columns" must list names', Position(str(path)))
    classes = model.labels if document.get("labels_are_text") else _values_of(model.labels)
    return ReadOnceClassifier.from_model(model, classes, names)


def _values_of(labels: Sequence[str]) -> Sequence[object]:
    """Labels as the truth values or numbers that they spell, if both do."""
    if {label.lower() for label in labels} == {"true", "false"}:
        return [label.lower() == "true" for label in labels]
    for kind in (int, float):
        with suppress(ValueError):
            return [kind(label) for label in labels]
    return labels
