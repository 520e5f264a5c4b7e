"""Reads a language from its folder, or else from Home Assistant's sentences."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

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
    has_file = base.isalpha() and base != "other" and (_FOLDER / base).is_dir()
    data = _merged(base) if has_file else borrowed.tables(pack, _merged("other"))
    own = read_data(_FOLDER / base / _VALUES) if has_file else None
    values = ValueReader(base, own, read_data(_FOLDER / "en" / _VALUES))
    return Language(values, data, _merged("en"), pack, has_file=has_file)


@cache
def read_data(file: Path) -> Data:
    """Return what a data file holds. The base loader leaves "on" and "no" as words."""
    data: Data = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return data


def _merged(base: str) -> Data:
    """Return the words for things and the replies of a language."""
    data: dict[str, Any] = {}
    for file in sorted((_FOLDER / base).glob("*.yaml")):
        for key, table in read_data(file).items() if file.name != _VALUES else ():
            data[key] = data[key] | table if key in data else table
    return data
