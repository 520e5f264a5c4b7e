"""The hardware: what is there and how it is doing."""
