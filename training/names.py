"""The names of a home: the marks that the agent puts on them, and the odd ones that people give."""

import random
from collections.abc import Sequence
from functools import cache

import yaml

from training.table import ROOT, table
from training.utterance import Word

# The marks that a thing of each kind may bear, the commonest first.
MARKS_OF = {
    "room": ("place",),
    "person": ("person",),
    "light": ("light", "light", "light", "light", "switch"),
    "switch": ("switch",),
    "fan": ("fan", "fan", "fan", "switch"),
    "blind": ("cover",),
    "door": ("cover", "lock", "sensor"),
    "window": ("cover", "sensor"),
    "valve": ("valve", "valve", "switch"),
    "lock": ("lock",),
    "climate": ("climate", "climate", "climate", "switch"),
    "humidifier": ("humidifier", "humidifier", "switch"),
    "media": ("media_player",),
    "tv": ("media_player", "media_player", "media_player", "switch"),
    "vacuum": ("vacuum",),
    "mower": ("lawn_mower",),
    "scene": ("scene",),
    "panel": ("alarm_control_panel",),
    "coffee": ("switch", "switch", "other"),
    "washer": ("sensor", "switch", "other"),
    "dryer": ("sensor", "switch", "other"),
    "dishwasher": ("sensor", "switch", "other"),
    "car": ("sensor", "switch", "other"),
    "temperature": ("sensor",),
    "humidity": ("sensor",),
    "battery": ("sensor",),
    "power": ("sensor",),
    "sensor": ("sensor",),
    "device": ("switch", "other", "sensor"),
    "list": ("todo",),
    "calendar": ("calendar",),
}

_ODD: dict[str, list[str]] = {
    sort: names.split(", ")
    for sort, names in yaml.safe_load((ROOT / "odd_names.yaml").read_text("utf-8")).items()
}


@cache
def kind_of_list(name: str) -> str:
    """Return the kind of thing that a list names, "room" for places, or ""."""
    kind = name.partition("_")[0]
    if kind and kind in table().traits["kind"]:
        return kind
    return "room" if "room" in name else ""


def odd_name(rng: random.Random, vocabulary: Sequence[str]) -> str:
    """Return a brand, a pet name, any word or an invented one, at times with a model."""
    syllables = [rng.choice(_ODD[part]) for part in ("onsets", "rhymes") * rng.randint(1, 3)]
    sorts = (_ODD["brands"], _ODD["pets"], ["".join(syllables)], vocabulary or _ODD["pets"])
    name = rng.choice(rng.choice(sorts))
    return f"{name} {rng.choice(_ODD['models'])}" if rng.random() < 0.25 else name


class Names:
    """The names that a language's lists have given so far."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._by_mark: dict[str, list[str]] = {}
        self._kinds: dict[str, str] = {}

    def note(self, words: Sequence[Word], kind: str) -> None:
        """Keep a name."""
        name = " ".join(word.text for word in words).lower()
        if name not in self._kinds:
            self._kinds[name] = kind
            self._by_mark.setdefault(MARKS_OF[kind][0], []).append(name)

    def any_with(self, mark: str) -> str:
        """Return a name that may bear this mark."""
        known = self._by_mark.get(mark)
        return self._rng.choice(known) if known else odd_name(self._rng, ())

    def mark_by_chance(self, words: Sequence[Word]) -> None:
        """Mark words that happen to spell a name, whatever the sentence, and at times any word."""
        rng = self._rng
        if rng.random() < 0.3:
            for word in words:
                if not word.mark and (kind := self._kinds.get(word.text.lower())):
                    word.mark = rng.choice(MARKS_OF[kind])
        if rng.random() < 0.06:
            word = rng.choice(words)
            if not word.mark and len(word.text) > 2:
                word.mark = rng.choice(MARKS_OF[rng.choice(list(MARKS_OF))])
