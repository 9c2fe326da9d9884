"""How far a fitted formula can be trusted."""
