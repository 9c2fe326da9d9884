"""The search of the library for lemmas that have the shape of a goal."""
