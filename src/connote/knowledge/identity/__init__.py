"""Connote's own ontology of the seven groups, in Turtle."""
