"""The `rummy-tutor` command. docs/commands.md is its reference."""
