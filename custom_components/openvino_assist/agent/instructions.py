"""Reads the agent's instructions: what stays fixed, and the nicknames and routines in it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import template

from .home import Entity, Home
from .language import Language

_SENTENCE_END = re.compile(r"\n|(?<=[^\W\d]{3}[.;])\s+")
_LONGEST_DEFINITION = 300
_AROUND = " \t.;,-*\"'“”„«»"


def split_instructions(hass: HomeAssistant, source: str) -> tuple[str, str]:
    """Return the plain lines of the instructions, and those that are a template."""
    fixed, changing, block = [], [], ""
    for line in source.splitlines(keepends=True):
        block += line
        if not template.is_template_string(block):
            fixed.append(block)
        else:
            try:
                template.Template(block, hass).ensure_valid()
            except TemplateError:
                continue  # The block goes on in the next line.
            changing.append(block)
        block = ""
    return "".join(fixed), "".join(changing) + block


def with_nicknames(home: Home, instructions: str) -> Home:
    """Return a home in which "The big light is the Kitchen Light" has given a name."""
    nicknames: dict[Entity, tuple[str, ...]] = {}
    for sides in definitions(instructions, home.language):
        for nickname, name in (sides, sides[::-1]):
            if not home.named(home.language.tokens(nickname)):
                for entity in home.named(home.language.tokens(name)):
                    nicknames[entity] = (*nicknames.get(entity, ()), nickname)
    if not nicknames:
        return home
    entities = [replace(e, names=(*e.names, *nicknames.get(e, ()))) for e in home.entities]
    return Home(home.language, entities, home.areas, home.floors)


def definitions(instructions: str, language: Language) -> Iterator[tuple[str, str]]:
    """Yield the two sides of each line that defines something."""
    patterns = (*language.data.get("definitions", ()), r"(?P<name>.+?)\s*[=:]\s*(?P<meaning>.+)")
    for line in _SENTENCE_END.split(instructions):
        if len(line) <= _LONGEST_DEFINITION:
            matches = (re.fullmatch(p, line.strip(), re.IGNORECASE) for p in patterns)
            if match := next(filter(None, matches), None):
                yield match["name"].strip(_AROUND), match["meaning"].strip(_AROUND)
