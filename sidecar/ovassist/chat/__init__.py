"""Prompts, calls, prefixes and sessions: all of chat that needs no OpenVINO."""
