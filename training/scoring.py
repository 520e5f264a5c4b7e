"""Compares the parser's reading of a row with its labels."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from training.dataset import UNKNOWN_TRAIT, Dataset
from training.utterance import Request, Utterance, Word, as_span

MOVING = {
    *("turn_on", "turn_off", "toggle", "open", "close", "lock", "unlock", "set", "increase"),
    *("decrease", "dock", "tilt", "arm", "disarm"),
}


@dataclass(frozen=True)
class Verdict:
    """How a row was read. `fault` is the first that applies of split, intent, spans and traits."""

    wanted: Utterance
    read: Utterance
    confidence: float
    fault: str

    @property
    def confusion(self) -> str:
        """Return what was taken for what."""
        if self.fault == "split":
            return " for ".join(
                "+".join(r.intent for r in u.requests) for u in (self.read, self.wanted)
            )
        for wanted, read in zip(self.wanted.requests, self.read.requests, strict=True):
            if read.intent not in wanted.intents:
                return f"{read.intent} for {'|'.join(wanted.intents)}"
        return self.wanted.requests[0].intent

    @property
    def moves_wrongly(self) -> bool:
        """Return whether it moves a device in a way that nothing in the row asks for."""
        asked = {intent for request in self.wanted.requests for intent in request.intents}
        return any(request.intent in MOVING - asked for request in self.read.requests)


def labelled(dataset: Dataset, row: int) -> Utterance:
    """Return a row as an utterance, with each word's likeliest tag."""
    index, labels = dataset.index, dataset.index["labels"]
    pieces = [index["pieces"][token] for token in dataset.of_row(row, "tokens", "token")]
    bounds = accumulate(dataset.of_row(row, "words", "pieces"), initial=1)
    words = [Word("".join(pieces[a:b]).replace("▁", "") or "_") for a, b in pairwise(bounds)]
    for word, tags in zip(words, dataset.of_row(row, "words", "tags"), strict=True):
        if tag := index["tags"][tags][0]:
            word.slot, word.begins = labels["slots"][(tag - 1) // 2], tag % 2 == 1
    bounds = accumulate(dataset.of_row(row, "requests", "length"), initial=0)
    intents = dataset.of_row(row, "requests", "intents")
    requests = [
        Request(tuple(labels["intents"][at] for at in index["intents"][each]), words[a:b])
        for each, (a, b) in zip(intents, pairwise(bounds), strict=True)
    ]
    for trait, values in labels["traits"].items():
        for request, value in zip(requests, dataset.of_row(row, "requests", trait), strict=True):
            if value != UNKNOWN_TRAIT:
                request.traits[trait] = values[value]
    return Utterance(requests, labels["contexts"][dataset.arrays["context"][row]])


def judge(dataset: Dataset, row: int, wanted: Utterance, reply: dict[str, Any]) -> Verdict:
    """Judge a reply of the sidecar's decoder, whose ranges count words."""
    words = [Word(word.text) for word in wanted.words]
    read = Utterance([])
    for each in reply["requests"]:
        for span in each["spans"]:
            as_span(words[span["start"] : span["end"]], span["slot"])
        read.requests.append(
            Request((each["intent"],), words[each["start"] : each["end"]], each["traits"])
        )
    slots = dataset.index["labels"]["slots"]
    tags = [2 * slots.index(w.slot) + 2 - w.begins if w.slot else 0 for w in words]
    allowed = [dataset.index["tags"][each] for each in dataset.of_row(row, "words", "tags")]
    pairs = list(zip(wanted.requests, read.requests, strict=False))
    faults = {
        "split": len(wanted.requests) != len(read.requests),
        "intent": any(got.intent not in want.intents for want, got in pairs),
        "spans": any(tag not in right for tag, right in zip(tags, allowed, strict=True)),
        "traits": any(
            got.traits.get(trait, "") != value
            for want, got in pairs
            for trait, value in want.traits.items()
        ),
    }
    return Verdict(wanted, read, reply["confidence"], next(filter(faults.get, faults), ""))
