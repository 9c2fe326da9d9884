"""Checks on the checker: mutants, a second solver, and a second algebra."""
