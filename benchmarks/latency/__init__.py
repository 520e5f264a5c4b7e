"""Whole turns in Home Assistant, timed."""
