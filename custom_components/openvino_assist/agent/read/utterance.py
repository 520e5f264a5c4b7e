"""A sentence, and what code can find in it: names, places, numbers, lengths and times."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..home import Home
from ..language import Token, Tokens
from ..language.text import MARK, compose
from ..meaning import Mention

NAME, PLACE = "name", "place"
_SHORTEST_NAME = 3
_MOST_FILLERS = 2  # Within a name: "Luz del techo".


@dataclass(frozen=True)
class Utterance:
    """One sentence in its one spelling, which all positions refer to."""

    text: str
    tokens: tuple[Token, ...]
    mentions: tuple[Mention, ...]

    @property
    def is_marked_as_question(self) -> bool:
        """Tell whether it has a question mark."""
        return any(mark in self.text for mark in "?？¿؟")

    def within(self, start: int, end: int) -> list[Token]:
        """Return the tokens that overlap a stretch of the text."""
        return [token for token in self.tokens if token.start < end and token.end > start]

    def outside(self, stretches: Iterable[tuple[int, int]]) -> tuple[Mention, ...]:
        """Return the mentions that overlap none of some stretches."""
        taken = list(stretches)
        return tuple(
            m for m in self.mentions if not any(m.start < b and m.end > a for a, b in taken)
        )


def read_utterance(text: str, home: Home) -> Utterance:
    """Return a sentence with its mentions. A number within a name is none."""
    text = compose(text)
    tokens = home.language.tokens(text)
    names = list(_names(tokens, home))
    values = (
        Mention(kind, tokens[first].start, tokens[last - 1].end)
        for first, last, kind in home.language.values.find(tokens)
        # The word for one is as often an article: "eine Tasse Kaffee".
        if kind != "number" or tokens[first].value != 1 or not tokens[first].word.isalpha()
    )
    own = (v for v in values if not any(n.start <= v.start and v.end <= n.end for n in names))
    return Utterance(text, tuple(tokens), (*names, *own))


def _names(tokens: Tokens, home: Home) -> Iterator[Mention]:
    """Yield the longest runs of words that spell the whole name of an entity or a place."""
    language, spot = home.language, 0
    words = [token for token in tokens if token.word != MARK]

    def tells(token: Token) -> bool:
        is_filler = token.value is None and token.word in language.words["fillers"]
        return not is_filler and language.term(token) in home.vocabulary

    while spot < len(words):
        longest = min(home.longest_name + _MOST_FILLERS, len(words) - spot)
        runs = (words[spot : spot + size] for size in range(longest, 0, -1))
        found = (_name(run, home) for run in runs if tells(run[0]) and tells(run[-1]))
        if mention := next(filter(None, found), None):
            yield mention
        spot = sum(word.start < mention.end for word in words) if mention else spot + 1


def _name(run: Tokens, home: Home) -> Mention | None:
    start, end = run[0].start, run[-1].end
    if end - start < _SHORTEST_NAME and run[0].word not in home.kind_terms:
        return None  # "Do" is no mention of the To-do.
    if named := home.named(run):
        return Mention(NAME, start, end, named)
    terms = frozenset(map(home.language.term, home.language.content(run)))
    if places := home.places_named(terms):
        inside = tuple(e for e in home.having(terms) if e.area in places or e.floor in places)
        return Mention(PLACE, start, end, inside)
    return None
