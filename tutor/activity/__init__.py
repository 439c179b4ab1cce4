"""What the learner is doing now, with no widgets: a turn, a lesson, a match."""
