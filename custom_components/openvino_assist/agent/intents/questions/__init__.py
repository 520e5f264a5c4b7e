"""Questions about the home. Every answer comes from a state, a record or a service's response."""
