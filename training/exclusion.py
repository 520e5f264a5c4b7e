"""Keeps the benchmarks' sentences out of the data, without ever showing one."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from training.utterance import Utterance


class Exclusion:
    """The sentences of all YAML cases in and below some folders."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._sentences = {
            _normalised(sentence)
            for folder in folders
            for path in folder.rglob("*.y*ml")
            for sentence in _sentences(_load(path), False)
        }

    def __len__(self) -> int:
        return len(self._sentences)

    def __contains__(self, utterance: Utterance) -> bool:
        return _normalised("".join([word.text for word in utterance.words])) in self._sentences


def _load(path: Path) -> object:
    try:
        return yaml.load(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    except yaml.YAMLError:
        raise ValueError(f"{path} is not YAML, so its sentences cannot be kept out") from None


def _sentences(node: object, is_said: bool) -> Iterator[str]:
    """Yield every text below a key `sentences` or `say`, whatever the shape of its turns."""
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _sentences(value, is_said or key in ("sentences", "say"))
    elif isinstance(node, list):
        for value in node:
            yield from _sentences(value, is_said)
    elif is_said and isinstance(node, str):
        yield node
        yield from node.splitlines()


def _normalised(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
