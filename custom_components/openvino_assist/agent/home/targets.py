"""Decides which entities a target means, or that it is missing or ambiguous."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from .entities import NO_TERMS, Entities, Entity, Place, Terms
from .index import Home
from .phrases import Phrase, read_phrase
from .verbs import VERBS, WIDE

_HARMLESS = ("lock", "close", "pause", "mute", "check")
_ROAMING = ("vacuum", "lawn_mower")
_WAYS_IN = ("lock", "cover", "valve")
_MOST_UNSUPPORTED = 2


@dataclass(frozen=True)
class Target:
    """What a wish is for, in the person's words."""

    words: str = ""
    kinds: tuple[str, ...] = ()  # Domains that the wording implies: "brighter" is for lights.
    among: tuple[str, ...] | None = None  # Entity ids, where the words are matched already.
    every: bool = False  # Whether all of `among` are meant.


@dataclass(frozen=True)
class Scope:
    """What settles a target that its own words leave open."""

    area: Place | None = None  # Where the person is.
    recent: frozenset[str] = frozenset()  # What was last talked about.
    hints: Terms = NO_TERMS  # The rest of the sentence.
    state: str = ""  # What a question asks for.
    loosely: bool = False


@dataclass(frozen=True)
class Selection:
    """The entities that are meant or, with a trouble, those that the trouble is about."""

    entities: Entities = ()
    trouble: str = ""  # "missing", "unsupported" or "ambiguous".


def select(target: Target, verb: str, home: Home, scope: Scope) -> Selection:
    """Return the entities that a verb is to be done to."""
    phrase = read_phrase(home.language.tokens(target.words), home, loosely=scope.loosely)
    search = _Search(target, verb, home, scope)
    if not phrase.is_known:
        return Selection(trouble="missing")
    chosen: list[Entity] = []
    for selection in search.parts(phrase):
        if selection.trouble:
            return selection
        chosen += selection.entities
    spared = search.excepted(phrase.excepted) if phrase.excepted else ()
    found = tuple(entity for entity in dict.fromkeys(chosen) if entity not in spared)
    return Selection(found, "" if found else "missing")


def excepted(phrase: Phrase, home: Home) -> Entities:
    """Return everything that an exception might mean, so that none of it is moved."""
    return _Search(Target(), "check", home, Scope()).excepted(phrase)


def prefer(entities: Entities, wanted: Callable[[Entity], object]) -> Entities:
    """Return the entities that are wanted, or all of them if none is."""
    return tuple(filter(wanted, entities)) or entities


def best(entities: Iterable[Entity], score: Callable[[Entity], int]) -> Entities:
    """Return the entities with the highest score."""
    scored = [(score(entity), entity) for entity in entities]
    top = max((points for points, _ in scored), default=0)
    return tuple(entity for points, entity in scored if points == top)


