"""Measuring a bundle on the test sets, through Analyzer."""
