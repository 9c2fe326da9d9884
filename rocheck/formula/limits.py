"""How large a formula, and the work on it, may be."""

MAX_TEXT = 20_000_000
"""Characters in a formula, or bytes in its file."""
MAX_TOKENS = 2_000_000
"""Names, numbers and signs in a formula."""
MAX_DEPTH = 100_000
"""Brackets open at once."""
MAX_DIGITS = 100_000
"""Digits in one parameter, as written or as worked out by the reader."""
MAX_EXPONENT = 1_000
"""The size of the exponent in a number such as 1e-9."""
MAX_ENUMERATED_VARIABLES = 12
"""The largest n for which all skeletons are listed."""
MAX_EXACT_DISTANCE_VARIABLES = 14
"""Up to this many variables the L1 distance is a sum over all points, and beyond it an estimate."""
MAX_TERMS = 1_000_000
"""Terms in a formula's polynomial."""
MAX_SYMBOLS = 1_000
"""Variables, their means and symbolic parameters in one polynomial ring."""
MAX_ROWS = 10**10
"""Rows in one sample."""
MAX_SHOWN_TERMS = 64
"""Terms in a polynomial that `check` shows."""
MAX_SYMBOLIC_VARIABLES = 8
"""Variables in a formula whose moments `check` shows as polynomials."""
MAX_EXACT_DIGITS = 100_000_000
"""Digits in all the C_i, or all the T_ij, that `check` lists as fractions."""
MAX_EXACT_WORK = 4 * 10**11
"""Fractions that `check` works out, times the square of their digits."""
MAX_QUOTIENT_VARIABLES = 200
"""Variables among which `check` lists every E_ij."""
MAX_IDENTITY_VARIABLES = 1_000
"""Past this many, `check` evaluates the identities on the upper part of the formula."""
MAX_PAIRED_VARIABLES = 2_000
"""Variables among which `check` lists every T_ij."""
