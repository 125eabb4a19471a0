"""The DVC pipeline's parameters and stages."""
