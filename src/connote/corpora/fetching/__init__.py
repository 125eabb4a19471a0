"""Downloading the corpora and graphs from their publishers."""
