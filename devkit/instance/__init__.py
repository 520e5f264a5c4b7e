"""Home Assistant as a process of its own, and the ways to talk to it from outside."""
