"""From a post to the text that models read: cleaning, sentences and language."""
