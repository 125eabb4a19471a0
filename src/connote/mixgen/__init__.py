"""The MixGEN paper: models that generate the stereotype that a post implies."""
