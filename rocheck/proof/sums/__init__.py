"""Proofs about sums, means, counts and products, found without hints."""
