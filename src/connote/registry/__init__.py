"""The MLflow model registry: gates, promotion and rollback."""
