"""ConceptNet and Numberbatch: a snapshot of both, and the triples that bear on a post."""
