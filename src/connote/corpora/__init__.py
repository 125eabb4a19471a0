"""Each publisher's layout, read into one checked table of posts."""
