"""The cut-off: a claim about every read-once formula, reduced to finitely many about numbers."""
