"""What the networks of all models share, in training and in use."""
