"""Workspaces, and the DVC pipeline that runs in them."""
