"""From a post as people spell it to the words of a graph."""
