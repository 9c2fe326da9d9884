"""The practical learner as a scikit-learn classifier, and its model files."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from rocheck.base.errors import InputError, Position
from rocheck.base.files import write_whole
from rocheck.formats.model import document_text, model_document, model_from, read_document
from rocheck.formula.tree import Formula
from rocheck.learn.data.cells import raw_column, spelt
from rocheck.learn.data.columns import CellError, Column
from rocheck.learn.data.examples import Examples, checked_weights
from rocheck.learn.data.identifiers import identifiers
from rocheck.learn.data.numerals import Notation
from rocheck.learn.data.precision import narrowed
from rocheck.learn.data.reading import Hints, Reading, label_key, reading_of, text_reading
from rocheck.learn.fit.api import fit_model
from rocheck.learn.fit.limits import Bounds
from rocheck.learn.model import Model
from rocheck.learn.rule import rule_of
from rocheck.learn.study.assessment import influences
from rocheck.report.rules import rule_drawing, rule_text

_IMPORTANCE_DRAWS = 3_000


class ReadOnceClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier for two classes whose probabilities are the values of one read-once formula.

    Columns may hold Booleans, text, numbers or dates, and cells may be missing. `max_tests` bounds
    the rule, and `mix=False` allows only AND and OR. `use` names columns to keep though they look
    like ids, `text` those to read as they are spelt, and `missing` the words that mean missing.

    After `fit`, `rule_` is the rule in words and `formula_` the probability of `classes_[1]`.

    >>> X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]] * 10)
    >>> print(ReadOnceClassifier().fit(X, X[:, 0] > X[:, 1]).rule_)
    x0 AND NOT x1
    """

    def __init__(
        self,
        *,
        max_tests: int | None = None,
        mix: bool = True,
        use: Collection[str] = (),
        text: Collection[str] = (),
        missing: Collection[str] | None = None,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.max_tests = max_tests
        self.mix = mix
        self.use = use
        self.text = text
        self.missing = missing
        self.random_state = random_state

    @property
    def formula_(self) -> Formula:
        check_is_fitted(self)
        return self.model_.formula

    @property
    def rule_(self) -> str:
        return rule_text(rule_of(self.formula_), self.model_.tests)

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> ReadOnceClassifier:
        """Whole weights count rows; others only say how much rows matter beside each other."""
        table = _table(X)
        validate_data(self, table, y, skip_check_array=True)
        y = column_or_1d(check_array(y, ensure_2d=False, dtype=None, input_name="y"), warn=True)
        check_consistent_length(table, y)
        check_classification_targets(y)
        classes = np.unique(y)
        if len(classes) > 2:
            raise InputError(
                f"Only binary classification is supported. The target has {len(classes)} values."
            )
        bounds, seed, names = self._bounds(), self._seed(), self._names()
        columns, readings = self._typed(_cells(table, names))
        self.identifiers_ = identifiers(columns, self._columns_in("use"))
        kept = {name: columns[name] for name in names if name not in self.identifiers_}
        examples = Examples(kept, y != classes[0], checked_weights(sample_weight, len(y)))
        model = fit_model(examples, bounds, seed=seed).with_readings(readings).with_share(examples)
        self.model_: Model = replace(model, labels=(str(classes[0]), str(classes[-1])))
        self.classes_ = classes
        found = influences(model, examples, np.random.default_rng(seed), _IMPORTANCE_DRAWS)
        sizes = np.array([found.get(name, 0.0) for name in names])
        self.feature_importances_ = sizes / (sizes.sum() or 1)
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        check_is_fitted(self)
        table, model = _table(X), self.model_
        if hasattr(self, "n_features_in_"):
            validate_data(self, table, reset=False, skip_check_array=True)
            names = self._names()
        else:
            names = self._names_for_stored_model(table)
        cells = _cells(table, names)
        columns = {
            name: model.read(name, _raw(cells[name]), None, Hints())
            for name in model.columns
            if name in cells
        }
        positive = model.probabilities(columns, table.shape[0])
        return np.column_stack((1 - positive, positive))[:, : len(self.classes_)]

    def predict(self, X: Any) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_.take(likeliest))

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """The accuracy. Labels are read as `learn` reads them, so that Yes, yes and 1 are one."""
        predicted = self.predict(X)
        check_consistent_length(predicted, y, sample_weight)
        negative, positive = map(label_key, self.model_.labels)
        if negative == positive:  # the classes differ only in their spelling
            return float(super().score(X, y, sample_weight))
        labels = spelt(raw_column(y := column_or_1d(y, warn=True)))
        is_positive = labels.among(text for text in labels.levels if label_key(text) == positive)
        is_positive |= y.astype(object) == self.classes_.tolist()[-1]
        is_right = is_positive == (predicted == self.classes_[-1])
        return float(np.average(is_right, weights=sample_weight))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def _repr_html_(self) -> str:
        """The drawn rule, once there is one."""
        if not hasattr(self, "model_"):
            return str(self._repr_html_inner())
        model = self.model_
        return rule_drawing(rule_of(model.formula), model.tests, f"y == {model.labels[1]}")

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self._repr_html_()}

    def _bounds(self) -> Bounds:
        most = self.max_tests
        if most is not None and (not isinstance(most, Integral) or most < 1):
            raise InputError(f"max_tests must be None or a whole number from 1, not {most!r}")
        return Bounds(None if most is None else int(most), bool(self.mix))

    def _seed(self) -> int:
        if isinstance(self.random_state, Integral):
            return int(self.random_state)
        return int(check_random_state(self.random_state).randint(1 << 31))

    def _columns_in(self, parameter: str) -> tuple[str, ...]:
        names = _listed(getattr(self, parameter))
        if unknown := [name for name in names if name not in self._names()]:
            raise InputError(f"{parameter} names {unknown[0]!r}, which is no column of X")
        return names

    def _typed(self, cells: dict[str, Any]) -> tuple[dict[str, Column], dict[str, Reading]]:
        missing = None if self.missing is None else _listed(self.missing)
        hints, columns, readings = Hints(self._columns_in("text"), missing), {}, {}
        for name, given in cells.items():
            raw = _raw(given)
            try:
                reading = reading_of(name, raw, Notation(), hints)
            except CellError as error:
                cause = error.cause.rpartition(";")[0]
                warnings.warn(f"{cause}, so the column is read as text", stacklevel=3)
                reading = text_reading(Reading("text", hints.missing_words), raw)
            if reading.kind == "number" and str(getattr(given, "dtype", "")) == "category":
                reading = text_reading(replace(reading, kind="code"), raw)
            columns[name], readings[name] = reading.read(name, raw, Notation(), hints), reading
        return columns, readings

    def _names(self) -> Sequence[str]:
        return list(getattr(self, "feature_names_in_", _numbered(self.n_features_in_)))

    def _names_for_stored_model(self, table: Any) -> Sequence[str]:
        names = list(getattr(table, "columns", ()))
        if names and all(isinstance(name, str) for name in names):
            return names
        stored = self._stored_names or _numbered(table.shape[1])
        if len(stored) != table.shape[1]:
            raise InputError(f"the model needs {len(stored)} columns, and X has {table.shape[1]}")
        return stored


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
    classifier = ReadOnceClassifier()
    classifier.model_, classifier.classes_ = model, np.array(classes)
    classifier._stored_names = names
    return classifier


