"""Knowledge graphs: loading them, snapshots of them, and finding their entities in posts."""
