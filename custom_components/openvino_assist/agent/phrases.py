"""Finds the words that point at devices, among all the others of an English clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from .clauses import Phrase
from .home import Home
from .kinds import KIND_WORDS, SYNONYMS
from .text import ORDINAL, Token, number, stem, terms, word_set

JOINER = "_"
DETERMINERS = word_set("the a an my our your some any this that these those all every each both")

_EVERY = word_set("all every each both everything everywhere whole entire anything")
_PRONOUNS = word_set("it them that this those these they same")
_LOCATIVES = word_set("in on at of from")
_LANDMARKS = word_set("above below under beneath near beside behind")
_ASIDES = word_set("for to with like as about until than")
_FUNCTION = (
    DETERMINERS
    | _EVERY
    | _PRONOUNS
    | _LOCATIVES
    | _LANDMARKS
    | _ASIDES
    | word_set(
        "i me we us you he she there its is are am was were be been do does did has have had will "
        "would could can should must may might and or but if so by into onto up down off out over "
        "around near next please now just also too again here ones not no yes what whats which "
        "who how where when why many much % ° percent degrees degree currently still"
    )
)
# Left out unless a name has them: they neither name a device nor tell one from another.
_EMPTY = terms(
    "smart main big little small damn stupid bloody overhead ceiling room area house home "
    "apartment flat place device thing stuff level setting status state value reading current "
    "bit tad touch notch lot slightly quick quickly real right away immediately asap already "
    "thanks thank kindly way back more less completely totally well other rest moment floor "
    "possible left air unit system control percentage time today"
)
_FUZZY_LENGTH, _FUZZY_CUTOFF = 5, 0.84
_LONGEST_NAME = 8


@dataclass
class _Run:
    """Neighbouring content words, and the preposition that leads to them."""

    lead: str
    said: list[str] = field(default_factory=list)
    stems: list[str] = field(default_factory=list)


def join_names(tokens: Sequence[Token], home: Home) -> list[Token]:
    """Make one token of each name of several words, so that none is taken for a verb or a joint."""
    joined, index = [], 0
    spots = [spot for spot, token in enumerate(tokens) if token.word not in ",.!?;"]
    words = tuple("and" if tokens[spot].word == "&" else tokens[spot].word for spot in spots)
    starts = {spot: order for order, spot in enumerate(spots)}
    while index < len(tokens):
        token, first = tokens[index], starts.get(index, len(words))
        for last in range(min(first + _LONGEST_NAME, len(words)), first + 1, -1):
            if words[first:last] in home.spellings and _is_whole(tokens, spots[first:last]):
                index = spots[last - 1]
                token = Token(JOINER.join(words[first:last]), token.start, tokens[index].end)
                break
        joined.append(token)
        index += 1
    return joined


def _is_whole(tokens: Sequence[Token], spots: Sequence[int]) -> bool:
    """Tell a name from words that only look like one, as in "bedroom 2 percent"."""
    after = tokens[spots[-1] + 1].word if spots[-1] + 1 < len(tokens) else ""
    return after not in ("%", "percent") or number(tokens[spots[-1]].word) is None


def recognize(word: str, home: Home) -> list[str]:
    """Return the home's own words for a word that may be a synonym, a compound or misspelt."""
    term = stem(word)
    if term in home.name_words:
        return [term]
    for group in SYNONYMS:
        if term in group and (known := group & home.name_words or group & home.words):
            if term in KIND_WORDS or not group & KIND_WORDS:
                is_own = term in known | KIND_WORDS | home.place_words
                return [term if is_own else min(known)]
            return [min(group & KIND_WORDS if known & KIND_WORDS else known)]
    if term in home.words or len(term) < _FUZZY_LENGTH or term in _EMPTY:
        return [term]
    for cut in range(2, len(term) - 1):
        if stem(term[:cut]) in home.words and term[cut:] in home.words:
            return [stem(term[:cut]), term[cut:]]
    alike = [known for known in home.name_words if known[0] == term[0]]
    return get_close_matches(term, sorted(alike), 1, _FUZZY_CUTOFF) or [term]


