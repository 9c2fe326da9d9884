"""The trusted engine against brute force: a real formula's numbers always fit some case."""

from fractions import Fraction
from random import Random

import pytest

from rocheck.kernel import terms as t
from rocheck.kernel import theorems as kernel
from rocheck.kernel.cutoff.cases import OutOfReach, cases
from rocheck.kernel.sorts import REAL, VARIABLE
from rocheck.language.reader import read_claim
from rocheck.search.evaluator import evaluate
from rocheck.search.sampling import sample_target
from rocheck.search.stops import Undefined
from rocheck.search.world import Budget, World

NODES = ["f", "x(i)", "x(j)", "g(i,j)", "g(i,j)", "f"]
RARE_NODES = ["branch(i,j)", "parent(x(i))", "parent(g(i,j))", "g(i,k)", "g(j,k)"]
STRUCTURE = ["is_mul(g(i,j))", "feeds(g(i,j), f)", "is_mul(parent(g(i,j)))"]


def number(random, depth):
    def node():
        return random.choice(RARE_NODES if random.random() < 0.12 else NODES)

    def inner():
        return number(random, depth - 1)

    leaves = [node, node, lambda: f"d({node()}, {node()})", lambda: "B(i)", lambda: "A(i,j)"]
    leaves += [lambda: random.choice(["p(i)", "1/2", "C(j)", "T(i,j)", "weight(x(i))", "E[f]"])]
    gates = [
        lambda: f"({inner()} {random.choice('+-**/')} {inner()})",
        lambda: f"({inner()} {random.choice('+-*')} {inner()})",
        lambda: f"E[{inner()}]",
        lambda: f"E[{inner()}]",
        lambda: f"abs({inner()})",
        lambda: f"d({inner()}, x({random.choice('ij')}))",
    ]
    return random.choice(gates if depth else leaves)()


def real_situation(seed, real_variables):
    """Some true statements about one random formula, as one conjunction."""
    random = Random(seed)
    target = sample_target(random.randint(3, 4 if real_variables else 6), seed, 0, real_variables)
    world = World(Budget(10**8), lambda: target)
    chosen = random.sample(range(len(target.names)), 3)
    values = {t.Name(letter, VARIABLE): at for letter, at in zip("ijk", chosen, strict=True)}
    values[t.POINT] = random.choice(target.points)
    texts = [f"{number(random, random.randint(0, 3))} == 0" for _ in range(2)]
    found = []
    for text in [*texts, random.choice(STRUCTURE)]:
        statement = read_claim(text).claims["claim"].conclusion
        try:
            if text in STRUCTURE:
                holds = evaluate(statement, world, values)
                found.append(statement if holds else t.Apply(t.NOT, statement))
                continue
            left = statement.arguments[0]
            value = Fraction(str(evaluate(left, world, values)))
        except Undefined:
            continue
        order = t.GREATER if value > 0 else t.LESS if value < 0 else t.AT_LEAST
        found += [t.Apply(t.EQUAL, left, t.Number(value)), t.Apply(order, left, t.ZERO)]
    return t.conjunction(*found)


def is_denied(situation, real_variables):
    """Whether every case says that the situation cannot arise."""
    for case in cases(t.Apply(t.NOT, situation), real_variables=real_variables):
        if case.obligation is not t.TRUE:
            method = kernel.Method(work=10_000, tactic="qfnra-nlsat")
            too_long = len(t.subterms(case.obligation)) > 500
            if too_long or isinstance(kernel.decide(case.obligation, [], method), kernel.Failure):
                return False
    return True


@pytest.mark.parametrize("real_variables", [False, True])
@pytest.mark.parametrize("seed", range(30))
def test_what_holds_of_a_real_formula_is_never_denied(seed, real_variables):
    assert not is_denied(real_situation(seed, real_variables), real_variables)


def body(text, *given):
    return read_claim(text, given).claims["claim"].body


def is_closed(goal, **options):
    return all(case.obligation is t.TRUE for case in cases(goal, **options))


def test_what_no_formula_can_do_is_denied():
    assert is_denied(body("C(i) == 1/3"), real_variables=False)


def test_variables_are_not_taken_to_differ():
    claim = read_claim("E[x(i)*x(j)] == p(i)*p(j)").claims["claim"]
    assert is_closed(claim.body)
    assert not is_closed(claim.conclusion)


def test_a_real_variable_is_not_its_own_square():
    goal = body("C(i) == E[B(i)]*p(i)*(1 - p(i))")
    assert is_closed(goal)
    assert not is_closed(goal, real_variables=True)
    assert is_closed(body("C(i) == E[B(i)]*(E[x(i)^2] - p(i)^2)"), real_variables=True)


def test_a_claims_name_cannot_be_mistaken_for_a_parameter():
    chance = body("p(i) > 0").arguments[0]
    with pytest.raises(OutOfReach):
        list(cases(t.Apply(t.EQUAL, chance, t.Name("p[i]", REAL))))


@pytest.mark.parametrize(
    "text",
    [
        "E[f^1000] <= 1",
        "E[(f + g(i,j) + g(k,l))^12] <= 1",
        "d(" * 30 + "f" + ", x(i))" * 30 + " == 0",
    ],
)
def test_algebra_that_would_blow_up_is_refused(text):
    with pytest.raises(OutOfReach):
        list(cases(body(text)))
