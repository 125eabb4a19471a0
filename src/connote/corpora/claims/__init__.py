"""Model-labelled claims for posts of the public corpora, keyed by a hash of the post."""
