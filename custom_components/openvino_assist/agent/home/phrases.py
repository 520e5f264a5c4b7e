"""Reads words against the home's vocabulary: a target, or a whole sentence."""

from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from ..language import Token, Tokens
from ..language.text import MARK, is_unspaced
from .entities import NO_TERMS, Entities, Terms
from .index import Home

_FLAGS = ("here", "everything", "all", "pronouns")
_SHORTEST_PART = 3
_SHORTEST_MISHEARD = 4
_LIKENESS = 0.85
_LONGEST_WORD = 80


@dataclass(frozen=True)
class Phrase:
    """What some words say about the home."""

    terms: Terms = NO_TERMS
    optional: Terms = NO_TERMS  # "One" may be a number, or nothing.
    unknown: tuple[Token, ...] = ()
    flags: frozenset[str] = frozenset()  # The word lists that it draws on, and "plural".
    named: Entities = ()  # Those whose name it is, word for word.
    parts: tuple["Phrase", ...] = field(default=(), repr=False)  # Where it lists several things.
    excepted: "Phrase | None" = None

    @property
    def is_known(self) -> bool:
        """Tell whether every word is accounted for."""
        return not self.unknown and (self.excepted is None or self.excepted.is_known)

    @property
    def is_all(self) -> bool:
        """Tell whether it says "all" or "everything"."""
        return not self.flags.isdisjoint({"all", "everything"})

    def spared(self, home: Home) -> Entities:
        """Return everything that its exception might mean, so that none of it is moved."""
        parts = (self.excepted.parts or (self.excepted,)) if self.excepted else ()
        return tuple(e for p in parts if p.terms for e in p.named or home.having(p.terms))


def read_phrase(tokens: Tokens, home: Home, *, loosely: bool = False) -> Phrase:
    """Read a phrase. `loosely` takes a word that was nearly heard right for the home's own."""
    language = home.language
    if named := home.named(tokens):
        return replace(_read_words(tokens, home, loosely), unknown=(), named=named)
    for start, end, _ in language.words["except"].spans(tokens):
        if start and end < len(tokens):
            excepted = read_phrase(tokens[end:], home, loosely=loosely)
            return replace(read_phrase(tokens[:start], home, loosely=loosely), excepted=excepted)
    joints = [(start, end) for start, end, _ in language.words["and"].spans(tokens)]
    joints += [(spot, spot + 1) for spot, token in enumerate(tokens) if token.word == MARK]
    bounds = [0, *(bound for joint in sorted(joints) for bound in joint), len(tokens)]
    pieces = [tokens[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)]
    parts = [replace(_read_words(p, home, loosely), named=home.named(p)) for p in pieces if p]
    if len(parts) < 2:
        return parts[0] if parts else Phrase()
    return Phrase(
        NO_TERMS.union(*(part.terms for part in parts)),
        NO_TERMS.union(*(part.optional for part in parts)),
        tuple(token for part in parts for token in part.unknown),
        NO_TERMS.union(*(part.flags for part in parts)),
        parts=tuple(parts),
    )


def completions(part: Phrase, phrase: Phrase, home: Home) -> list[Phrase]:
    """Return one thing of a list with what it may borrow from the rest, and last as it stands."""
    if part.named or not phrase.parts:
        return [part]
    others, lent = phrase.terms - part.terms, []
    if not part.terms & home.only_kinds:  # In "front and back doors" the first borrows its kind.
        kinds = sorted(others & home.only_kinds)
        lent = [others - home.place_terms, *(frozenset({kind}) for kind in kinds)]
    elif not part.terms & home.place_terms:
        lent = [_shared_place(part, phrase, home)]
    part = replace(part, flags=part.flags | phrase.flags & {"all", "plural"})
    words = ({term for term in terms if not term.isdecimal()} for terms in lent if terms)
    return [*(replace(part, terms=part.terms | more) for more in words), part]


def _shared_place(part: Phrase, phrase: Phrase, home: Home) -> Terms:
    """Return the fan's room in "the kitchen light and fan", if only one room is said."""
    placed = [other for other in phrase.parts if other.terms & home.place_terms]
    if len(placed) != 1 or part.flags & {"all", "here"}:
        return NO_TERMS
    is_own = placed[0].named and phrase.parts.index(placed[0]) > phrase.parts.index(part)
    return NO_TERMS if is_own else placed[0].terms & home.place_terms


def _read_words(tokens: Tokens, home: Home, loosely: bool) -> Phrase:
    language = home.language
    terms: set[str] = set()
    optional: set[str] = set()
    flags, unknown = {"plural"} if language.has("plurals", tokens) else set(), []
    spot = 0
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
        elif found := _terms_in(term, home, loosely):
            terms |= found
            flags |= {"plural"} if _is_plural(token, term, home) else NO_TERMS
        elif token.word != MARK:
            unknown.append(token)
        spot += size
    return Phrase(frozenset(terms), frozenset(optional), tuple(unknown), frozenset(flags))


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


def _terms_in(term: str, home: Home, loosely: bool) -> Terms:
    """Return the known terms that a word is, is made of, or is close to."""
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
    if loosely and len(term) >= _SHORTEST_MISHEARD:
        alike = [known for known in home.vocabulary if known[0] == term[0]]
        return frozenset(get_close_matches(term, alike, 1, _LIKENESS))
    return NO_TERMS


def _is_plural(token: Token, term: str, home: Home) -> bool:
    language = home.language
    is_thing = term not in home.place_terms and not token.word.endswith("ss")
    return is_thing and token.word != term and token.word.endswith(language.plural_endings)
