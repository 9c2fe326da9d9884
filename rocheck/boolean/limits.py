"""The largest inputs that this package accepts."""

# Fourier analysis
MAX_TABLE_INPUTS = 28  # the spectrum of such a table takes 2 GB
MAX_TREE_DEPTH_INPUTS = 18  # inputs that matter; the search keeps a bit for each of 3^n subcubes
MAX_COEFFICIENTS = 2_000_000  # in one mapping from sets to values
MAX_ORACLE_INPUTS = 100_000
MAX_BUCKETS = 1 << 25  # enough for Goldreich-Levin on any function at thresholds from 0.002 up
MIN_THRESHOLD = 1e-5  # below it, even testing a perfect model takes millions of queries
