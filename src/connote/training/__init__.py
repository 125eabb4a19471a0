"""The training loop, tuning and tracking, and how each model is fitted."""
