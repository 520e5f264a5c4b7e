"""A language is a data file beside this one. The code here knows none."""

from .language import Language
from .loading import load_language
from .text import PhraseTable, Token, Tokens, listed

__all__ = ["Language", "PhraseTable", "Token", "Tokens", "listed", "load_language"]
