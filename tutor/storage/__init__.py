"""What is kept between runs, in SQLite. docs/data.md describes it."""
