"""Bundles, and the Analyzer that turns a bundle and posts into analyses."""
