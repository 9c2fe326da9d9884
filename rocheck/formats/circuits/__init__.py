"""Circuit and fault-tree files: BENCH, BLIF, PLA, AIGER and Open-PSA."""
