"""Measuring a model on a user's labelled file, and auditing that file's labels."""
