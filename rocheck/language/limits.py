"""How large a claim or a spec may be."""

SPEC_BYTES = 5_000_000
CLAIM_CHARACTERS = 20_000
NESTING = 100
"""Levels of one expression. A sum or product of many terms is one level."""
DEFINITION_NESTING = 400
"""Levels of one expression with every definition in it written out."""
RECURSION = 10_000
EXPONENT = 1_000
DIGITS = 1_000
NUMBER_BITS = 12_000
"""Larger constants are left unevaluated."""
FORMAT_VERSION = 1
