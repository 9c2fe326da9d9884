"""How large a formula the practical learner builds."""

MOST_TESTS = 100
