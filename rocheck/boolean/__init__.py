"""Boolean circuits, their spectra, and the learners that work from them."""
