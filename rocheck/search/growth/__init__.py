"""The search for counterexamples that are narrow or large.

A case is built from a few settings, however large it is. These are tuned to bring the claim nearer
to failing, while the case is made ever larger. Begin with `tuning.py`.
"""
