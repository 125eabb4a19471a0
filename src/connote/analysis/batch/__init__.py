"""Streaming files of posts through an Analyzer, on one machine or on Ray."""
