"""The largest inputs that this package accepts."""

# Fourier analysis
MAX_TABLE_INPUTS = 28  # the spectrum of such a table takes 2 GB
MAX_TREE_DEPTH_INPUTS = 18  # inputs that matter; the search keeps a bit for each of 3^n subcubes
MAX_COEFFICIENTS = 2_000_000  # in one mapping from sets to values
MAX_ORACLE_INPUTS = 100_000
MAX_BUCKETS = 1 << 25  # enough for Goldreich-Levin on any function at thresholds from 0.002 up
MIN_THRESHOLD = 1e-5  # below it, even testing a perfect model takes millions of queries

# Exact analysis of circuits. A module is a part that shares no input with the rest.
MAX_MODULE_INPUTS = 25_000  # oxidd recurses once for each, and overflows an 8 MB stack past 40,000
MAX_LIVE_NODES = 16_000_000  # held at one time while one diagram is built
MAX_DIAGRAM_NODES = 10_000_000  # in the finished diagram of one module
MAX_INFLUENCE_NODES = 500_000  # past which inputs of both signs get no influence
MAX_COUNTING_BITS = 2_000_000_000  # nodes times inputs, past which models are not counted
MAX_COUNTED_NODES = 1_000_000  # the same for nodes alone
MAX_COUNTED_INPUTS = 50_000  # the same for inputs alone: the count has a bit for each
MAX_COMPLETION_INPUTS = 6  # up to which every way to fill in don't-cares is searched
MAX_LISTED_CUT_SETS = 100_000
# Processor seconds. An operation on diagrams can take long and yet make few nodes.
MAX_MODULE_SECONDS = 60.0  # for one module's diagram, a witness, or cut sets that were asked for
MAX_EXTRA_SECONDS = 3.0  # for influences, and for cut sets that come by default
MAX_EXACT_INPUTS = 24  # past it, a circuit is studied by queries
MAX_FRACTION_VARIABLES = 1_000  # past it, the coefficients of a formula are floats
