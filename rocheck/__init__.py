"""Machine-check learning theory from a readable spec, and run the learners that it describes."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rocheck.base.errors import InputError as InputError
    from rocheck.base.errors import LimitError as LimitError
    from rocheck.base.errors import RocheckError as RocheckError
    from rocheck.boolean.fourier.decision_tree import decision_tree_depth as decision_tree_depth
    from rocheck.boolean.fourier.restriction import random_restriction as random_restriction
    from rocheck.boolean.fourier.restriction import restrict as restrict
    from rocheck.boolean.fourier.spectrum import degree_weights as degree_weights
    from rocheck.boolean.fourier.spectrum import influences as influences
    from rocheck.boolean.fourier.transform import walsh_hadamard as walsh_hadamard
    from rocheck.boolean.learning.goldreich_levin import goldreich_levin as goldreich_levin
    from rocheck.boolean.learning.low_degree import evaluate_expansion as evaluate_expansion
    from rocheck.boolean.learning.low_degree import low_degree as low_degree
    from rocheck.estimator import ReadOnceClassifier as ReadOnceClassifier
    from rocheck.estimator import load_model as load_model
    from rocheck.estimator import save_model as save_model
    from rocheck.formula.reader import parse as parse
    from rocheck.formula.symbolic import expand as expand
    from rocheck.notebook import prove as prove
    from rocheck.notebook import verify as verify

__version__ = "0.2.0"

# Each name loads on first use, since sympy, numba and scikit-learn take seconds to import.
_HOMES = {
    "InputError": "base.errors",
    "RocheckError": "base.errors",
    "LimitError": "base.errors",
    "expand": "formula.symbolic",
    "parse": "formula.reader",
    "prove": "notebook",
    "verify": "notebook",
    "ReadOnceClassifier": "estimator",
    "save_model": "estimator",
    "load_model": "estimator",
    "decision_tree_depth": "boolean.fourier.decision_tree",
    "goldreich_levin": "boolean.learning.goldreich_levin",
    "low_degree": "boolean.learning.low_degree",
    "walsh_hadamard": "boolean.fourier.transform",
    "evaluate_expansion": "boolean.learning.low_degree",
    "degree_weights": "boolean.fourier.spectrum",
    "influences": "boolean.fourier.spectrum",
    "restrict": "boolean.fourier.restriction",
    "random_restriction": "boolean.fourier.restriction",
}


def load_ipython_extension(shell: object) -> None:
    """What `%load_ext rocheck` calls. It adds the cell magic `%%rocheck`."""
    import_module("rocheck.notebook").register_magic(shell)


# Hidden from type checkers, which would otherwise accept any name and export none.
if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'rocheck' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"rocheck.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
