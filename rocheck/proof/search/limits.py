"""How much work a search may do. A unit is about one term evaluated once."""

QUICK = 40_000
USUAL = 250_000
THOROUGH = 2_500_000
GIVEN_CASE = 10_000_000
"""For the cases that a spec or a solver spells out, which may be large."""
REPLAY = 100_000_000
SHRINKING = 600_000

LARGEST_FORMULA = 10
"""Variables in a formula that the search makes up."""
LISTED_VALUES = 70_000
"""The most values of one sort that a quantifier or a sum runs through."""
EXACT_BITS = 2_000_000
"""A larger power is enclosed in a ball, and a larger product is given up."""
BALL_BITS = 256
COUNTEREXAMPLE_BYTES = 50_000_000
