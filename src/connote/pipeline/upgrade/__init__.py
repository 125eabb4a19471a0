"""`connote upgrade`: bringing a workspace that 0.2.0 made up to date."""
