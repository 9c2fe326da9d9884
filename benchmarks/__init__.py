"""Speed, memory and accuracy of every feature, each beside its peer or a stated baseline."""
