"""Reads a language from its data file, or else from Home Assistant's sentences."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import yaml
from home_assistant_intents import get_intents, get_languages
from homeassistant.util import language as language_util

from . import borrowed
from .language import KindWords, Language
from .numbers import spellings
from .text import PhraseTable, fold

# Models write some English in every language, and people name some of their devices in it.
MODEL_LANGUAGE = "en"

_FOLDER = Path(__file__).parent
_SHARED_LISTS = ("all", "everything", "pronouns", "openings", "shopping", "timer", "time", "date")


@lru_cache(maxsize=6)
def load_language(code: str) -> Language:
    """Return a language. This reads from disk."""
    base = re.split("[-_]", code.lower())[0]
    variant = next(iter(language_util.matches(code, get_languages())), MODEL_LANGUAGE)
    pack, common = get_intents(variant) or {}, _read(MODEL_LANGUAGE)
    has_file = base.isalpha() and base != "other" and (_FOLDER / f"{base}.yaml").is_file()
    data = _read(base) if has_file else borrowed.tables(pack, _read("other"))
    lists = {name: listed(text) for name, text in data["words"].items()}
    lists["courtesies"] = (*lists.get("courtesies", ()), *(() if has_file else lists["requests"]))
    for name in _SHARED_LISTS:
        lists[name] = (*lists.get(name, ()), *listed(common["words"][name]))
    words = {name: PhraseTable((text, text) for text in texts) for name, texts in lists.items()}
    responses = [(get_intents(MODEL_LANGUAGE) or {})["responses"], pack["responses"]]

    def table[T](name: str, meaning: Callable[[str], T], *, shared: bool = False) -> PhraseTable[T]:
        rows = chain(_rows(common[name] if shared else {}), _rows(data.get(name, {})))
        return PhraseTable((text, meaning(key)) for text, key in rows)

    numbers = ((text, float(key)) for text, key in _rows(data.get("numbers", {})))
    return Language(
        code=variant,
        has_file=has_file,
        data={key: common[key] for key in ("examples", "prompt")} | data,
        words=defaultdict(PhraseTable, words),
        numbers=PhraseTable(chain(spellings(base), numbers)),
        fractions=table("fractions", float),
        levels=table("levels", float),
        durations=table("durations", float, shared=True),
        whites=table("whites", float, shared=True),
        units=table("units", str, shared=True),
        colors=table("colors", str, shared=True),
        states=table("states", str),
        days=table("days", str),
        kinds={key: _kind(key, common, data) for key in {*common["kinds"], *data["kinds"]}},
        synonyms=tuple(map(listed, data.get("synonyms", ()))),
        implied=tuple((listed(a), listed(b)) for a, b in data.get("implied", {}).items()),
        endings=tuple(sorted(map(fold, listed(data["endings"])), key=len, reverse=True)),
        plural_endings=listed(data.get("plural_endings", "")),
        command_words=borrowed.words_of(pack),
        responses=responses[0]["intents"] | responses[1].get("intents", {}),
        errors=responses[0]["errors"] | responses[1].get("errors", {}),
    )


def listed(text: str) -> tuple[str, ...]:
    """Return the entries of a list in a data file."""
    return tuple(filter(None, map(str.strip, text.split(","))))


@cache
def _read(name: str) -> dict[str, Any]:
    # The base loader leaves "on" and "no" as words.
    text = (_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.load(text, yaml.BaseLoader)
    return data


def _rows(table: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    return ((text, key) for key, texts in table.items() for text in listed(texts))


def _kind(key: str, common: Mapping[str, Any], data: Mapping[str, Any]) -> KindWords:
    own, shared = data["kinds"].get(key, {}), common["kinds"].get(key, {})
    return KindWords(
        called=listed(f"{own.get('called', '')},{shared.get('called', '')}"),
        related=listed(f"{own.get('related', '')},{shared.get('related', '')}"),
        cues=listed(own.get("cues", "")),
    )
