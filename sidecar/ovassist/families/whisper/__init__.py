"""Whisper, for speech to text."""
