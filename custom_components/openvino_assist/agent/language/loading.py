"""Reads a language from its folder, or else from Home Assistant's sentences."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml
from home_assistant_intents import get_intents, get_languages
from homeassistant.util import language as language_util

from . import borrowed
from .language import Data, Language
from .values import ValueReader

_FOLDER = Path(__file__).with_name("data")
_VALUES = "values.yaml"


@lru_cache(maxsize=6)
def load_language(code: str) -> Language:
    """Return a language, with English for what it lacks. This reads from disk."""
    base = re.split("[-_]", code.lower())[0]
    variant = next(iter(language_util.matches(code, get_languages())), "en")
    pack = (get_intents(variant) or {}) | {"language": variant}
    has_file = base.isalpha() and (_FOLDER / base).is_dir()
    data = _words(base) if has_file else borrowed.tables(pack, read_data(_FOLDER / "other.yaml"))
    own = read_data(_FOLDER / base / _VALUES) if has_file else None
    values = ValueReader(base, own, read_data(_FOLDER / "en" / _VALUES))
    return Language(values, data, _words("en"), pack, has_file=has_file)


@cache
def read_data(file: Path) -> Data:
    """Return what a data file holds. The base loader leaves "on" and "no" as words."""
    data: Data = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return data


def _words(base: str) -> Data:
    """Return a language's words for things, and its replies."""
    return {
        **read_data(_FOLDER / base / "things.yaml"),
        **read_data(_FOLDER / base / "replies.yaml"),
    }
