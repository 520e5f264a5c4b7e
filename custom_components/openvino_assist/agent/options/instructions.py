"""Reads the agent's instructions: what stays fixed, and the nicknames and routines in it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import template

from ..home import Entity, Home
from ..language import Language

_SENTENCE_END = re.compile(r"(?<=[^\W\d]{2}[.!])\s+|(?<=[\d%]\.)\s+(?=[^\W\d])")
_ITEM = re.compile(r"\s*(?:[-*•–]|\d{1,2}[.)])\s+")
_ANY_LANGUAGE = r"(?P<name>.+?)\s*(?:=>?|:(?!\d)|->|→)(?P<meaning>.*)"
_LONGEST_LINE = 600
_LONGEST_NAME = 8  # Words.
_AROUND = " \t.;,:-*\"'“”‘’„«»"


@dataclass
class Definition:
    """A name, and what it stands for."""

    name: str
    parts: list[str] = field(default_factory=list)
    # Sentences after it, which go on with it only as long as each is a command.
    sequel: list[str] = field(default_factory=list)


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


def nicknames(home: Home, instructions: str) -> Iterator[tuple[str, Entity]]:
    """Yield the names that lines such as "The big light is the Kitchen Light" give."""
    tokens = home.language.tokens
    for each in definitions(instructions, home.language):
        sides = (each.name, each.parts[0])
        for nickname, name in (sides, sides[::-1]):
            if not home.named(tokens(nickname)):
                yield from ((nickname, entity) for entity in home.named(tokens(name)))


def with_nicknames(home: Home, instructions: str) -> Home:
    """Return a home whose entities have their nicknames."""
    names: dict[Entity, tuple[str, ...]] = {}
    for nickname, entity in nicknames(home, instructions):
        own = home.language.content(home.language.tokens(nickname))
        names[entity] = (*names.get(entity, ()), nickname[own[0].start :] if own else nickname)
    if not names:
        return home
    entities = [replace(e, names=(*e.names, *names.get(e, ()))) for e in home.entities]
    return Home(home.language, entities, home.areas, home.floors)


def definitions(instructions: str, language: Language) -> list[Definition]:
    """Return what the instructions define, each with all the lines and items that belong to it."""
    found: list[Definition] = []
    current: Definition | None = None
    for line in unicodedata.normalize("NFKC", instructions).splitlines():
        if not line.strip() and current and current.parts:
            current = None
        item = _ITEM.match(line)
        for count, text in enumerate(
            _SENTENCE_END.split(line[item.end() if item else 0 :].strip())
        ):
            rest = _after_then(text, language)
            if rest is None and (begun := _definition(text, language)):
                found.append(current := begun)
            elif current and text:
                is_bound = rest or (item and not count) or text[0].islower() or not current.parts
                parts = _parts(rest or text)
                (current.parts if is_bound and not current.sequel else current.sequel).extend(parts)
    return [definition for definition in found if definition.parts]


def _definition(text: str, language: Language) -> Definition | None:
    if len(text) > _LONGEST_LINE:
        return None
    patterns = (*language.data.get("definitions", ()), _ANY_LANGUAGE)
    matches = filter(None, (re.fullmatch(pattern, text, re.IGNORECASE) for pattern in patterns))
    # Of two readings, the one with the shorter name: "Goodnight: turn off what is on".
    match = min(matches, key=lambda match: match.end("name"), default=None)
    if match is None or len(match["name"].split()) > _LONGEST_NAME:
        return None
    return Definition(match["name"].strip(_AROUND), _parts(match["meaning"]))


def _parts(text: str) -> list[str]:
    return list(filter(None, (part.strip(_AROUND) for part in text.split(";"))))


def _after_then(text: str, language: Language) -> str | None:
    tokens = language.tokens(text[:_LONGEST_LINE])
    joint = language.words["then"].at(tokens, 0)
    return text[tokens[joint[0] - 1].end :] if joint else None
