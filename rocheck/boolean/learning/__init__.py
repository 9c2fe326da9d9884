"""Learning Boolean functions from queries and from random examples."""
