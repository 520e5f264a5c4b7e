"""What the user has set for an agent."""
