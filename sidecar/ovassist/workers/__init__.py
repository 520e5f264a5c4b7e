"""The process that holds one model, and the messages that both ends share."""
