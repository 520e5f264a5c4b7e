"""Reads a language's files of patterns. README.md gives the syntax."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from training.table import table

_TOKEN = re.compile(r"\{[^{}]*\}|<[^<>]*>|\[\w+ |[()|\]]|[^(){}<>\[\]|]+|.")
_NUMBER = re.compile(r"(##?)(\d+)-(\d+)")


class PatternError(ValueError):
    """A line that breaks the syntax, or names what the table lacks."""


@dataclass(frozen=True)
class Choice:
    """One of several wordings."""

    options: tuple["Sequence", ...]


@dataclass(frozen=True)
class Entry:
    """An entry of a list."""

    name: str


@dataclass(frozen=True)
class Number:
    """A whole number in a range, with both ends."""

    low: int
    high: int
    padded: bool


@dataclass(frozen=True)
class Slot:
    """Words that fill a slot."""

    name: str
    body: "Sequence"


@dataclass(frozen=True)
class Label:
    """Traits and contexts of a request. With an intent, it begins one."""

    intent: str
    traits: tuple[tuple[str, str], ...]
    contexts: tuple[str, ...]


Node: TypeAlias = str | Choice | Entry | Number | Slot | Label
Sequence: TypeAlias = tuple[Node, ...]


@dataclass(frozen=True)
class Pattern:
    """One line of the corpus, under its heading."""

    label: Label
    body: Sequence
    text: str
    where: str


@dataclass
class Corpus:
    """A language's lists and patterns, and the faults of the lines that were left out."""

    language: str
    lists: dict[str, list[Sequence]] = field(default_factory=dict)
    patterns: list[Pattern] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_corpus(folder: Path) -> Corpus:
    """Read every file of a language, and keep what is sound."""
    corpus = Corpus(folder.name)
    entries: list[tuple[str, Sequence, str]] = []
    for path in sorted(folder.glob("[!.]*")):
        _read_file(path, corpus, entries)
    _Checker(corpus, entries).keep_sound()
    return corpus


def parse(line: str) -> tuple[Sequence, ...]:
    """Return the wordings that a line holds, parted by its outermost bars."""
    return _options(iter(_TOKEN.findall(line)), "")


def _read_file(path: Path, corpus: Corpus, entries: list[tuple[str, Sequence, str]]) -> None:
    section: Label | str | None = None
    for number, raw in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        line, where = raw.strip(), f"{path.name}:{number}"
        if not line or line.startswith("#"):
            continue
        try:
            if line.startswith(("@", "==")):
                section = None
                section = _heading(line)
            elif isinstance(section, str):
                entries += [(section, entry, where) for entry in parse(line) if _says(entry)]
            elif section is None:
                raise PatternError("no sound `@list` or `== intent` stands above this line")
            elif len(options := parse(line)) > 1:
                raise PatternError("a `|` outside round brackets")
            else:
                corpus.patterns.append(Pattern(section, options[0], line, where))
        except PatternError as error:
            corpus.faults.append(f"{where}: {error}")


def _says(entry: Sequence) -> bool:
    return any(not isinstance(node, str) or node.strip() for node in entry)


def _heading(line: str) -> Label | str:
    if line.startswith("@"):
        if not re.fullmatch(r"@\w+", line):
            raise PatternError("a list's name stands alone on its line")
        return line[1:]
    label = _label(line[2:])
    if not label.intent:
        raise PatternError("a heading needs an intent")
    return label


def _label(text: str) -> Label:
    words = text.split()
    intent = words.pop(0) if words and "=" not in words[0] else ""
    if intent and intent not in table().intents:
        raise PatternError(f"unknown intent `{intent}`")
    traits: list[tuple[str, str]] = []
    contexts: list[str] = []
    for word in words:
        name, _, value = word.partition("=")
        named = [f"{name}:{each}" for each in value.split(",")]
        if value in table().traits.get(name, ()):
            traits.append((name, value))
        elif set(named) <= set(table().contexts):
            contexts += named
        else:
            raise PatternError(f"unknown trait or context `{word}`")
    return Label(intent, tuple(traits), tuple(contexts))


