"""Read-once real formulas: their tree, text, normal form and exact moments."""
