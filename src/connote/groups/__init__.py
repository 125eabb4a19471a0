"""The target-group paper: entity weights, the hybrids and their baselines."""
