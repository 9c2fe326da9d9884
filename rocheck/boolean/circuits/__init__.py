"""Circuits and fault trees: their diagrams, probabilities and read-once forms."""
