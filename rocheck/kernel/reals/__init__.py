"""Three principles about real numbers: enclosures, identities and the mean value theorem."""
