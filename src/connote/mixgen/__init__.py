"""The MixGEN paper: models that write the stereotype that a post implies."""
