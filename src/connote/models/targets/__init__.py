"""Which groups a post is about: entity weights, the hybrids and their baselines."""
