"""Proofs about the moments of every read-once formula, through the cut-off."""
