"""Reads the common English ways of commanding, whole or not at all. `grammar.yaml` has them."""

from .grammar import load_grammar as load
from .sentence import read

__all__ = ["load", "read"]
