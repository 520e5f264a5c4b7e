"""The language model as a source: its prompts, its calls, and keeping it warm."""

from .briefing import Briefer
from .guesses import Guesses
from .model import Model, NoModel
from .warmup import Warmer, async_forget

__all__ = ["Briefer", "Guesses", "Model", "NoModel", "Warmer", "async_forget"]
