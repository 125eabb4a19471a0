"""One thin entry point, `run`, for each stage of dvc.yaml."""
