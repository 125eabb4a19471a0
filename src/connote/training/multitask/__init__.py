"""Fitting the multi-task scorer, and distilling it into the compact model."""
