"""`reports/index.html`, joined from the stages' sections."""
