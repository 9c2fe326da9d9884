"""Recomputing claims without a solver: brute force, counterexamples and their replay."""
