"""Machine-check learning theory from a readable spec, and run the learners that it describes."""

from importlib import import_module

# Each name loads on first use, since sympy, numba and scikit-learn take seconds to import.
_HOMES = {
    "InputError": "base.errors",
    "RocheckError": "base.errors",
    "parse": "formula.reader",
    "prove": "proof.api",
    "ReadOnceClassifier": "learn.estimator",
    "save_model": "formats.classifier",
    "load_model": "formats.classifier",
    "decision_tree_depth": "boolean.decision_tree",
    "goldreich_levin": "boolean.goldreich_levin",
    "low_degree": "boolean.low_degree",
    "walsh_hadamard": "boolean.transform",
    "evaluate_expansion": "boolean.low_degree",
    "degree_weights": "boolean.spectrum",
    "influences": "boolean.spectrum",
    "restrict": "boolean.restriction",
    "random_restriction": "boolean.restriction",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'rocheck' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"rocheck.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
