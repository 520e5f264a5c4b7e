"""Which models exist, and how they get onto the disk."""
