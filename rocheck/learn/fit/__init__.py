"""The practical learner, which fits a read-once formula to thousands of rows."""
