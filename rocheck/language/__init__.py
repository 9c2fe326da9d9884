"""The claim language: its grammar, syntax tree, names and types."""
