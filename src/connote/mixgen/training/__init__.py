"""Gathering knowledge for MixGEN, and fitting its models."""
