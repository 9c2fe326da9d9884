"""Refuting a claim that no computation can refute, by a proof of its negation in one case."""
