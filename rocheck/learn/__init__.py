"""The paper's learner and the practical one."""
