"""One file for each corpus: its reader, its `CORPUS` and its `PUBLISHER`."""
