"""The kernel, the engines that feed it, and the search for counterexamples."""
