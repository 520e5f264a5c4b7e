"""Reads MASSIVE's `train` partition and CLINC150 from a folder. README.md gives its layout."""

import csv
import lzma
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from training.language import numerals
from training.rules import Part, Rule, rule_for
from training.utterance import Utterance, Word

_SPAN = re.compile(r"\[(\w+) : ([^\]]*)\]|([^[]+)")
_LONG_WORD = re.compile(r"[^\W\d_]{4,14}")
_DEVICE_MARKS = {"light": "light", "vacuum": "vacuum", "media": "media_player"}


@dataclass(frozen=True)
class Sentence:
    """A public sentence with its `[slot : words]`. Translations share a key."""

    source: str
    key: str
    text: str
    rule: Rule

    def utterance(self, code: str, rng: random.Random) -> Utterance:
        """Label it, with some of its names marked, and half the time with digits for numbers."""
        device = _DEVICE_MARKS.get(self.rule.traits.get("kind", ""), "switch")
        marks = {"house_place": "place", "device_type": device, "list_name": "todo"}
        parts: list[Part] = [
            (inside or outside, slot, marks.get(slot, "") if rng.random() < 0.45 else "")
            for slot, inside, outside in _SPAN.findall(self.text)
        ]
        request = self.rule.request(parts)
        if rng.random() < 0.5:
            _write_digits(request.words, code)
        return Utterance([request])


def read_public(folder: Path) -> dict[str, list[Sentence]]:
    """Return the sentences that have a rule, by language."""
    rules = {
        row["id"]: rule_for("massive", row["intent"], row["sentence"])
        for row in _rows(folder / "massive" / "en-US.tsv.xz")
        if row["partition"] == "train"
    }
    sentences = {
        path.name[:2]: [
            Sentence("massive", row["id"], row["sentence"], rule)
            for row in _rows(path)
            if row["partition"] == "train" and (rule := rules.get(row["id"])) and row["sentence"]
        ]
        for path in sorted((folder / "massive").glob("*.tsv.xz"))
    }
    sentences["en"] += [
        Sentence("clinc", row["sentence"], row["sentence"], rule)
        for row in _rows(folder / "clinc150.tsv.xz")
        if (rule := rule_for("clinc", row["intent"], row["sentence"]))
    ]
    return sentences


def vocabulary(sentences: list[Sentence]) -> list[str]:
    """Return the longer words of the sentences that are not about the home."""
    texts = (each.text for each in sentences if each.rule.weight == 1)
    return sorted(set(_LONG_WORD.findall(re.sub(r"\[\w+ :", "", " ".join(texts)))))


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def _write_digits(words: list[Word], code: str) -> None:
    digits_for = numerals(code)
    for at, word in enumerate(words):
        if (word.text,) not in digits_for:
            continue
        for length in (3, 2, 1):
            number = words[at : at + length]
            digits = digits_for.get(tuple(each.text for each in number))
            if digits and all(each.slot == word.slot for each in number):
                word.text = digits
                del words[at + 1 : at + length]
                break
