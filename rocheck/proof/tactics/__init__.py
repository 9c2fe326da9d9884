"""The search for proofs. It needs no trust, since the kernel checks every step."""
