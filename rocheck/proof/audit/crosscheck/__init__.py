"""Check a claim with sympy, for all parameters, on every skeleton up to a size.

The cut-off proves claims for formulas of every size. This package shares no algebra with it, so a
fault in either shows as a disagreement.
"""
