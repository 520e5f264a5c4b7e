"""Sums, conversions, dates and spelling. No figure passes through a model."""
