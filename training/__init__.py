"""Builds the parser's data from its corpus, and trains its weights."""
