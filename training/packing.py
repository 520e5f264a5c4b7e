"""Packs utterances into a dataset."""

from array import array
from collections.abc import Hashable
from functools import cache
from typing import Any

import numpy as np

from ovassist.families.parser.encoding import BEGIN, END, Tokenizer
from training.dataset import LEVELS, UNKNOWN_TRAIT, Array, Dataset
from training.table import MARKS, table
from training.utterance import Utterance

MOST_PIECES = 220


class _Ids(dict[Any, int]):
    """Numbers things in the order in which they are first asked for."""

    def __missing__(self, key: Hashable) -> int:
        self[key] = len(self)
        return self[key]


class Packer:
    """Gathers rows."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._arrays = {name: array("I") for names in LEVELS.values() for name in names}
        self._ids = {name: _Ids() for name in ("languages", "sources", "tags", "intents")}
        self._tokens = cache(lambda word: tokenizer.encode(word).tokens[1:-1])
        self._marks = {mark: at for at, mark in enumerate(MARKS)}

    def add(self, utterance: Utterance, language: str, source: str, held: bool) -> None:
        """Add an utterance, unless it is too long."""
        arrays, ids, words = self._arrays, self._ids, utterance.words
        pieces = [self._tokens(word.text) for word in words]
        tokens = [BEGIN, *[token for piece in pieces for token in piece], END]
        if len(tokens) > MOST_PIECES:
            return
        tags = ids["tags"]
        arrays["token"].extend(tokens)
        arrays["pieces"].extend(map(len, pieces))
        arrays["mark"].extend([self._marks[word.mark] for word in words])
        arrays["tags"].extend([tags[word.slot, word.begins, word.maybe] for word in words])
        for request in utterance.requests:
            arrays["length"].append(len(request.words))
            arrays["intents"].append(ids["intents"][request.intents])
            for trait, values in table().traits.items():
                value = request.traits.get(trait)
                arrays[trait].append(UNKNOWN_TRAIT if value is None else values.index(value))
        arrays["tokens"].append(len(tokens))
        arrays["words"].append(len(words))
        arrays["requests"].append(len(utterance.requests))
        arrays["context"].append(table().contexts.index(utterance.context))
        arrays["finished"].append(utterance.finished)
        arrays["language"].append(ids["languages"][language])
        arrays["source"].append(ids["sources"][source])
        arrays["held"].append(held)

    def finish(self, pieces: list[str]) -> tuple[Dataset, Array]:
        """Return the dataset, and the base's id of each token that it uses."""
        arrays: dict[str, Array] = {name: np.asarray(ids) for name, ids in self._arrays.items()}
        used = np.flatnonzero(np.bincount(arrays["token"]))
        arrays["token"] = np.searchsorted(used, arrays["token"])
        intents = list(table().intents)
        index = {
            "labels": _labels(),
            "languages": list(self._ids["languages"]),
            "sources": list(self._ids["sources"]),
            "pieces": [pieces[token] for token in used],
            "tags": [_tags(*key) for key in self._ids["tags"]],
            "intents": [list(map(intents.index, key)) for key in self._ids["intents"]],
        }
        narrow = {name: ids.astype(np.min_scalar_type(ids.max())) for name, ids in arrays.items()}
        return Dataset(narrow, index), used


def _tags(slot: str, begins: bool, maybe: tuple[str, ...]) -> list[int]:
    """Return the tags that are right for a word, the likeliest first."""
    slots = table().slots
    tags = [2 * slots.index(slot) + (1 if begins else 2) if slot else 0]
    for other in maybe:
        tags += [2 * slots.index(other) + 1, 2 * slots.index(other) + 2] if other else [0]
    return list(dict.fromkeys(tags))


def _labels() -> dict[str, Any]:
    return {
        "version": table().version,
        "intents": list(table().intents),
        "slots": table().slots,
        "traits": table().traits,
        "contexts": table().contexts,
        "marks": MARKS,
        "intent_slots": table().intents,
    }
