"""The target-group figures, beside those that the paper published."""
