"""The search for counterexamples in which many numbers must fit together.

A population of small cases is evaluated at once in floating point, and bred toward failing. A case
that seems to fail is rounded to fractions and confirmed like any other. Begin with `breeding.py`.
"""
