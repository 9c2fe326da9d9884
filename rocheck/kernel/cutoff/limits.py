"""How much algebra one claim may ask for. Each limit counts work, not time."""

SHAPES = 6_000
"""Shapes looked at, the unfinished ones too. Four variables need 219."""
PRODUCTS = 2_500_000
"""Pairs of terms multiplied, over all shapes."""
WRITTEN_TERMS = 60_000
"""Terms of polynomials written out, over all shapes."""
STEPS = 120_000
"""Terms evaluated, over all shapes."""
FACTORED_TERMS = 5_000
"""A longer polynomial is not factored, and a quotient of such is not cancelled."""
FULLY_FACTORED_TERMS = 200
GCD_COST = 12
"""Products that a greatest common divisor counts as, for each term."""
DEGREE = 64
COEFFICIENT_BITS = 50_000
SYMBOLS = 1_024
INSTANCES = 200
"""Instances taken of one quantified hypothesis."""
