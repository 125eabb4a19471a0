"""Each measure once, tests of significance, and the sections of the report."""
