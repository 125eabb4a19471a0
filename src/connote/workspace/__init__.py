"""Making a workspace in which `dvc repro` runs."""
