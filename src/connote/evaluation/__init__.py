"""Metrics, significance tests, audits and reports."""
