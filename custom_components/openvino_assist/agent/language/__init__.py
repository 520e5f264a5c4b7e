"""A language is a folder of data beside this file. The code here knows none."""

from .language import Language
from .loading import load_language, read_data
from .text import PhraseTable, Token, Tokens, listed

__all__ = ["Language", "PhraseTable", "Token", "Tokens", "listed", "load_language", "read_data"]
