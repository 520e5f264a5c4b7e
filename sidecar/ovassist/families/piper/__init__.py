"""Piper's voices, for text to speech."""
