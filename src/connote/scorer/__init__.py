"""The multi-task model: one encoder for every score and group."""
