"""The language model as a source: its prompt, its calls, and keeping it warm."""

from .briefing import Briefer
from .model import Guesses, Model, NoModel
from .warmup import Warmer, async_forget

__all__ = ["Briefer", "Guesses", "Model", "NoModel", "Warmer", "async_forget"]
