"""How far claims are checked on skeletons, and how much work that may take."""

DEEP_SIZE = 5
"""Variables to which `--deep` expands a claim that the cut-off proves. One that asks for a
cross-check gets one more than it asks for."""
BOUNDED_SIZES = range(4, 6)
"""The sizes that `bounded` may speak of. Smaller skeletons are too few to say anything."""

# A unit is about a microsecond: a product of two terms of a polynomial costs a few.
BOUNDED_WORK = 1_500_000
DEEP_WORK = 3_000_000
REQUESTED_WORK = 200_000_000
QUERY_WORK = 150_000
"""z3's own units for one comparison that the algebra leaves open."""
