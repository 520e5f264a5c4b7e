"""What Home Assistant's own sentences tell about a language that has no folder of its own."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_expression

from .text import fold, is_unspaced, listed

type Pack = Mapping[str, Any]
type Block = Mapping[str, Any]

_RULE = re.compile(r"<(\w+)>")
_SLOT = re.compile(r"\{[^}]*\}")
_WORD = re.compile(r"[^\W\d_]+")
_ANSWER = r"\s*-?%\}\s*([^\W\d_]+)"
_YES = re.compile(rf"if query\.matched:?{_ANSWER}")
_NO = re.compile(rf"else:?{_ANSWER}")
_KINDS = ("light", "fan", "lock")
_WAYS_IN = ("door", "gate", "garage")
_MEDIA = ("HassMedia", "HassSetVolume")


def tables(pack: Pack, neutral: Mapping[str, Any]) -> dict[str, Any]:
    """Return the tables of a data file, on top of those that suit any language."""
    answers = pack["responses"].get("intents", {}).get("HassGetState", {})
    source = " ".join(answers.get(key, "") for key in ("one_yesno", "any"))
    yes = next(iter(_YES.findall(source)), "")
    no = next((word for word in _NO.findall(source) if word != yes), "")
    kinds = {
        domain: _only(pack, lambda _, block, d=domain: _domain(block) == d)  # type: ignore[misc]
        for domain in _KINDS
    }
    kinds |= {f"cover.{key}": words for key, words in _list(pack, "cover_classes")}
    kinds["media_player"] = "|" + _only(pack, lambda intent, _: intent.startswith(_MEDIA))
    every = words_of(pack, lambda _, block: _slots(block) == "domain_all")
    every -= words_of(pack, lambda _, block: _slots(block) == "name_only")
    named = set(listed(*(words.lstrip("|") for words in kinds.values())))
    words = {
        "all": _joined(words_of(pack, rule="all") & every),
        "fillers": _joined(words_of(pack) - named),
        "openings": ",".join(w for key, w in _list(pack, "cover_classes") if key in _WAYS_IN),
    }
    answers = {"agree": yes, "call_off": no}
    return {
        **neutral,
        "words": neutral["words"] | words,
        "kinds": kinds,
        "templates": {
            name: [*rows, *filter(None, [answers[name].lower()])]
            for name, rows in neutral["templates"].items()
        },
        "phrases": neutral["phrases"]
        | ({"yes": f"{yes}. {{answer}}", "no": f"{no}. {{answer}}"} if yes and no else {}),
    }


def words_of(
    pack: Pack, wanted: Callable[[str, Block], bool] = lambda *_: True, *, rule: str = ""
) -> frozenset[str]:
    """Return the words, and the parts of words, in some of the sentences or in one rule."""
    rules = pack.get("expansion_rules", {})
    texts = [
        sentence
        for intent, group in pack.get("intents", {}).items()
        for block in group["data"]
        if not rule and wanted(intent, block)
        for sentence in block["sentences"]
    ] or [rules.get(rule, "")]
    seen: set[str] = set()
    for text in texts:
        for name in set(_RULE.findall(text)) - seen:
            seen.add(name)
            texts.append(rules.get(name, ""))
    return frozenset(_WORD.findall(fold(_SLOT.sub(" ", _RULE.sub(" ", " ".join(texts))))))


def _only(pack: Pack, wanted: Callable[[str, Block], bool]) -> str:
    """Return the words that some sentences have, and no command for another kind of thing."""
    others = words_of(
        pack,
        lambda intent, block: (
            not wanted(intent, block)
            and intent in ("HassTurnOn", "HassTurnOff", "HassStartTimer")
            and (_domain(block) != "" or "Timer" in intent)
        ),
    )
    places = (words_of(pack, rule=rule) for rule in ("all", "here", "home", "area", "floor", "in"))
    own = words_of(pack, lambda intent, block: intent != "HassGetState" and wanted(intent, block))
    return _joined(filter(_is_whole, own.difference(others, *places)))


def _domain(block: Block) -> str:
    domain = (block.get("slots", {}) | block.get("requires_context", {})).get("domain", "")
    return str(domain if isinstance(domain, str) else domain[0] if len(domain) == 1 else "")


def _slots(block: Block) -> str:
    return str(block.get("metadata", {}).get("slot_combination"))


def _list(pack: Pack, name: str) -> Iterable[tuple[str, str]]:
    found: dict[str, set[str]] = {}
    for value in pack.get("lists", {}).get(name, {}).get("values", ()):
        if isinstance(value, dict):
            # Spelt out too, as "garage(dør|port)" is two compounds.
            spelt = sample_expression(parse_sentence(_RULE.sub("", value["in"])).expression)
            words = set(filter(_is_whole, _WORD.findall(fold(" ".join((value["in"], *spelt))))))
            for out in value["out"] if isinstance(value["out"], list) else [value["out"]]:
                found.setdefault(out, set()).update(words)
    return [(key, _joined(words)) for key, words in found.items()]


def _joined(words: Iterable[str]) -> str:
    return ",".join(sorted(words))


def _is_whole(word: str) -> bool:
    """Tell a word from an ending that a template has in brackets."""
    return len(word) > 2 or is_unspaced(word)
