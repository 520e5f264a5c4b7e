"""Outcomes, questions and refusals as sentences. The words are in the language's data file."""

from .sayer import Sayer
from .speech import Speech
from .voice import Voice
from .wording import Wording

__all__ = ["Sayer", "Speech", "Voice", "Wording"]
