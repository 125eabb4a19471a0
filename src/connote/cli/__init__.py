"""The `connote` command."""
