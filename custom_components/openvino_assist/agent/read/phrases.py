"""Reads the words for a thing or a place against the home's vocabulary."""

from dataclasses import replace
from difflib import get_close_matches

from ..home import Home, Phrase, Terms
from ..home.entities import NO_TERMS
from ..language import Token, Tokens
from ..language.text import MARK, is_unspaced

_FLAGS = ("here", "everything", "all", "pronouns", "other")
_SHORTEST_PART = 3
_SHORTEST_MISHEARD = 5
_LIKENESS = 0.85
_LONGEST_WORD = 80


def read_phrases(text: str, tokens: Tokens, home: Home) -> list[Phrase]:
    """Read some tokens of a text as one thing, or as each of a list."""
    if home.named(tokens):
        return [read_phrase(text, tokens, home)]
    joints = [(start, end) for start, end, _ in home.language.words["and"].spans(tokens)]
    joints += [(spot, spot + 1) for spot, token in enumerate(tokens) if token.word == MARK]
    bounds = [0, *(bound for joint in sorted(joints) for bound in joint), len(tokens)]
    pieces = (tokens[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True))
    return [read_phrase(text, piece, home) for piece in pieces if piece]


def read_phrase(text: str, tokens: Tokens, home: Home) -> Phrase:
    """Read some tokens of a text as one thing."""
    if not (content := home.language.content(tokens)):
        return Phrase()
    named, phrase = home.named(tokens), _read_words(tokens, home)
    words = text[content[0].start : content[-1].end]
    return replace(phrase, words=words, named=named, unknown=NO_TERMS if named else phrase.unknown)


def placed(thing: Phrase, place: Phrase) -> Phrase:
    """Return a thing in a place. The plural of "in the bedrooms" is not the thing's."""
    return Phrase(
        f"{thing.words} {place.words}".strip() if place.unknown or place.terms else thing.words,
        thing.terms | place.terms,
        thing.optional | place.optional,
        thing.unknown | place.unknown,
        thing.flags | place.flags - {"plural", "pronouns"},
        () if place.terms or place.unknown else thing.named,
        is_guessed=thing.is_guessed or place.is_guessed,
    )


def _read_words(tokens: Tokens, home: Home) -> Phrase:
    language = home.language
    terms: set[str] = set()
    optional: set[str] = set()
    unknown: set[str] = set()
    flags = {"plural"} if language.words["plurals"].find(tokens) else set()
    spot, is_guessed = 0, False
    while spot < len(tokens):
        token, term = tokens[spot], language.term(tokens[spot])
        ends = {name: at[0] for name in _FLAGS if (at := language.words[name].at(tokens, spot))}
        pair = "".join(token.word for token in tokens[spot : spot + 2])
        size, is_filler = 1, token.word in language.words["fillers"]
        if ends:
            flags.add(name := max(ends, key=ends.__getitem__))
            size = ends[name] - spot
        elif pair != token.word and _is_one_word(tokens[spot : spot + 2], pair, home):
            terms.add(language.stem(pair))
            size = 2
        elif is_filler and (language.has_file or term not in home.vocabulary):
            optional |= {term} if token.value is not None else NO_TERMS
        elif token.word in language.words["theirs"] and term not in home.vocabulary:
            flags.add("theirs")
        elif found := (known := _terms_in(term, home)) or _spelt_alike(term, home):
            terms |= found
            is_guessed |= not known
            flags |= {"plural"} if _is_plural(token, term, home) else NO_TERMS
        elif token.word != MARK:
            unknown.add(term)
        spot += size
    sets = frozenset(terms), frozenset(optional), frozenset(unknown), frozenset(flags)
    return Phrase("", *sets, is_guessed=is_guessed)


def _is_one_word(tokens: Tokens, pair: str, home: Home) -> bool:
    """Tell "back yard" for the backyard from two words that mean something apart."""
    language = home.language
    if language.stem(pair) not in home.vocabulary or any(t.value is not None for t in tokens):
        return False
    if language.stem(pair) == language.term(tokens[0]) and len(tokens[1].word) > 1:
        return False  # The second word only looks like an ending.
    return not home.having(frozenset(map(language.term, tokens))) and all(
        len(token.word) > 1 or len(pair) == 2 for token in tokens
    )


def _terms_in(term: str, home: Home) -> Terms:
    """Return the known terms that a word is, or is made of."""
    if term in home.vocabulary:
        return frozenset({term})
    if len(term) > _LONGEST_WORD:
        return NO_TERMS
    if is_unspaced(term):
        spans = (term[a:b] for a in range(len(term)) for b in range(a + 1, len(term) + 1))
        return home.vocabulary.intersection(spans)
    for cut in range(len(term) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
        if (parts := frozenset({home.language.stem(term[:cut]), term[cut:]})) <= home.vocabulary:
            return parts
    return NO_TERMS


def _spelt_alike(term: str, home: Home) -> Terms:
    """Return the known term that a word is a slight misspelling of."""
    if not _SHORTEST_MISHEARD <= len(term) <= _LONGEST_WORD or is_unspaced(term):
        return NO_TERMS
    alike = [known for known in home.vocabulary if known[0] == term[0]]
    return frozenset(get_close_matches(term, alike, 1, _LIKENESS))


def _is_plural(token: Token, term: str, home: Home) -> bool:
    is_thing = term not in home.place_terms and not token.word.endswith("ss")
    return is_thing and token.word != term and token.word.endswith(home.language.plural_endings)
