"""The parts of the search for heavy Fourier coefficients by queries."""
