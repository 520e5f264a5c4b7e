"""The sidecar's client: its routes, its status and what can go wrong."""
