"""Speech over the Wyoming protocol. It has no token, so nothing else is offered."""
