"""How large a job for the paper's learner may be."""

from fractions import Fraction

MAX_VARIABLES = 300
"""Stage II looks at every triple of variables, and at paths between every two pairs."""
MAX_ROWS = 10**300
"""The size of a simulated sample, whose standard errors are floats."""
MIN_EPSILON = Fraction(1, 10**30)
"""Keeps the sample that the paper demands within MAX_ROWS."""
MAX_TRACED_VARIABLES = 16
"""A trace lists every edge between two pairs."""
MAX_SIZES = 100
"""Sample sizes in one comparison."""
MAX_DRAWN_ROWS = 10**7
MAX_DRAWN_CELLS = 10**8
"""A comparison draws a sample of up to this many rows and cells, and simulates a larger one."""
MAX_SUBSETS = 200_000
"""Sets of variables tried in search of a smallest conflict, before a minimal one has to do."""
MAX_LITERAL_VARIABLES = 12
"""The spec's own algorithm is evaluated as it is written, in up to n^9 steps."""
