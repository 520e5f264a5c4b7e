"""HTTP routes, authentication and request schemas."""