def read_phrase(words: Sequence[str], home: Home) -> Phrase:
    """Read what is left of a clause without its verb and its values."""
    runs = list(_runs(_join_compounds(words, home), home))
    known = {term for run in runs for term in run.stems if term in home.words}
    has_head = bool(known - home.place_words) or bool(known & KIND_WORDS)
    required: set[str] = set()
    doubtful: set[str] = set()
    for run in runs:
        spots = [spot for spot, term in enumerate(run.stems) if term in known]
        if run.lead in _ASIDES and not (spots and set(run.stems) <= home.place_words):
            continue
        if spots:
            ends_in_head = run.stems[spots[-1]] not in home.place_words - KIND_WORDS
            ends_in_head |= run.lead in _LANDMARKS
            end = spots[-1] + 1 if ends_in_head else len(run.stems)
        else:
            end = 0 if has_head and run.lead not in _LOCATIVES else len(run.stems)
        end += end < len(run.stems) and run.stems[end].isdigit()
        required.update(run.stems[:end])
        doubtful.update(run.stems[end:])
    parts = [part for word in words for part in word.split(JOINER)]
    return Phrase(
        label=" ".join(word for run in runs if run.lead not in _ASIDES for word in run.said),
        words=frozenset(known),
        required=frozenset(required - _EMPTY | required & known & _distinct(home)),
        doubtful=frozenset(doubtful - _EMPTY),
        plurals=frozenset(stem(part) for part in parts if part.endswith("s")) - set(parts),
        names=frozenset(tuple(word.split(JOINER)) for word in words) & home.spellings,
        every=not _EVERY.isdisjoint(words) or "house" in words,
        here="here" in words or "this room" in " ".join(words),
        pronoun=not _PRONOUNS.isdisjoint(words),
    )


def _distinct(home: Home) -> frozenset[str]:
    """Return the usually empty words that tell places apart in this home, or doors anywhere."""
    return (home.place_words - {"room", "floor", "area", "house"}) | {"back", "left", "right"}


def _join_compounds(words: Sequence[str], home: Home) -> list[str]:
    """Join "night stand" where the home says "nightstand", and "to do" before "list"."""
    joined: list[str] = []
    for word in words:
        pair = f"{joined[-1]}{word}" if joined else ""
        if pair and (stem(pair) in home.name_words or pair == "ac") and pair not in _FUNCTION:
            joined[-1] = pair
        elif stem(word) == "list" and joined[-2:] == ["to", "do"]:
            joined[-2:] = ["todo", word]
        elif joined[-1:] == ["inside"] and word in DETERMINERS:
            joined[-1:] = ["in", word]
        elif word == "1" and joined and joined[-1] in ("left", "right", "back", "front", "other"):
            continue  # "The left one".
        else:
            joined.append(word)
    return joined


def _runs(words: Sequence[str], home: Home) -> Iterator[_Run]:
    run = _Run("")
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _FUNCTION or not word[-1:].isalnum():
            if run.stems:
                yield run
            is_lead = word in _LOCATIVES | _ASIDES | _LANDMARKS
            run = _Run(word if is_lead else "" if run.stems else run.lead)
        elif JOINER in word:
            run.said.append(word.replace(JOINER, " "))
            run.stems += sorted(terms(run.said[-1].replace(ORDINAL, "")))
        elif stem(word) not in _EMPTY or _is_part_of_name(before, word, after, run, home):
            run.said.append(word.removeprefix(ORDINAL))
            run.stems += recognize(word, home)
    if run.stems:
        yield run


def _is_part_of_name(before: str, word: str, after: str, run: _Run, home: Home) -> bool:
    """Tell the "back" of "back door" from that of "turn it back on"."""
    follows = bool(after) and after not in _FUNCTION and stem(after) in home.words
    if word in ("back", "left", "right"):
        return (follows or before == "the") and (word == "back" or word in home.name_words)
    return stem(word) in home.name_words and (follows or bool(run.stems))
