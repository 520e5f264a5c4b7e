"""The voice assistants that are made of an entry's entities."""
