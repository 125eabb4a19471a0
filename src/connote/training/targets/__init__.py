"""Fitting the target-group models, by the paper's protocol."""
