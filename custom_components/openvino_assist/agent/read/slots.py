"""Makes a typed request of the stretches of text that a source has put into slots."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..home import Home, Phrase, Target
from ..language import Token, Tokens
from ..meaning import Request, Setting
from .phrases import placed, read_phrase, read_phrases

_MOST_BARE_MINUTES = 60
_AROUND = ' \t,;:.!?"“”„«»'


@dataclass(frozen=True)
class Slot:
    """Some tokens of a text, and the part that they play."""

    name: str
    text: str
    tokens: Tokens
    words: str

    @classmethod
    def of(cls, name: str, words: str, home: Home) -> "Slot":
        """Return the slot for words that stand by themselves, as a model's arguments do."""
        return cls(name, words, home.language.tokens(words), words)


def read_request(
    intent: str, slots: Iterable[Slot], traits: Mapping[str, str], home: Home, words: str = ""
) -> Request:
    """Return a request. A slot whose value can't be read is named in it, and never dropped."""
    reader, slots = home.language.values, list(slots)
    by_name: dict[str, list[Slot]] = defaultdict(list)
    for slot in slots:
        by_name[slot.name].append(slot)

    def tokens(*names: str) -> list[Token]:
        return [token for name in names for slot in by_name.get(name, ()) for token in slot.tokens]

    times = {name: reader.when(tokens(name)) for name in ("time", "until", "was") if tokens(name)}
    length = reader.length(tokens("length")) if tokens("length") else 0
    if length is None and intent in ("timer_extend", "timer_shorten"):
        length = _bare_minutes(tokens("length"), home)
    units = {name: reader.unit(tokens(name)) for name in ("unit", "into") if tokens(name)}
    if length is None and intent in ("also", "instead"):  # Its unit is that of the turn before.
        by_name["value"] += by_name["length"]
    if (
        intent == "agenda"
        and times.get("time", 0) is None
        and not any(t.value for t in tokens("time"))
    ):
        del times["time"]  # "For dinner" tells which event, not when.
        by_name["text"] += by_name["time"]
    read = {**times, **units, "length": length}
    texts = tuple(filter(None, (slot.words.strip(_AROUND) for slot in by_name["text"])))
    return Request(
        intent,
        replace(_target(slots, home), kind=traits.get("kind", "")),
        _settings(by_name["value"], home),
        texts,
        times.get("time"),
        length or 0,
        times.get("until"),
        times.get("was"),
        traits.get("state", ""),
        traits.get("form", ""),
        reader.ordinal(tokens("target", "text")),
        (intent in ("sum", "also") and texts and reader.expression(" ".join(texts))) or (),
        units.get("unit") or "",
        units.get("into") or "",
        " ".join(slot.words for slot in by_name["command"]).strip(_AROUND),
        frozenset(name for name, value in read.items() if value is None),
        words=words.strip(_AROUND),
    )


def _bare_minutes(tokens: Sequence[Token], home: Home) -> int | None:
    """Read "another four" as a kitchen timer's minutes."""
    figures = [token.value for token in tokens if token.value is not None]
    is_bare = len(figures) == 1 and 0 < figures[0] <= _MOST_BARE_MINUTES and tokens[-1].value
    return round(figures[0] * 60) if is_bare else None


def _settings(slots: Sequence[Slot], home: Home) -> tuple[Setting, ...]:
    """Read the values. A stray "at" beside one is none."""
    fillers = home.language.words["fillers"]
    telling = [s for s in slots if any(t.value or t.word not in fillers for t in s.tokens)]
    return tuple(_setting(slot, home) for slot in telling or slots)


def _setting(slot: Slot, home: Home) -> Setting:
    reader, tokens = home.language.values, slot.tokens
    words = slot.words.strip(_AROUND)
    return Setting(words, reader.level(tokens), reader.figure(tokens), reader.mode(tokens))


def _target(slots: Sequence[Slot], home: Home) -> Target:
    """Give each thing the places that follow it, or else those that no thing has taken."""
    groups: list[tuple[list[Phrase], list[Phrase]]] = [([], [])]
    excepted: list[Phrase] = []
    for slot in slots:
        if slot.name not in ("target", "place", "except"):
            continue
        phrases = read_phrases(slot.text, slot.tokens, home)
        things, places = groups[-1]
        if slot.name == "except":
            excepted += phrases
        elif slot.name == "place" and excepted and not excepted[-1].terms & home.place_terms:
            excepted[-1:] = [placed(excepted[-1], place) for place in phrases]
        elif slot.name == "place":
            places += phrases
        elif things and places and slots[0].name != "place":
            groups.append((phrases, []))
        else:
            things += phrases
    found = [
        _in_place(thing, place, home)
        for things, places in groups
        for thing in things or [Phrase()] * bool(places)
        for place in places or [Phrase()]
    ]
    return Target(tuple(found), tuple(excepted))


def _in_place(thing: Phrase, place: Phrase, home: Home) -> Phrase:
    """Join a thing and its place. Together they may be a name: "Luz del salón"."""
    joined = placed(thing, place)
    if not place.words or not thing.words:
        return joined
    whole = read_phrase(joined.words, home.language.tokens(joined.words), home)
    return replace(joined, named=whole.named, unknown=whole.unknown) if whole.named else joined
