"""Looking lemmas up by words or by shape. Nothing here bears on a verdict."""
