"""What each built-in function and sort means. Every module here is loaded by the registry."""
