"""Files of posts, in and out."""
