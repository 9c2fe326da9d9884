"""Rules with ramps and weak inputs, for tables on which many small trends add up."""
