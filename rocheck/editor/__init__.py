"""The language server, and the files that set an editor up for it."""
