"""Gives the meaning of a sentence. Nothing in this package touches the home."""

from .parser import Parser
from .proposer import Proposer

__all__ = ["Parser", "Proposer"]
