"""Spoken commands through real Assist pipelines, timed from the last word."""
