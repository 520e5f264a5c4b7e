"""Splits text into comparable words, with numbers and durations in one spelling."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

ORDINAL = "#"
DURATION = "@"

_TOKEN = re.compile(
    r"(?:(?<!\w)-)?\d+(?:[.,:]\d+)?(?:(?:st|nd|rd|th)\b)?"
    r"|[^\W\d_]+(?:['’][^\W\d_]+)*|[%°,;.?!&？¿]"
)
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def word_set(words: str) -> frozenset[str]:
    """Return the words of a table that is written as text."""
    return frozenset(words.split())


def _count(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, word in enumerate(words.split())}


_ONES = _count(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
)
_TENS = _count("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _count("first second third fourth fifth", 1)
_UNITS = (
    (re.compile(r"h|hrs?|hours?|heures?|horas?|stunden?|or[ae]|uur|час\w*"), 3600),
    (re.compile(r"mins?|minut\w*|минут\w*"), 60),
    (re.compile(r"secs?|se[ckg][ou]nd\w*|секунд\w*"), 1),
)
_AMOUNTS = (
    (("a", "quarter", "of", "an"), 0.25),
    (("quarter", "of", "an"), 0.25),
    (("half", "an"), 0.5),
    (("half", "a"), 0.5),
    (("a", "half"), 0.5),
    (("half",), 0.5),
    (("an",), 1),
    (("a",), 1),
    (("another",), 1),
)
_AND_A_HALF = ("and", "a", "half")
_LINKS = word_set("the a an of and my our in on to for at with")


@dataclass(frozen=True, slots=True)
class Token:
    """A folded word, and where it stands in the text."""

    word: str
    start: int
    end: int


def compose(text: str) -> str:
    """Return the one spelling of a text that tokens' positions refer to."""
    return unicodedata.normalize("NFC", text)


def fold(word: str) -> str:
    """Drop case, accents and apostrophes."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")


def stem(word: str) -> str:
    """Return the singular of an English noun, and the number of an ordinal."""
    if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is", "as")):
        return word.removeprefix(ORDINAL)
    if word.endswith("ies") and not word.endswith("ovies"):
        return f"{word[:-3]}y"
    return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1]


def number(word: str) -> float | None:
    """Return the value of a token that is a number."""
    return float(word) if _NUMBER.fullmatch(word) else None


def seconds(word: str) -> int | None:
    """Return the length of a token that is a duration."""
    return int(word[1:]) if word.startswith(DURATION) else None


def tokenize(text: str) -> list[Token]:
    """Return the tokens of composed text: `twenty five` is `25`, and `a minute` is `@60`."""
    found = [Token(fold(m[0]), m.start(), m.end()) for m in _TOKEN.finditer(text)]
    return list(_join_durations(list(_join_numbers(found))))


@lru_cache(maxsize=8192)
def spelled(text: str) -> tuple[str, ...]:
    """Return the words of a text, without punctuation."""
    words = ("and" if token.word == "&" else token.word for token in tokenize(compose(text)))
    return tuple(word for word in words if word[-1:].isalnum())


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    """Return the stems that tell a name from others."""
    words = spelled(text)
    return frozenset(map(stem, [word for word in words if word not in _LINKS] or words))


def duration(text: str) -> int | None:
    """Return the first duration in a text, in seconds."""
    return next(filter(None, map(seconds, spelled(text))), None)


def _join_numbers(tokens: Sequence[Token]) -> Iterator[Token]:
    index, before = 0, ""
    while index < len(tokens):
        token = tokens[index]
        word, after = token.word, tokens[index + 1].word if index + 1 < len(tokens) else ""
        size = 1
        if word in _TENS and 0 < _ONES.get(after, 0) < 10:
            word, size = str(_TENS[word] + _ONES[after]), 2
        elif word in ("a", "one") and after == "hundred":
            word, size = "100", 2
        elif word in _ONES or word in _TENS or word == "hundred":
            word = str(_ONES.get(word, _TENS.get(word, 100)))
        elif word in _ORDINALS and before != "a" and number(before) is None:
            word = f"{ORDINAL}{_ORDINALS[word]}"
        elif word[:1].isdigit():
            word = f"{ORDINAL}{word[:-2]}" if word[-1].isalpha() else word.replace(",", ".")
        fraction = tuple(following.word for following in tokens[index + size :][:3])
        if word.isdigit() and fraction[:1] == ("point",) and fraction[1:2] and fraction[1] in _ONES:
            word, size = f"{word}.{_ONES[fraction[1]]}", size + 2
        elif word.isdigit() and fraction == _AND_A_HALF:
            word, size = f"{word}.5", size + 3
        index, before = index + size, word
        yield Token(word, token.start, tokens[index - 1].end)


def _join_durations(tokens: Sequence[Token]) -> Iterator[Token]:
    words = tuple(token.word for token in tokens)
    index = 0
    while index < len(tokens):
        total, end = 0.0, index
        while part := _duration_at(words, end + (end > index and words[end : end + 1] == ("and",))):
            total, end = total + part[0], part[1]
        if end > index:
            yield Token(f"{DURATION}{round(total)}", tokens[index].start, tokens[end - 1].end)
        else:
            yield tokens[index]
        index = max(end, index + 1)


def _duration_at(words: tuple[str, ...], index: int) -> tuple[float, int] | None:
    """Return the seconds of an amount and its unit at a position, and where they end."""
    rest = words[index : index + 8]
    amounts = [(len(said), value) for said, value in _AMOUNTS if rest[: len(said)] == said]
    if rest and len(rest[0]) < 9 and (value := number(rest[0])) is not None and value >= 0:
        amounts = [(1, value)]
    for size, amount in amounts:
        size += rest[size : size + 1] == ("more",)
        for pattern, length in _UNITS:
            if size < len(rest) and pattern.fullmatch(rest[size]):
                half = rest[size + 1 : size + 4] == _AND_A_HALF
                return (amount + half / 2) * length, index + size + 1 + 3 * half
    return None