def _options(tokens: Iterator[str], closing: str) -> tuple[Sequence, ...]:
    options: list[list[Node]] = [[]]
    for token in tokens:
        if token == closing:
            break
        if token == "|":
            options.append([])
        else:
            options[-1].append(_node(token, tokens))
    else:
        if closing:
            raise PatternError(f"a `{closing}` is missing")
    return tuple(_trimmed(option) if not closing else tuple(option) for option in options)


def _trimmed(nodes: list[Node]) -> Sequence:
    if nodes and isinstance(nodes[0], str):
        nodes[0] = nodes[0].lstrip()
    if nodes and isinstance(nodes[-1], str):
        nodes[-1] = nodes[-1].rstrip()
    return tuple(node for node in nodes if node != "")


def _node(token: str, tokens: Iterator[str]) -> Node:
    if token == "(":
        return Choice(_options(tokens, ")"))
    if token in "){}<>[]":
        raise PatternError(f"a stray `{token}`, or one without its name")
    if token[0] == "[":
        if (slot := token[1:-1]) not in table().slots:
            raise PatternError(f"unknown slot `{slot}`")
        options = _options(tokens, "]")
        return Slot(slot, options[0] if len(options) == 1 else (Choice(options),))
    if token[0] == "<":
        return _label(token[1:-1])
    if token[0] != "{":
        return token
    if match := _NUMBER.fullmatch(token[1:-1]):
        if int(match[2]) > int(match[3]):
            raise PatternError(f"`{token}` is an empty range")
        return Number(int(match[2]), int(match[3]), match[1] == "##")
    return Entry(token[1:-1])


class _Checker:
    """Finds the faults that show only once all of a language's lists are known."""

    def __init__(self, corpus: Corpus, entries: list[tuple[str, Sequence, str]]) -> None:
        self._corpus = corpus
        self._entries: dict[str, list[tuple[Sequence, str]]] = {}
        for name, entry, where in entries:
            self._entries.setdefault(name, []).append((entry, where))
        self._slots: dict[str, set[str]] = {}
        self._open: set[str] = set()

    def keep_sound(self) -> None:
        """Fill the corpus's lists, and turn its faulty entries and patterns into faults."""
        for name in self._entries:
            self._check_list(name)
        sound = []
        for pattern in self._corpus.patterns:
            try:
                self._check_pattern(pattern.body, {pattern.label.intent})
                sound.append(pattern)
            except PatternError as error:
                self._corpus.faults.append(f"{pattern.where}: {error}")
        self._corpus.patterns = sound

    def _check_list(self, name: str) -> None:
        if name in self._slots:
            return
        self._open.add(name)
        slots: set[str] = set()
        for entry, where in self._entries.get(name, ()):
            try:
                slots |= self._slots_of(entry)
                self._corpus.lists.setdefault(name, []).append(entry)
            except PatternError as error:
                self._corpus.faults.append(f"{where}: {error}")
        self._open.remove(name)
        self._slots[name] = slots

    def _slots_of(self, nodes: Sequence) -> set[str]:
        slots: set[str] = set()
        for node in nodes:
            if isinstance(node, Label):
                raise PatternError("`<...>` inside a list or a span")
            if isinstance(node, Choice):
                slots.update(*map(self._slots_of, node.options))
            elif isinstance(node, Slot):
                if inner := self._slots_of(node.body):
                    raise PatternError(f"a `{min(inner)}` span inside a `{node.name}` span")
                slots.add(node.name)
            elif isinstance(node, Entry):
                if node.name in self._open:
                    raise PatternError(f"the list `{node.name}` holds itself")
                self._check_list(node.name)
                if node.name not in self._corpus.lists:
                    raise PatternError(f"unknown or empty list `{node.name}`")
                slots |= self._slots[node.name]
        return slots

    def _check_pattern(self, nodes: Sequence, intents: set[str]) -> set[str]:
        """Return the intents that may be in force after these nodes."""
        for node in nodes:
            if isinstance(node, Label):
                intents = {node.intent} if node.intent else intents
            elif isinstance(node, Choice):
                intents = set().union(*(self._check_pattern(o, intents) for o in node.options))
            else:
                slots = self._slots_of((node,))
                for intent in sorted(intents):
                    if foreign := slots - set(table().intents[intent]):
                        raise PatternError(f"`{intent}` has no slot `{min(foreign)}`")
        return intents
