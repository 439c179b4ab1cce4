"""The referee's questions and the score pad."""
