import numpy as np
import pytest

from rocheck.base.errors import InputError
from rocheck.formula.tree import Var
from rocheck.learn.data.columns import Numbers, Test, categories
from rocheck.learn.model import Model

AGES = Numbers(np.array([30, 40, 41, np.nan]))


@pytest.mark.parametrize(
    ("test", "column", "values"),
    [
        (Test("c", "above", 40.0, 0.25), AGES, [0, 0, 1, 0.25]),
        (Test("c", "equals", 40.0, 0.25), AGES, [0, 1, 0, 0.25]),
        (Test("c", "missing"), AGES, [0, 0, 0, 1]),
        (Test("c", "ramp", (35.0, 45.0), 0.25), AGES, [0, 0.5, 0.6, 0.25]),
        (Test("c", "among", ("a", "b"), 0.5), categories(["a", "c", "b", None]), [1, 0, 1, 0.5]),
        (Test("c", "equals", "red", 0.5), categories(["red", "new", None]), [1, 0, 0.5]),
        (Test("c", "equals", "01"), categories(["01", "1", "x"]), [1, 0, 0]),
    ],
)
def test_values(test, column, values):
    assert test(column).tolist() == values


def test_cells_that_the_model_cannot_read_name_their_column():
    with pytest.raises(InputError, match="'c' holds 30"):
        Test("c")(AGES)
    with pytest.raises(InputError, match="needs the column 'c'"):
        Model(Var("c"), {"c": Test("c")}).probabilities({"d": AGES}, 4)
