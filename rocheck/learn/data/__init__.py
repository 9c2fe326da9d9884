"""Columns, their tests, and labelled rows."""
