"""What the training of all models shares: the loop, calibration, Optuna and MLflow."""
