"""The paper's three-stage learner, its sources of expectations, and the check on its findings."""
