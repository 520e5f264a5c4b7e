"""What Home Assistant's own sentences and responses tell about a language."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from home_assistant_intents import get_intents, get_languages
from homeassistant.util import language as language_util

from .text import fold

type Beginnings = frozenset[str]

_RULE = re.compile(r"<(\w+)>")
_SLOT = re.compile(r"\{[^}]*\}")
_BEGINNING = re.compile(r"[^\W\d_]+")
_OPENED = ("cover", "valve")


@dataclass(frozen=True)
class Language:
    """Response templates, and the beginnings of words that mean something."""

    code: str  # Without a region.
    responses: Mapping[str, Mapping[str, str]]
    errors: Mapping[str, str]
    common: Beginnings
    opening: Beginnings
    closing: Beginnings
    moving: Beginnings  # All the words of commands for locks, covers and valves.
    kinds: Mapping[str, Beginnings]
    colors: Mapping[str, Beginnings]

    @property
    def is_english(self) -> bool:
        """Tell whether the words can be read without the model."""
        return self.code == "en"


@lru_cache(maxsize=4)
def load_language(code: str) -> Language:
    """Read a language from disk; one that Home Assistant lacks gets English responses."""
    variants = language_util.matches(code, get_languages())
    pack = get_intents(variants[0] if variants else "en") or {}
    english = (get_intents("en") or {})["responses"]
    rules = pack.get("expansion_rules", {})

    def words(wanted: Callable[[str, str], bool]) -> Beginnings:
        return _beginnings(" ".join(_sentences(pack, wanted)), rules)

    def only_for(domain: str) -> Beginnings:
        own = words(lambda intent, about: intent == "HassTurnOn" and about == domain)
        return own - words(lambda _, about: about not in (domain, "")) - words(_switches_by_name)

    # The rules for places are left out: the "auf" of "auf dem Balkon" opens nothing.
    verbs = {name: rule for name, rule in rules.items() if "{" not in rule}
    opening = _beginnings(" ".join(_sentences(pack, lambda *key: _opens(*key) is True)), verbs)
    closing = _beginnings(" ".join(_sentences(pack, lambda *key: _opens(*key) is False)), verbs)
    skipped = _beginnings(" ".join(pack.get("skip_words", ())), rules)
    return Language(
        code=re.split("[-_]", code.lower())[0],
        responses=english["intents"] | pack["responses"].get("intents", {}),
        errors=english["errors"] | pack["responses"].get("errors", {}),
        common=words(lambda *_: True) | skipped,
        opening=opening - closing,
        closing=closing - opening,
        moving=words(lambda *key: _opens(*key) is not None) | skipped,
        kinds={"light": only_for("light"), "fan": only_for("fan")} | _values(pack, "cover_classes"),
        colors=_values(pack, "color"),
    )


def begins(word: str, beginnings: Beginnings) -> bool:
    """Tell whether a word is one of some, or a longer form of one."""
    if is_unspaced(word):
        return any(beginning in word for beginning in beginnings if len(beginning) > 1)
    return word in beginnings or any(
        word[:size] in beginnings for size in range(max(4, len(word) - 4), len(word))
    )


def is_unspaced(word: str) -> bool:
    """Tell whether a word is in a script without spaces, and so may be a whole sentence."""
    return any("\u0e00" <= c <= "\u0eff" or "\u3040" <= c <= "\u9fff" for c in word)


def _switches_by_name(intent: str, about: str) -> bool:
    return intent == "HassTurnOn" and about == ""


def _opens(intent: str, about: str) -> bool | None:
    if intent not in ("HassTurnOn", "HassTurnOff") or about not in (*_OPENED, "lock"):
        return None
    return (intent == "HassTurnOn") == (about in _OPENED)


def _sentences(pack: Mapping[str, Any], wanted: Callable[[str, str], bool]) -> Iterator[str]:
    """Yield the sentences that are wanted for their intent and the one domain they are about."""
    for intent, group in pack.get("intents", {}).items():
        for block in group["data"]:
            about = (block.get("slots", {}) | block.get("requires_context", {})).get("domain", "")
            if isinstance(about, list):
                about = about[0] if len(about) == 1 else "cover" if "cover" in about else ""
            if wanted(intent, about):
                yield from block["sentences"]


def _beginnings(template: str, rules: Mapping[str, str]) -> Beginnings:
    texts = [template]
    seen: set[str] = set()
    for text in texts:
        for rule in set(_RULE.findall(text)) - seen:
            seen.add(rule)
            texts.append(rules.get(rule, ""))
    return frozenset(_BEGINNING.findall(fold(_SLOT.sub(" ", _RULE.sub(" ", " ".join(texts))))))


def _values(pack: Mapping[str, Any], name: str) -> dict[str, Beginnings]:
    found: dict[str, Beginnings] = {}
    for value in pack.get("lists", {}).get(name, {}).get("values", ()):
        if isinstance(value, dict):
            words = frozenset(word for word in _beginnings(value["in"], {}) if len(word) > 2)
            for out in value["out"] if isinstance(value["out"], list) else [value["out"]]:
                found[out] = found.get(out, frozenset()) | words
    return found
