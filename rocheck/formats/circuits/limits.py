"""The largest circuit files that are read."""

MAX_FILE_BYTES = 32_000_000
MAX_SIGNALS = 1_000_000  # inputs, gates and outputs together, once subcircuits are expanded
MAX_EXPANDED_CELLS = 20_000_000  # characters in the covers of a BLIF file's expanded subcircuits
MAX_MODEL_DEPTH = 200  # BLIF subcircuits, or Open-PSA components, one inside another
MAX_XML_ELEMENTS = 1_000_000
MAX_VOTING_STEPS = 5_000_000  # the sum of k * (n - k + 1) over all k-out-of-n gates
MAX_COMMON_CAUSES = 100_000  # events that common-cause groups make: up to 2^n - 1 for n members
