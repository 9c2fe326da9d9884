"""The practical learner as a scikit-learn classifier."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from rocheck.base.errors import InputError
from rocheck.formula.tree import Formula
from rocheck.learn.data.columns import Column
from rocheck.learn.data.frames import column_of
from rocheck.learn.model import Model


class ReadOnceClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier for two classes whose probabilities are the values of one read-once formula.

    Columns may hold Booleans, text, numbers or values in [0, 1], and cells may be missing. After
    `fit`, `formula_` gives the probability of `classes_[1]`, `model_.tests` holds the test behind
    each of its variables, and `identifiers_` names the columns left out as ids or timestamps.

    >>> X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]] * 10)
    >>> print(ReadOnceClassifier().fit(X, X[:, 0] > X[:, 1]).formula_)
    x0*(1 - x1)
    """

    def __init__(self, *, random_state: int | np.random.RandomState | None = 0) -> None:
        self.random_state = random_state

    @classmethod
    def from_model(
        cls, model: Model, classes: Sequence[object], names: Sequence[str] | None = None
    ) -> ReadOnceClassifier:
        """A fitted classifier for a stored model. `names` are the columns of arrays, in order."""
        classifier = cls()
        classifier.model_, classifier.classes_ = model, np.array(classes)
        classifier._stored_names = names
        return classifier

    @property
    def formula_(self) -> Formula:
        check_is_fitted(self)
        return self.model_.formula

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> ReadOnceClassifier:
        """Whole weights count rows; others only say how much rows matter beside each other."""
        from rocheck.learn.fit.api import fit_model
        from rocheck.learn.fit.candidates import identifiers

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
        columns = {name: column_of(cells) for name, cells in _cells(table, self._names()).items()}
        self.identifiers_ = identifiers(columns)
        columns = {
            name: column for name, column in columns.items() if name not in self.identifiers_
        }
        seed = self.random_state
        if not isinstance(seed, Integral):
            seed = check_random_state(seed).randint(1 << 31)
        model = fit_model(columns, y != classes[0], sample_weight, seed=int(seed))
        self.model_ = replace(model, labels=(str(classes[0]), str(classes[-1])))
        self.classes_ = classes
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        check_is_fitted(self)
        table = _table(X)
        if hasattr(self, "n_features_in_"):
            validate_data(self, table, reset=False, skip_check_array=True)
            names = self._names()
        else:
            names = self._names_for_stored_model(table)
        cells = _cells(table, names)
        columns: dict[str, Column] = {
            name: column_of(cells[name]) for name in self.model_.columns if name in cells
        }
        positive = self.model_.probabilities(columns, table.shape[0])
        return np.column_stack((1 - positive, positive))[:, : len(self.classes_)]

    def predict(self, X: Any) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_.take(likeliest))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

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


def _numbered(count: int) -> list[str]:
    return [f"x{place}" for place in range(count)]
