"""The tables of the MixGEN paper, and the controls that it lacks."""
