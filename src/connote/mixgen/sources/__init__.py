"""The ways in which knowledge reaches BART, one file for each."""
