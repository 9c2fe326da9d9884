"""How much work the trusted code may do. Budgets count work, so that every machine agrees."""

from rocheck.base.errors import RocheckError

UNFOLDED_TERMS = 20_000
"""Distinct parts of one expression, as its definitions are written out to find its divisors."""
EXPONENT = 1_000
NUMBER_BITS = 12_000
"""Larger constants are left unevaluated."""
MONOMIALS = 20_000
MONOMIAL_DEGREE = 64
SOLVER_DEGREE = 1_000
"""The solver is told nothing about a product of higher degree."""
SIMPLIFIED_TERMS = 200_000
SCRIPT_CHARACTERS = 5_000_000
FULL_WORK = 1_500_000
"""z3's units of work for a full try at one obligation."""


class OverBudget(RocheckError):
    """An engine gave up, because the work would be past its budget."""
