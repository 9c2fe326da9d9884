"""All that a proof trusts once its text is read: terms, rules of inference and engines."""
