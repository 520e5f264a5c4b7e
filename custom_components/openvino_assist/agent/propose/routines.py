"""Finds the commands that a phrase stands for."""

from ..instructions import definitions
from ..read import Utterance
from ..situation import Situation


def routine(utterance: Utterance, situation: Situation) -> tuple[str, ...]:
    """Return what a sentence stands for by a line such as "Goodnight means ...", if anything."""
    home = situation.home

    def spelling(text: str) -> str:
        return "".join(token.word for token in home.language.content(home.language.tokens(text)))

    for name, meaning in definitions(situation.settings.instructions, home.language):
        if spelling(name) == spelling(utterance.text) and not home.named(utterance.tokens):
            return (meaning,)
    return ()
