"""What each model computes, and how it is saved and loaded."""
