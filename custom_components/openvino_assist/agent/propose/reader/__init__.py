"""Reads the common English ways of commanding, whole or not at all. `grammar.yaml` has them."""

from ...proposal import Wish
from ...situation import Situation
from .grammar import load_grammar
from .sentence import Reading

__all__ = ["load", "read"]

_LONGEST_SENTENCE = 300


def load() -> None:
    """Read the grammar from disk, so that `read` need not."""
    load_grammar()


def read(sentence: str, situation: Situation) -> tuple[Wish, ...] | None:
    """Return what a sentence asks for, if each of its words is accounted for."""
    language = situation.language
    # A language that Home Assistant lacks has English's code, but no data file.
    if language.code != "en" or not language.has_file or len(sentence) > _LONGEST_SENTENCE:
        return None
    return Reading(sentence, situation, load_grammar()).wishes()
