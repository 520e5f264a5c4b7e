"""Sound and transcripts, as both the services and the engines handle them."""
