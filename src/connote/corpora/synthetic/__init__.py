"""The entries of our own model-labelled corpus, one file for each kind of post."""
