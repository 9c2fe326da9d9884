"""Prove goals about exp, ln, roots and powers. All of it is search, which the kernel checks."""
