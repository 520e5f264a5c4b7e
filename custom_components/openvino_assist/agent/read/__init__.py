"""Reads text, once. What leaves this package is typed, and no later step reads the sentence."""

from .phrases import read_phrase
from .slots import Slot, read_request
from .utterance import Utterance, read_utterance

__all__ = ["Slot", "Utterance", "read_phrase", "read_request", "read_utterance"]
