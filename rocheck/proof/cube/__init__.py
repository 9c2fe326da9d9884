"""Proofs about Boolean functions and their spectra, found without hints. They need no trust."""
