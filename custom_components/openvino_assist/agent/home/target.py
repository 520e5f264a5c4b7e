"""What a request is for, as far as its words say."""

from dataclasses import dataclass

from .entities import NO_TERMS, Entities, Terms
from .index import Home


@dataclass(frozen=True)
class Phrase:
    """What the words for one thing say about the home."""

    words: str = ""
    terms: Terms = NO_TERMS
    optional: Terms = NO_TERMS  # "One" may be a number, or nothing.
    unknown: Terms = NO_TERMS  # What nothing in the home is called.
    flags: frozenset[str] = frozenset()  # all, everything, here, other, plural, pronouns, theirs
    named: Entities = ()  # Those whose name it is, word for word.
    similar: Entities = ()  # Where words are unknown: those whose names mean much the same.
    is_guessed: bool = False  # A word was taken for one of the home's that is spelt much alike.

    @property
    def is_all(self) -> bool:
        """Tell whether it says "all" or "everything"."""
        return not self.flags.isdisjoint({"all", "everything"})

    def matches(self, home: Home) -> Entities:
        """Return all that it may mean."""
        if home.places_named(self.terms):  # A speaker is often called after its room.
            return (*self.named, *home.having(self.terms))
        return self.named or (home.having(self.terms) if self.terms else self.similar)


@dataclass(frozen=True)
class Target:
    """The things that a request names, and those that it leaves out."""

    things: tuple[Phrase, ...] = ()
    excepted: tuple[Phrase, ...] = ()
    kind: str = ""  # The parser's, be it named or implied: "it's dark" is about a light.
    among: tuple[str, ...] | None = None  # Entity ids, where the words are matched already.
    every: bool = False  # Whether all of `among` are meant.
    said: Terms = NO_TERMS  # The words that `among` was found by, in an earlier turn.

    @classmethod
    def of(cls, entities: Entities, *, every: bool = True) -> "Target":
        """Return the target that is these very entities, or one of them."""
        return cls(among=tuple(entity.entity_id for entity in entities), every=every)

    @property
    def words(self) -> str:
        """Return it as it was said."""
        return ", ".join(filter(None, (phrase.words for phrase in self.things)))

    @property
    def terms(self) -> Terms:
        """Return the terms that the home knows."""
        return self.said.union(*(phrase.terms for phrase in self.things))

    @property
    def is_said(self) -> bool:
        """Tell whether anything but a pronoun names it."""
        return self.among is not None or any(p.terms or p.unknown for p in self.things)

    @property
    def is_all(self) -> bool:
        """Tell whether it says "all" or "everything"."""
        return any(phrase.is_all for phrase in self.things)
