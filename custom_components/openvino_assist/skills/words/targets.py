"""Finds what a sentence is about among the words that a skill has left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...agent.home import Entities, Entity, Home, Scope, Target, read_phrase, select
from ...agent.home.targets import best
from .sentence import Sentence

_GROUPS = {"all", "plural"}


@dataclass(frozen=True)
class Found:
    """The entities that some words may mean."""

    entities: Entities = ()
    words: str = ""
    is_named: bool = False  # Whether a thing was said, and not only a place or nothing.
    is_group: bool = False  # Whether all of them are meant.
    is_known: bool = True  # Whether the home knows the words that matter.


def take_target(
    sentence: Sentence, among: Iterable[Entity], home: Home, scope: Scope, *, strictly: bool = False
) -> Found:
    """Take the words that the home knows, unless one that it doesn't know may change them."""
    language, candidates = home.language, tuple(among)
    spots = [
        spot
        for spot in sentence.left
        if sentence.tokens[spot].word not in language.words["fillers"]
    ]
    phrase = read_phrase([sentence.tokens[spot] for spot in spots], home)
    known = [spot for spot in spots if sentence.tokens[spot] not in phrase.unknown]
    if phrase.excepted:
        return Found(words=sentence.written(spots), is_named=True)
    named = tuple(entity for entity in candidates if home.name_length(entity, phrase.terms))
    named = best(named, lambda entity: home.name_length(entity, phrase.terms))
    is_named = bool(named or phrase.terms - home.place_terms)
    # "The safe door" is no door of this home's, and neither is "it" in "how cold is Oslo".
    strange = set(spots) - set(known)
    is_doubtful = any(spot + 1 in known for spot in strange) or (
        strange and (strictly or not phrase.terms)
    )
    named = tuple(entity for entity in named if _has_own_name(entity, home))
    if is_doubtful and not named:
        return Found(words=sentence.written(spots), is_named=True, is_known=False)
    ids = tuple(entity.entity_id for entity in candidates)
    if not phrase.terms:
        ids = tuple(entity_id for entity_id in ids if entity_id in scope.recent) or ids
    words = sentence.written(known)
    selection = select(Target(words, among=ids), "check", home, replace(scope, state=""))
    if selection.trouble and len(named) == 1:  # Other words of the home's are about something else.
        own = home.terms(*named[0].names)
        sentence.taken.update(spot for spot in known if language.term(sentence.tokens[spot]) in own)
        return Found(named, words, is_named=True)
    if selection.trouble:
        return Found(words=words, is_named=is_named)
    sentence.taken.update(known)
    is_recent = "pronouns" in phrase.flags and scope.recent.issuperset(ids)
    return Found(selection.entities, words, is_named or is_recent, bool(phrase.flags & _GROUPS))


def _has_own_name(entity: Entity, home: Home) -> bool:
    return any(name - home.kind_terms or len(name) > 1 for name in home.described[entity].names)
