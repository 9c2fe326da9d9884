"""How much work a search may do. A unit is about one term evaluated once."""

GLANCE = 600
QUICK = 40_000
USUAL = 250_000
THOROUGH = 2_500_000
PROBING_GROWTH = 160_000
BRIEF_GROWTH = 400_000
MIDDLE_GROWTH = 2_000_000
LONG_GROWTH = 10_000_000
"""For cases that are tuned and made ever larger."""
GIVEN_CASE = 10_000_000
"""For the cases that a spec or a solver spells out, which may be large."""
REPLAY = 100_000_000
SHRINKING = 600_000

LARGEST_FORMULA = 10
"""Variables in a formula that the search makes up."""
LISTED_VALUES = 70_000
"""The most values of one sort that a quantifier or a sum runs through."""
PLAIN_MEMBERS = 12
"""Of a sort with more members, one may stand for all that are like it."""
MOST_MEMBERS = 10**18
"""Of a generic sort."""
EXACT_BITS = 2_000_000
"""A larger power is enclosed in a ball, and a larger product is given up."""
ROUGH_BITS = 3_000
"""In a first, quick evaluation, any longer result is enclosed in a ball."""
BALL_BITS = 256
REPLAY_BALL_BITS = {"rough": BALL_BITS, "fine": 1_024, "exact": 16_384}
RECURSION_FRAMES = 500_000
"""Python's frames for the nested calls of a spec's definitions."""
STORED_EXPONENT = 100_000
"""Of a stored number such as 3e-400."""
COUNTEREXAMPLE_BYTES = 50_000_000

MOST_INPUTS = 10**9
"""Of a Boolean function with a closed form."""
LISTED_INPUTS = 100
"""Of a case in which a sum or a quantifier runs through them."""
TABLE_INPUTS = 20
"""Of one that is kept as a table."""
SMALL_INPUTS = 5
"""Of a table that is drawn at random, and of a circuit that is written out."""
DRAWN_INPUTS = 3
"""Of a case that has no such function, since its sums run over subsets many times over."""
QUERIED_INPUTS = 14
"""Of one that a learner is run on, whose result is then compared at every point."""
CIRCUIT_LEVELS = 1_000
EXACT_SERIES_BITS = 300_000
"""A closed form whose series is longer is enclosed in balls."""
