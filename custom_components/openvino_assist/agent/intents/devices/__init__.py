"""Commands to devices. What a domain can do is one class, which reads features and attributes."""
