"""One encoder for every score and group, a term from the graph, and a small decoder."""