class _Search:
    def __init__(self, target: Target, verb: str, home: Home, scope: Scope) -> None:
        self._target, self._name, self._verb = target, verb, VERBS[verb]
        self._home, self._scope = home, scope

    def parts(self, phrase: Phrase) -> Iterator[Selection]:
        """Select each thing of a list. In "front and back doors" the first borrows its kind."""
        home = self._home
        for part in phrase.parts or (phrase,):
            others = phrase.terms - part.terms
            kinds = others & home.kind_terms - home.place_terms
            stands_alone = part.named or part.terms & home.kind_terms - home.place_terms
            lent: tuple[Terms, ...] = (
                () if stands_alone else (others - home.place_terms, *map(_alone, sorted(kinds)))
            )
            if stands_alone and not part.named and not part.terms & home.place_terms:
                lent = (self._shared_place(phrase, part),)
            flags = part.flags | phrase.flags & {"all", "plural"} if not part.named else part.flags
            options = [replace(part, terms=part.terms | _words(t), flags=flags) for t in lent if t]
            results = [self._one(option) for option in (*options, replace(part, flags=flags))]
            yield next((result for result in results if not result.trouble), results[-1])

    def _shared_place(self, phrase: Phrase, part: Phrase) -> Terms:
        """Return the fan's room in "the kitchen light and fan", if only one room is said."""
        placed = [other for other in phrase.parts if other.terms & self._home.place_terms]
        if len(placed) != 1 or part.flags & {"all", "here"}:
            return NO_TERMS
        is_own = placed[0].named and phrase.parts.index(placed[0]) > phrase.parts.index(part)
        return NO_TERMS if is_own else placed[0].terms & self._home.place_terms

    def excepted(self, phrase: Phrase) -> Entities:
        """Return what an exception names, or else all that answers to it."""
        parts = [part for part in phrase.parts or (phrase,) if part.terms]
        return tuple(e for part in parts for e in part.named or self._home.having(part.terms))

    def _one(self, phrase: Phrase) -> Selection:
        home, among = self._home, self._target.among
        things = phrase.terms - (home.place_terms - home.kind_terms)
        if among is not None:
            listed = [home.by_id[entity_id] for entity_id in among if entity_id in home.by_id]
            matching = set(home.having(phrase.terms) if phrase.terms else listed)
            found = tuple(e for e in listed if e in matching and self._is_able(e, None))
            if self._target.every:
                phrase = replace(phrase, flags=phrase.flags | {"all"})
        elif recent := self._recent(phrase, things):
            return recent
        else:
            found = tuple(e for e in phrase.named if self._is_able(e, phrase))
            found = found or self._able(phrase, things) or self._without_asides(phrase)
        if found:
            return self._decide(self._narrow(found, phrase, things), phrase, things)
        others = phrase.named or (home.having(phrase.terms) if things else ())
        if 0 < len(others) <= _MOST_UNSUPPORTED:
            return Selection(others, "unsupported")
        return Selection(trouble="missing" if phrase.terms else "ambiguous")

    def _recent(self, phrase: Phrase, things: Terms) -> Selection | None:
        """Return what "it" is, or what is meant when no target is said."""
        if phrase.terms - things or phrase.flags - {"pronouns", "plural"}:
            return None
        home, kinds = self._home, self._target.kinds
        recent = [e for e in map(home.by_id.get, sorted(self._scope.recent)) if e]
        # "The brightness" is that of the last light; "the light" is the room's.
        recent = [e for e in recent if things <= home.described[e].loose - home.described[e].own]
        if kinds or things or self._name == "check":
            recent = [e for e in recent if not kinds or e.domain in kinds]
        found = tuple(e for e in recent if self._is_able(e, None))
        if found and not self._scope.hints & home.place_terms - home.described[found[0]].place:
            return Selection(found, "ambiguous" if found[1:] and self._opens(found) else "")
        if recent and "pronouns" in phrase.flags and not found:
            return Selection(tuple(recent), "unsupported")
        return None

    def _able(self, phrase: Phrase, things: Terms) -> Entities:
        home, kinds, state = self._home, self._target.kinds, self._scope.state
        pool = home.having(phrase.terms)
        if not phrase.terms and not state:
            pool = home.of(
                *(WIDE if "everything" in phrase.flags else ()), *kinds, *self._verb.usual
            )
        found = tuple(e for e in pool if self._is_able(e, phrase))
        if not found and phrase.terms & home.place_terms:
            # A vacuum goes to the room, and a thermostat may serve it from the hall.
            roaming = [e for e in home.having(things) if e.domain in _ROAMING]
            is_sent = self._name == "clean" or (things and self._verb.opens)
            found = tuple(e for e in roaming if is_sent and self._is_able(e, phrase))
        if things and self._name != "clean":
            if not kinds or any(home.name_length(entity, phrase.terms) for entity in found):
                return found
            return tuple(e for e in found if e.domain in kinds)
        if state:
            return tuple(e for e in found if e.can_be(state) and e.domain != "climate")
        if "everything" in phrase.flags and self._name in ("turn_on", "turn_off", "stop"):
            return tuple(e for e in found if e.domain in WIDE)
        usual = (tuple(e for e in found if e.domain == d) for d in kinds or self._verb.usual)
        return next(filter(None, usual), ())

    def _without_asides(self, phrase: Phrase) -> Entities:
        """Let "the main kitchen light" be the Kitchen Light, but no other light in the kitchen."""
        home = self._home
        terms = phrase.terms - home.listed("asides")
        found = home.having(terms) if terms and terms != phrase.terms else ()
        return tuple(e for e in found if home.name_length(e, terms) and self._is_able(e, phrase))

    def _is_able(self, entity: Entity, phrase: Phrase | None) -> bool:
        """Tell whether the verb can be done to an entity, and is plain enough for it."""
        if self._name == "check":
            return True
        if entity.domain not in self._verb.services:
            return False
        if entity.domain not in self._verb.borrowed or entity.domain in _ROAMING:
            return True
        if entity.domain == "cover":
            return not self._home.lets_in(entity) and (phrase is None or bool(phrase.named))
        # A lock is a door that is named, and not the door of the room that it is in.
        loose = self._home.described[entity].loose
        is_said = phrase is None or phrase.terms & self._home.kind_terms <= loose
        return self._home.lets_in(entity) and is_said

    def _narrow(self, found: Entities, phrase: Phrase, things: Terms) -> Entities:
        home, scope, said = self._home, self._scope, phrase.terms | phrase.optional
        found = prefer(found, lambda e: e.domain in self._target.kinds)
        if things <= home.place_terms:  # "The garage" is a door before it is a room.
            found = prefer(found, lambda e: things <= home.described[e].loose)
        # Of two ways in, neither is "the door" just because its name or its kind says so.
        ways_in = {e for e in found if e.domain in _WAYS_IN and self._opens((e,))}
        rivals = ways_in if len(ways_in) > 1 else set()
        is_many = bool(phrase.flags & {"plural", "all", "everything"})
        found = prefer(found, lambda e: e.domain not in self._verb.borrowed or e in rivals)
        if things & home.listed("heating"):
            found = prefer(found, lambda e: not home.described[e].own & home.listed("cooling"))
        if scope.state:
            found = prefer(found, lambda e: e.can_be(scope.state))
        if said & home.place_terms or (things - home.kind_terms and "all" not in phrase.flags):
            found = best(found, lambda e: self._area_length(e, said))
        if self._name == "check" and not phrase.terms & home.listed("outside"):
            found = prefer(found, lambda e: e.domain != "weather" or things & home.described[e].own)
        if things and (not is_many or found[0].domain != "lock"):
            closest = {*best(found, lambda e: len(things & home.described[e].own)), *rivals}
            if not said & home.place_terms and "all" not in phrase.flags:
                closest.update(self._counterparts(found, closest, things))
            found = tuple(entity for entity in found if entity in closest)
        if phrase.flags & {"all", "everything"}:
            return found
        if things and not is_many:
            found = best(found, lambda e: home.name_length(e, said))
            if said & home.place_terms and not rivals:
                named = [e for e in found if said <= home.described[e].loose]
                found = tuple(e for e in named if things <= home.described[e].own) or found
            found = prefer(found, lambda e: e.domain != "binary_sensor")
        for hints in (phrase.optional, scope.hints & home.place_terms, scope.hints):
            if hints and ("plural" not in phrase.flags or hints <= home.place_terms):
                found = best(found, lambda e, hints=hints: self._fit(e, hints))  # type: ignore[misc]
        return found

    def _counterparts(self, found: Entities, closest: set[Entity], things: Terms) -> Entities:
        """Let this room's curtains be "the blinds", and its thermostat tell "the temperature"."""
        area, is_shading = self._scope.area, things <= self._home.listed("shading")
        if not area or any(entity.area is area for entity in closest):
            return ()
        return tuple(e for e in found if e.area is area and (is_shading or e.domain == "climate"))

    def _decide(self, found: Entities, phrase: Phrase, things: Terms) -> Selection:
        """Tell whether all that is left is meant, or one of it."""
        home, area, flags = self._home, self._scope.area, phrase.flags
        opens, is_all = self._opens(found), bool(flags & {"all", "everything"})
        said = (phrase.terms | self._scope.hints) & home.place_terms
        is_placed = bool(said) and any(said & home.described[e].place for e in found)
        is_survey = self._name in ("check", "lock") and "plural" in flags
        here = tuple(e for e in found if area and e.area is area)
        if "here" in flags and area and not is_placed:
            found, is_placed = here or prefer(found, lambda e: not e.area), bool(here)
            if not here and found[0].area and found[0].domain != "climate":
                return Selection(trouble="missing")
        elif here and not (is_placed or is_all or opens or is_survey):
            found, is_placed = here, True
        is_vague = "pronouns" in flags and not phrase.terms and self._target.among is None
        if is_vague and self._name in ("turn_on", "turn_off"):
            return Selection(found, "ambiguous")
        if is_all and self._name in ("pause", "stop", "next", "previous"):
            found = prefer(found, lambda e: e.domain != "media_player" or e.is_("playing"))
        if is_all and self._name in ("set", "increase", "decrease"):
            found = prefer(found, lambda e: e.domain != "climate" or e.is_("on"))
        if len(found) == 1 or self._name == "check" or (is_all and "here" not in flags):
            return Selection(found)
        if opens:
            return Selection(found, "ambiguous")
        is_one_place = is_placed and self._is_one_place(found, said)
        is_generic = things <= home.kind_terms and all(e.domain in WIDE for e in found)
        if "plural" in flags or is_all:
            is_alone = len({e.area for e in found}) == 1 or not things <= home.kind_terms
            is_group = is_one_place or is_alone or self._name in _HARMLESS or bool(phrase.excepted)
        else:
            is_group = is_one_place and is_generic and found[0].domain == "light"
        if is_group and found[0].domain != "media_player":
            return Selection(found)
        active = tuple(e for e in found if self._verb.state and e.is_(self._verb.state))
        if found[0].domain == "media_player":
            active = tuple(e for e in found if e.is_("playing")) if active else ()
            active = prefer(found, lambda e: e.is_("paused")) if self._name == "resume" else active
            is_group |= self._name in ("pause", "stop", "mute") and bool(active)
            found = active if is_group and active else found
        if is_group:
            return Selection(found)
        is_sure = len(active) == 1 and ("plural" not in flags or found[0].domain != "light")
        return Selection(active) if is_sure else Selection(found, "ambiguous")

    def _opens(self, found: Entities) -> bool:
        return self._verb.opens and any(map(self._home.lets_in, found))

    def _fit(self, entity: Entity, hints: Terms) -> int:
        description = self._home.described[entity]
        return len(hints & (description.loose | description.place))

    def _area_length(self, entity: Entity, said: Terms) -> int:
        """Tell "the bedroom" from the master bedroom, where the home has both."""
        names = [self._home.terms(name) for name in (entity.area.names if entity.area else ())]
        longest = max((len(name) for name in names if name <= said), default=0)
        return max(longest, self._home.name_length(entity, said) if longest == 0 else 0) > 0

    def _is_one_place(self, found: Entities, said: Terms) -> bool:
        """Tell whether one area holds them all, or the words are for a floor or the outside."""
        wide = self._home.listed("inside").union(
            self._home.listed("outside"), *(self._home.places[f] for f in self._home.floors)
        )
        return len({entity.area for entity in found if entity.area}) <= 1 or bool(said & wide)


def _alone(term: str) -> Terms:
    return frozenset({term})


def _words(terms: Terms) -> Terms:
    return frozenset(term for term in terms if not term.isdecimal())
