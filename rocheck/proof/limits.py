"""How much work a proof may take. Budgets count work, so that every machine agrees."""

AUTOMATIC_FACTS = 120
UNFOLDING_ROUNDS = 12
SPECIALIST_DEPTH = 6
"""How often a goal may be passed from one specialist to another."""
SPECIALIST_EFFORT = 5_000_000
"""z3's units for all that the specialists ask about one goal."""
QUERY_EFFORT = 8_000
"""What any query costs, in z3's units, before the solver starts on it."""
RECHECK_WORK, RECHECK_SECONDS = 2_000_000, 2.0
WRITTEN_OUT_TERMS = 2_000
"""The longest sum or product that is written out term by term."""
FIRST_WORK = 30_000
"""z3's units for a first try at an obligation by each method."""
MUTANT_WORK = 150_000
"""Nearly every true step needs less, and a false one uses up whatever it gets."""
SOLVER_OVERRUNS = 2
"""Queries of one claim that may run until they are killed."""
SOLVER_GRACE = 1.5
"""Seconds for which a query may overrun its budget, in a user's claim with no hints."""
