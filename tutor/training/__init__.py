"""Makes exercises and the exam, tracks what the learner knows, and picks what comes next."""
