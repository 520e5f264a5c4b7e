"""Phrases that stand for commands: those in the instructions, and those that were taught."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import lru_cache

from ..intents import INTENTS
from ..language import Language
from ..meaning import SURE, Meaning, Source
from ..options.instructions import Definition, definitions
from ..read import Utterance
from ..situation import Situation
from ..stored.notes import NOTES

type Reader = Callable[[str], Awaitable[Meaning | None]]

# Beside talk, these ask for nothing that a routine can do.
_NO_COMMANDS = ("also", "instead", "teach", "too_long")


@dataclass(frozen=True)
class Routine:
    """The commands of a definition as they were read, and those that were not understood."""

    understood: tuple[tuple[str, Meaning], ...]
    failed: tuple[str, ...]

    @property
    def meaning(self) -> Meaning:
        """Return all of it, or nothing: a routine never runs in part."""
        meanings = [] if self.failed else [meaning for _, meaning in self.understood]
        return Meaning(
            max((m.source for m in meanings), key=list(Source).index, default=Source.SENTENCES),
            tuple(request for meaning in meanings for request in meaning.requests),
            min((meaning.confidence for meaning in meanings), default=1),
            tuple(mention for meaning in meanings for mention in meaning.unused),
        )


def invoked(utterance: Utterance, situation: Situation) -> Definition | None:
    """Return the definition whose name a sentence is. A line of the instructions goes first."""
    language, settings = situation.language, situation.settings
    if not settings.has_home:
        return None
    taught = situation.hass.data[NOTES].phrases.items if settings.has_notes else ()
    own = (Definition(name, [command]) for name, command in taught)
    said = _spelling(utterance.text, language)
    known = (*_definitions(settings.instructions, language), *own)
    return next((each for each in known if _spelling(each.name, language) == said), None)


async def read_routine(definition: Definition, read: Reader) -> Routine:
    """Return what the parts of a definition come to."""
    understood, failed = [], []
    for part in definition.parts:
        if (meaning := await read(part)) and is_a_command(meaning):
            understood.append((part, meaning))
        else:
            failed.append(part)
    for part in definition.sequel if understood else ():
        if not (meaning := await read(part)) or not is_a_command(meaning):
            break
        understood.append((part, meaning))
    return Routine(tuple(understood), tuple(failed))


def is_a_command(meaning: Meaning) -> bool:
    """Tell whether each request of a reading is sure to be one that can be carried out."""
    rows = [INTENTS.get(request.intent) for request in meaning.requests]
    are_commands = all(row and row.topic != "talk" and row.name not in _NO_COMMANDS for row in rows)
    return bool(rows) and are_commands and meaning.confidence >= SURE


_definitions = lru_cache(maxsize=8)(definitions)


@lru_cache(maxsize=1024)
def _spelling(text: str, language: Language) -> str:
    """Return a phrase as it sounds, without the courtesies around it."""
    words = "".join(token.word for token in language.tokens(text) if token.word.isalnum())
    for courtesy in ("".join(t.word for t in language.tokens(c)) for c in language.courtesies):
        words = words.removeprefix(courtesy).removesuffix(courtesy) or words
    return words
