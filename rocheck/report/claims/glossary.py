"""What the built-in notation, the sorts and the ways of proof mean, for a report's reader."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import takewhile

from rocheck.kernel import targets, theorems
from rocheck.kernel.sorts import Basic
from rocheck.kernel.terms import Symbol
from rocheck.language.library import bundled_sources


@dataclass(frozen=True)
class Gloss:
    """An explanation of something that has no definition in a spec."""

    name: str
    text: str
    sign: str = ""
    """How it looks in a formula, as LaTeX."""


INDICATOR = Gloss("indicator", "1 where the condition holds, and 0 elsewhere.", "[c]")
SAME_NODE = Gloss(
    "same subformula", "The two are one subformula. With =, only their values agree.", r"a \equiv b"
)
AT_A_POINT = Gloss("at an assignment", "The value of e at the assignment y.", r"e\vert_y")
_DERIVATIVE = Gloss(
    "partial derivative",
    "By a variable: the value with that variable set to 1, less the value with it set to 0. By a "
    "subformula: the same, with the subformula's value set to 1 and to 0. A read-once formula is "
    "linear in each of its subformulas, so this is its slope.",
    r"\partial",
)
_BUILTINS = {
    "f": Gloss(
        "f",
        "Any read-once real formula in normal form. Its gates are LIN gates, which take a weighted "
        "sum, and MUL gates, which multiply two inputs. The two kinds alternate, the output is a "
        "LIN gate, each variable occurs once, and all values lie between 0 and 1.",
        "f",
    ),
    "x": Gloss("x", "A variable of f. The variables are independent, and each is 0 or 1.", "x_i"),
    "p": Gloss("p", "The chance that the variable is 1, strictly between 0 and 1.", "p_i"),
    "g": Gloss(
        "g", "The subformula where two variables meet: the smallest that holds both.", "g_{ij}"
    ),
    "mean": Gloss(
        "expectation",
        "The mean over a random assignment of the variables of f. Pr is the mean of an indicator.",
        r"\mathbb{E}",
    ),
    "slope": _DERIVATIVE,
    "derivative": _DERIVATIVE,
    "count_over": Gloss("count", "How many members of the set meet the condition.", r"\#"),
}
_SENTENCES = {
    "is_mul": "The top gate of this subformula multiplies its two inputs.",
    "is_lin": "The top gate of this subformula takes a weighted sum of its inputs.",
    "floor": "The largest integer that is not above this number.",
    "sqrt": "The square root. It has no value below 0.",
    "log": "The logarithm to base 2. It has a value only above 0.",
    "ln": "The logarithm to base e. It has a value only above 0.",
    "exp": "The exponential function.",
    "inputs": "The number of inputs of each Boolean function in the claim: any number from 1 up.",
    "has": "The set holds this input.",
    "subset": "The set of the inputs that meet a condition.",
    "holds": "The Boolean function is true at this point.",
    "tabulate": "The Boolean function that is true just where the condition holds.",
    "coefficient": "A Fourier coefficient: the mean of the function times the parity of a set.",
    "Tail": "The sum of the squared Fourier coefficients of the sets of more than t inputs.",
    "L1": "The sum of the absolute Fourier coefficients of the sets of at most t inputs.",
    "state": "What a restriction does with an input: it leaves it free, or fixes it at 1 or -1.",
    "restriction": "The restriction that gives each input this state.",
    "depth": "The number of levels of gates in a circuit.",
    "gates": "The number of gates in one level of a circuit.",
    "is_and": "The gates in this level of a circuit are AND gates, and not OR gates.",
    "literals": "The inputs, plain or negated, that a gate of level 1 reads.",
}
_UNREMARKABLE = ("value", "sum_over", "sum_range", "product_over", "product_range")
_SORTS = {
    "variable": "The variables of f. Those called i, j, k and l are distinct.",
    "node": "The subformulas of f. One that stands where a number is wanted means its value.",
    "assignment": "The ways to give each variable of f a value.",
    "Input": "The inputs of the claim's Boolean functions.",
    "Subset": "The sets of inputs. A set is also the point at which just its members are true.",
    "BooleanFunction": "The functions from the points to true and false. As a number, true is -1.",
    "Restriction": "The ways to fix some inputs, and to leave the others free.",
    "Circuit": "The circuits of AND and OR gates in alternating levels, over literals.",
}

_CUT_OFF = (
    "A claim names only a few variables, and they can meet in only a few ways. Between two meeting "
    "points a read-once formula of any size acts as u + v·a. So one small symbolic formula stands "
    "for each way, and exact algebra on these cases proves the claim for all sizes."
)
METHODS = {
    "cut-off": Gloss("cut-off", _CUT_OFF),
    "induction": Gloss(
        "induction",
        "A statement holds everywhere if it holds wherever it holds for all that is smaller: a "
        "smaller integer from 0 up, or a part of a datatype's value.",
    ),
    "checked hints": Gloss(
        "checked hints", "The spec gives steps of the proof, and the kernel checks each of them."
    ),
    "z3": Gloss(
        "z3", "A solver for arithmetic and logic. It is trusted when it finds that a goal holds."
    ),
    "algebra": Gloss("algebra", "The kernel's exact simplification was enough, with no solver."),
}
_PRINCIPLES = {
    theorems.CUT_OFF: METHODS["cut-off"],
    theorems.REAL_CUT_OFF: Gloss(
        "cut-off for real variables",
        f"{_CUT_OFF} Here each variable has any distribution on [0, 1], with moments of its own.",
    ),
    theorems.INDUCTION: METHODS["induction"],
    theorems.LINEARITY: Gloss(
        "linearity",
        "A sum or a mean of a + b is that of a plus that of b, and a constant factor can be taken "
        "out of it.",
    ),
    theorems.CUT_OFF_GROUNDS: Gloss(
        "grounds of the cut-off",
        "The cut-off relies on a few facts about read-once formulas. They are the bundled claims "
        "cutoff.*, which were not proved again in this run. `rocheck verify` proves them.",
    ),
    theorems.ENCLOSURES: Gloss(
        "interval arithmetic",
        "A number such as exp(1) is placed between two fractions by exact arithmetic, with every "
        "rounding outward. A comparison holds if it holds for all numbers between them.",
    ),
    theorems.MEAN_VALUE: Gloss(
        "mean value theorem",
        "The change of a differentiable function over an interval is the length of the interval "
        "times its derivative at some point of it. The kernel computes the derivative.",
    ),
    targets.ANY_TARGET: Gloss(
        "any target",
        "What is proved of every formula f also holds of a formula that a proof has built, once "
        "that formula is shown to be in normal form.",
    ),
}


def principle_gloss(principle: str) -> Gloss:
    """The kernel names each principle by a sentence, which must do where no more is said here."""
    text = f"A principle that the kernel applies with no further proof: {principle}."
    return _PRINCIPLES.get(principle) or Gloss(principle, text)


def symbol_gloss(symbol: Symbol, sign: str) -> Gloss | None:
    """For a built-in function. None where its sign needs no explanation."""
    if symbol.name in _UNREMARKABLE:
        return None
    text = _SENTENCES.get(symbol.name) or _comment_on(symbol) or "It is built in."
    return _BUILTINS.get(symbol.name) or Gloss(symbol.name, text, sign)


def sort_gloss(sort: Basic) -> Gloss | None:
    if sort.generic:
        return Gloss(sort.name, "Any finite set that is not empty.")
    return Gloss(sort.name, _SORTS[sort.name]) if sort.name in _SORTS else None


def _comment_on(symbol: Symbol) -> str:
    """The comment just above its declaration in the bundled spec."""
    position = symbol.position
    texts = (s.text for s in bundled_sources().values() if position and s.name == position.source)
    above = next(texts, "").split("\n")[: position.line - 1 if position and position.line else 0]
    comment = takewhile(lambda line: line.startswith("# "), reversed(above))
    return " ".join(line[2:] for line in reversed([*comment]))
