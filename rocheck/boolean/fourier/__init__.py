"""Spectra, restrictions and decision trees of Boolean functions."""