def _values_of(labels: Sequence[str]) -> Sequence[object]:
    """Labels as the truth values or numbers that they spell, if both do."""
    if {label.lower() for label in labels} == {"true", "false"}:
        return [label.lower() == "true" for label in labels]
    for kind in (int, float):
        with suppress(ValueError):
            if len(set(values := [kind(label) for label in labels])) == 2:
                return values
    return labels


def _table(X: Any) -> Any:
    """A data frame as it is, since its columns differ in type, and anything else as an array."""
    if hasattr(X, "columns") and all(X.shape):
        return X
    table = check_array(X, dtype=None, ensure_all_finite=False)
    # A list that mixes text and numbers would have them all turned to text.
    return np.array(X, object) if table.dtype.kind in "US" else table


def _cells(table: Any, names: Sequence[str]) -> dict[str, Any]:
    if not hasattr(table, "columns"):
        return dict(zip(names, table.T, strict=True))
    if len(set(table.columns)) < len(names):
        raise InputError("two columns of X have the same name")
    return {name: table[key] for name, key in zip(names, table.columns, strict=True)}


def _raw(cells: Any) -> Column:
    """Only small whole numbers are copied, so that a large array is not held twice."""
    array = np.asarray(cells)
    return raw_column(narrowed(array) if array.dtype.kind in "biuf" else array)


def _listed(words: Collection[str]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(map(str, words))


def _numbered(count: int) -> list[str]:
    return [f"x{place}" for place in range(count)]
