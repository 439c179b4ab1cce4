"""The kinds of step, one module each: its data, how it is read, and how an answer is judged."""
