"""Each kind of source, read into entities."""
