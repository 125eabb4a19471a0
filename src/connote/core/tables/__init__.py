"""Reading and writing the tables that users bring."""
