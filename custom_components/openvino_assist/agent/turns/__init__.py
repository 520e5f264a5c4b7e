"""One turn, what is remembered of it, and what can be told of it ahead and afterwards."""
