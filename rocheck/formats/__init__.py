"""Tables, models, circuits and fault trees as files."""
