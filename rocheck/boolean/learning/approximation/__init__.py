"""Learning a circuit from queries alone."""
