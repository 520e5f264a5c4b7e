"""Reads a language from its data file, or else from Home Assistant's sentences."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml
from home_assistant_intents import get_intents, get_languages
from homeassistant.util import language as language_util

from . import borrowed
from .language import Data, Language

_FOLDER = Path(__file__).parent
# An answer in English is better than none. Other intents can do with the language's own "done".
_ANSWERS = re.compile("Get|Timer")


@lru_cache(maxsize=6)
def load_language(code: str) -> Language:
    """Return a language, with English for what it lacks. This reads from disk."""
    base = re.split("[-_]", code.lower())[0]
    variant = next(iter(language_util.matches(code, get_languages())), "en")
    pack = get_intents(variant) or {}
    has_file = base.isalpha() and base != "other" and (_FOLDER / f"{base}.yaml").is_file()
    data = read_data(_FOLDER / f"{base if has_file else 'other'}.yaml")
    data = data if has_file else borrowed.tables(pack, data)
    english, own = (get_intents("en") or {})["responses"], pack["responses"]
    answers = {name: texts for name, texts in english["intents"].items() if _ANSWERS.search(name)}
    pack["language"] = variant
    own["intents"] = answers | own.get("intents", {})
    own["errors"] = english["errors"] | own.get("errors", {})
    return Language(base, data, read_data(_FOLDER / "en.yaml"), pack, has_file=has_file)


@cache
def read_data(file: Path) -> Data:
    """Return what a data file holds. The base loader leaves "on" and "no" as words."""
    data: Data = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    return data
