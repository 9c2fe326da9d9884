"""How large a claim or a spec may be."""

SPEC_BYTES = 5_000_000
CLAIM_CHARACTERS = 20_000
NESTING = 100
"""Levels of one expression. A sum or product of many terms is one level."""
DEFINITION_NESTING = 400
"""Levels of one expression with every definition in it written out."""
TERM_SIZE = 100_000
"""Parts of one expression, where the middle of `a < b < c` counts twice."""
HYPOTHESES = 500
STEPS = 500
"""Of one block of hints."""
RECURSION = 10_000
DIGITS = 1_000
USUAL_CROSS_CHECK = 6
LARGEST_CROSS_CHECK = 7
"""Variables of the skeletons that `crosscheck` expands."""
FORMAT_VERSION = 1
TRIAL_SIZE = 1_000
"""Members of a sort whose size a `try` gives."""
