"""Result types, errors, text and tables: what every other package shares."""
