"""How much work a proof may take. Budgets count work, so that every machine agrees."""

from rocheck.base.errors import RocheckError

MONOMIALS = 20_000
MONOMIAL_DEGREE = 64
SOLVER_DEGREE = 1_000
"""The solver is told nothing about a product of higher degree."""
SIMPLIFIED_TERMS = 200_000
SCRIPT_CHARACTERS = 5_000_000
AUTOMATIC_FACTS = 120
UNFOLDING_ROUNDS = 12
BOUNDED_SIZE = 5
CROSS_CHECK_SIZE, DEEP_CROSS_CHECK_SIZE = 6, 7
RECHECK_WORK, RECHECK_SECONDS = 2_000_000, 2.0
FIRST_WORK = 30_000
"""z3's units for a first try at an obligation by each method."""
FULL_WORK = 1_500_000
MUTANT_WORK = 150_000
"""Nearly every true step needs less, and a false one uses up whatever it gets."""
SOLVER_OVERRUNS = 2
"""Queries of one claim that may run until they are killed."""


class OverBudget(RocheckError):
    """An engine gave up, because the work would be past its budget."""
