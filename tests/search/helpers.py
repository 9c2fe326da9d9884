from fractions import Fraction

from hypothesis import strategies as st

from rocheck.formula.generate import random_distribution, random_formula
from rocheck.language.parsing import Source
from rocheck.language.reader import read_claim, read_sources
from rocheck.search.evaluator import evaluate
from rocheck.search.numbers import fraction
from rocheck.search.target import Target, coin
from rocheck.search.world import Budget, World

LISTS = """
datatype List = Nil | Cons(head in real, tail in List)
def size(s in List) in int = match s case Nil: 0 case Cons(h, rest): 1 + size(rest) end
def total(s in List) in real = match s case Nil: 0 case Cons(h, rest): h + total(rest) end
"""


def claim_of(text, *given):
    spec = read_claim(text, given)
    return spec.claims[spec.selected[0]]


def stated(body, preamble=""):
    """The claim with these clauses, in a spec of its own."""
    text = f"rocheck 1\nimport definitions\n{preamble}\nclaim tested {body}"
    return read_sources([Source("test.spec", text)]).claims["tested"]


def world_of(formula=None, p=None, kind=Target):
    formula = formula or random_formula(3)
    laws = {name: coin((p or {}).get(name, Fraction(1, 2))) for name in formula.variables}
    return World(Budget(10**7), lambda: kind(formula, laws))


def truth(text, preamble=""):
    return evaluate(stated(f"show {text}", preamble).statement, world_of(), {})


def number(text, world, **indices):
    term = claim_of(f"{text} == 0").conclusion.arguments[0]
    return fraction(evaluate(term, world, {name: indices[name.name] for name in term.free}))


@st.composite
def targets(draw, fewest=1, most=5):
    n, seed = draw(st.integers(fewest, most)), draw(st.integers(0, 10**6))
    formula = random_formula(n, seed=seed)
    return formula, random_distribution(formula.variables, seed=seed)
