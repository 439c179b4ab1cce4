"""The learner's go at a step: one module for each kind."""
