"""From the heads' scores to requests. Training imports this too, so that the two agree."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.floating[Any]]

DROP = "drop"
"""The slot that fits every intent."""


@dataclass(frozen=True)
class Labels:
    """What the rows of the weights stand for. An empty name, always first, means none."""

    version: int
    intents: Sequence[str]
    slots: Sequence[str]
    traits: Mapping[str, Sequence[str]]
    contexts: Sequence[str]
    marks: Sequence[str]
    intent_slots: Mapping[str, Sequence[str]]
    temperature: Mapping[str, float]

    @classmethod
    def from_json(cls, text: str) -> "Labels":
        """Read the metadata `labels` of a file of weights."""
        fields = json.loads(text)
        return cls(**{name: fields[name] for name in cls.__annotations__})


def decode(
    text: str,
    words: Sequence[tuple[int, int]],
    scores: Mapping[str, Scores],
    finished: float,
    labels: Labels,
) -> dict[str, Any]:
    """Return the reply of `/api/parse`.

    `scores` has the logits of the heads `start`, `tag`, `intent` and of each trait, with a row for
    each word; `finished` is that head's logit. The heads are linear, so the mean of a request's
    rows is what they give for the mean of its vectors.
    """
    if not any(map(str.isalnum, text)):
        return {"version": labels.version, "confidence": 0.0, "finished": 0.0, "requests": []}
    starts = scores["start"].reshape(-1)[1:]
    firsts = [0, *(int(index) + 1 for index in np.flatnonzero(starts > 0))]
    requests = [
        _request(words[first:stop], {head: scores[head][first:stop] for head in scores}, labels)
        for first, stop in zip(firsts, [*firsts[1:], len(words)], strict=True)
    ]
    certainties = [request["confidence"] for request in requests]
    certainties += [_sigmoid(abs(logit)) for logit in starts]
    return {
        "version": labels.version,
        "confidence": min(certainties),
        "finished": _sigmoid(finished),
        "requests": requests,
    }


def _request(
    words: Sequence[tuple[int, int]], scores: Mapping[str, Scores], labels: Labels
) -> dict[str, Any]:
    logits = scores["intent"].mean(axis=0) / labels.temperature["intent"]
    intent = labels.intents[logits.argmax()]
    traits = {
        trait: values[scores[trait].mean(axis=0).argmax()]
        for trait, values in labels.traits.items()
    }
    fitting = {*labels.intent_slots.get(intent, ()), DROP}
    tags = best_tags(scores["tag"], [slot in fitting for slot in labels.slots])
    return {
        "intent": intent,
        "confidence": float(1 / np.exp(logits - logits.max()).sum()),
        "start": words[0][0],
        "end": words[-1][1],
        "traits": {trait: value for trait, value in traits.items() if value},
        "spans": [
            {"slot": labels.slots[slot], "start": words[first][0], "end": words[last][1]}
            for slot, first, last in _runs(tags)
        ],
    }


def best_tags(logits: Scores, allowed: Sequence[bool]) -> list[int]:
    """Return the likeliest tags of the allowed slots, with "inside" only after its own slot.

    Tag 0 is outside; `1 + 2i` begins slot `i`, and `2 + 2i` is inside it.
    """
    count = logits.shape[1]
    inside = np.arange(2, count, 2)
    steps = np.zeros((count, count))  # To the row's tag, from the column's.
    steps[inside] = -np.inf
    steps[inside, inside] = steps[inside, inside - 1] = 0
    steps[1:][~np.repeat(allowed, 2)] = -np.inf
    totals, origins = steps[:, 0] + logits[0], []
    for row in logits[1:]:
        ways = steps + totals
        origins.append(ways.argmax(axis=1))
        totals = ways.max(axis=1) + row
    tags = [int(totals.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]


def _runs(tags: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Yield each span's slot, with its first and its last word."""
    for first, tag in enumerate(tags):
        if tag % 2:
            last = first
            while last + 1 < len(tags) and tags[last + 1] == tag + 1:
                last += 1
            yield tag // 2, first, last


def _sigmoid(logit: float) -> float:
    return float(1 + np.tanh(logit / 2)) / 2
