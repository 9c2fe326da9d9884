"""How large a formula, and the work on it, may be."""

MAX_TEXT = 20_000_000
"""Characters in a formula, or bytes in its file."""
MAX_TOKENS = 4_000_000
"""Names, numbers and signs in a formula. Depth has no limit of its own."""
MAX_DIGITS = 100_000
"""Digits in one parameter, as written or as worked out by the reader."""
MAX_EXPONENT = 1_000
"""The size of the exponent in a number such as 1e-9."""
MAX_ENUMERATED_VARIABLES = 12
"""The largest n for which all skeletons are listed."""
