"""Connote's graph of what abusive posts claim, in Turtle."""
