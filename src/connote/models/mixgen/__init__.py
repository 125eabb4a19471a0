"""MixGEN: models that write the stereotype that a post implies."""
