"""Decides which entities a target means, or that it is missing or ambiguous."""

from dataclasses import replace

from .entities import NO_TERMS, Entity, Terms
from .index import Home
from .kinds import APPLIANCES
from .search import Scope, Search, Selection
from .target import Phrase, Target

_ROBOTS = ("vacuum", "mower")


def select(target: Target, verb: str, home: Home, scope: Scope) -> Selection:
    """Return the entities that a verb is to be done to."""
    if unknown := [p for p in target.excepted if not p.matches(home)]:
        return Selection(trouble="missing", words=unknown[0].words)
    chosen: list[Entity] = []
    for part in target.things or (Phrase(),):
        for option in _completions(part, target, home):
            selection = _search(option, target, verb, home, scope)
            if not selection.trouble:
                break
        else:
            return replace(selection, words=part.words)
        chosen += selection.entities
    spared = {entity for phrase in target.excepted for entity in phrase.matches(home)}
    found = tuple(entity for entity in dict.fromkeys(chosen) if entity not in spared)
    return Selection(found, "" if found else "missing", target.words)


def apart(target: Target, home: Home) -> list[Target]:
    """Return a target for each thing of a list, with the words that it borrows from the others."""
    wholes = (
        next((whole for whole in _completions(part, target, home) if whole.matches(home)), part)
        for part in target.things
    )
    return [replace(target, things=(whole,)) for whole in wholes]


def near_miss(target: Target, entity: Entity, home: Home, *, is_moved: bool) -> str:
    """Return the words, if any, for which an entity is only the nearest thing that the home has."""
    described = home.described[home.by_id[entity.entity_id]]  # It may be from an earlier turn.
    if described.kinds.intersection(_ROBOTS):
        return (
            ""
            if target.kind in _ROBOTS
            else next((p.words for p in target.things if p.unknown), "")
        )
    doubtful = []
    for phrase in target.things:
        names = [n for n in described.names if n <= phrase.terms and n - home.kind_terms]
        if phrase.unknown:
            is_meant = names or (phrase.terms and target.kind in APPLIANCES & described.kinds)
        elif (
            is_moved and not phrase.named and not home.having(phrase.terms - home.listed("asides"))
        ):
            # "The Christmas tree lights" are that plug, but "the printer light" is not the printer.
            is_meant = any(len(name) > 1 or entity.domain == "todo" for name in names)
        elif phrase.terms and phrase.terms <= described.loose | described.place:
            is_meant = True
        else:
            continue
        if is_meant:
            return ""
        doubtful.append(phrase.words)
    return next(iter(doubtful), "")


def _search(phrase: Phrase, target: Target, verb: str, home: Home, scope: Scope) -> Selection:
    """Search by the words that are known. With unknown ones, the guard asks about what is found."""
    is_told = phrase.terms - home.only_places or target.kind in (*APPLIANCES, *_ROBOTS)
    found = Selection(trouble="missing")
    if is_told or not phrase.unknown:
        found = Search(phrase, target, verb, home, scope).run()
    if found.trouble == "missing" and verb != "check":
        own = phrase.terms - home.only_kinds
        if own != phrase.terms and own - home.place_terms - home.listed("rooms") - home.listed(
            "asides"
        ):
            by_name = Search(replace(phrase, terms=own), target, verb, home, scope).run()
            found = found if by_name.trouble else by_name
    if not phrase.unknown or not found.trouble:
        return found
    if phrase.similar:
        among = replace(Target.of(phrase.similar, every=False), kind=target.kind)
        places = Phrase(terms=phrase.terms & home.only_places)
        found = Search(places, among, verb, home, scope).run()
    is_clear = not found.trouble or (target.kind in APPLIANCES and found.entities)
    return found if is_clear else Selection(trouble="missing")


def _completions(part: Phrase, target: Target, home: Home) -> list[Phrase]:
    """Return one thing of a list with what it may borrow from the rest, and last as it stands."""
    if part.named or len(target.things) < 2:
        return [part]
    others, lent = target.terms - part.terms, []
    if not part.terms & home.only_kinds:  # In "front and back doors" the first borrows its kind.
        kinds = sorted(others & home.only_kinds)
        lent = [others - home.place_terms, *(frozenset({kind}) for kind in kinds)]
    elif not part.terms & home.place_terms:
        lent = [_shared_place(part, target.things, home)]
    flags = NO_TERMS.union(*(other.flags for other in target.things))
    part = replace(part, flags=part.flags | flags & {"all", "plural"})
    words = ({term for term in terms if not term.isdecimal()} for terms in lent if terms)
    return [*(replace(part, terms=part.terms | more) for more in words), part]


def _shared_place(part: Phrase, parts: tuple[Phrase, ...], home: Home) -> Terms:
    """Return the fan's room in "the kitchen light and fan", if only one room is said."""
    placed = [other for other in parts if other.terms & home.place_terms]
    if len(placed) != 1 or part.flags & {"all", "here"}:
        return NO_TERMS
    is_own = placed[0].named and parts.index(placed[0]) > parts.index(part)
    return NO_TERMS if is_own else placed[0].terms & home.place_terms
