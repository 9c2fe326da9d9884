"""Proofs by induction on numbers, datatypes and finite sets, found without hints."""
