"""What every package shares: results, labels, errors, settings and paths."""
