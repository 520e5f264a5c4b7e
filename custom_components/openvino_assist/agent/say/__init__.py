"""Outcomes, questions and refusals as sentences. The words are in the language's data."""

from .replies import replies
from .speech import Speech
from .voice import Voice

__all__ = ["Speech", "Voice", "replies"]
