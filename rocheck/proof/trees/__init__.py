"""Proofs about all the variables or nodes of f, found without hints. They need no trust."""
