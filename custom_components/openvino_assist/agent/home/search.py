"""For one thing that is said: finds what it can be, narrows that down, and decides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from .entities import Entities, Entity, Place, Terms
from .index import Home
from .kinds import KINDS, READINGS
from .target import Phrase, Target
from .verbs import SETTINGS, VERBS, WIDE

_HARMLESS = ("lock", "close", "pause", "mute")
_ROAMING = ("vacuum", "lawn_mower")
_WAYS_IN = ("lock", "cover", "valve")
_MOST_UNSUPPORTED = 2


@dataclass(frozen=True)
class Scope:
    """What settles a target that its own words leave open."""

    area: Place | None = None  # Where the person is.
    recent: frozenset[str] = frozenset()  # What was last talked about.
    state: str = ""  # What a question asks for.
    pool: frozenset[Entity] | None = None  # What alone comes into question.


@dataclass(frozen=True)
class Selection:
    """The entities that are meant or, with a trouble, those that the trouble is about."""

    entities: Entities = ()
    trouble: str = ""  # "missing", "unsupported" or "ambiguous".
    words: str = ""  # Those that the trouble is with.


def prefer(entities: Entities, wanted: Callable[[Entity], object]) -> Entities:
    """Return the entities that are wanted, or all of them if none is."""
    return tuple(filter(wanted, entities)) or entities


def best(entities: Iterable[Entity], score: Callable[[Entity], int]) -> Entities:
    """Return the entities with the highest score."""
    scored = [(score(entity), entity) for entity in entities]
    top = max((points for points, _ in scored), default=0)
    return tuple(entity for points, entity in scored if points == top)


class Search:
    """One search."""

    def __init__(self, phrase: Phrase, target: Target, verb: str, home: Home, scope: Scope) -> None:
        if target.every and target.among is not None:
            phrase = replace(phrase, flags=phrase.flags | {"all"})
        indoors = phrase.terms - home.listed("outside")
        if verb == "check" and indoors & home.place_terms and not home.having(phrase.terms):
            phrase = replace(phrase, terms=indoors)  # "Out in the garage".
        self._phrase, self._things = phrase, phrase.terms - home.only_places
        self._target, self._name, self._verb = target, verb, VERBS[verb]
        self._home, self._scope = home, scope
        self._kind = target.kind if target.kind in KINDS else ""

    def run(self) -> Selection:
        """Return what is meant."""
        home, phrase, among = self._home, self._phrase, self._target.among
        if among is not None:
            matching = set(home.having(phrase.terms))
            listed = (home.by_id[entity_id] for entity_id in among if entity_id in home.by_id)
            found = self._able((e for e in listed if e in matching), is_settled=True)
        elif recent := self._recent():
            return recent
        else:
            named = () if self._asks_for_a_reading(phrase.named) else self._able(phrase.named)
            found = named or self._described() or self._without_asides()
        if found:
            return self._decide(self._narrow(found))
        others = phrase.named or (home.having(phrase.terms) if self._things else ())
        if 0 < len(others) <= _MOST_UNSUPPORTED:
            return Selection(others, "unsupported")
        return Selection(trouble="missing" if phrase.terms or self._kind else "ambiguous")

    def _is_of_the_kind(self, entity: Entity) -> bool:
        return self._home.is_of(entity, self._kind)

    def _asks_for_a_reading(self, named: Entities) -> bool:
        """Tell the lock's battery from the lock."""
        if self._kind not in READINGS or any(map(self._is_of_the_kind, named)):
            return False
        return any(map(self._is_of_the_kind, self._home.having(self._phrase.terms)))

    def _recent(self) -> Selection | None:
        """Return what "it" is, or what is meant when no target is said."""
        home, phrase, things = self._home, self._phrase, self._things
        if phrase.unknown or phrase.terms - things or phrase.flags - {"pronouns", "plural"}:
            return None
        recent = [e for e in map(home.by_id.get, sorted(self._scope.recent)) if e]
        # "The brightness" is that of the last light; "the light" is the room's.
        recent = [e for e in recent if things <= home.described[e].loose - home.described[e].own]
        is_pronoun = "pronouns" in phrase.flags
        recent = [e for e in recent if not self._kind or is_pronoun or self._is_of_the_kind(e)]
        if found := self._able(recent, is_settled=True):
            is_for_one = self._name == "toggle" or self._opens(found)
            return Selection(found, "ambiguous" if found[1:] and is_for_one else "")
        if recent and is_pronoun and not self._kind:
            return Selection(tuple(recent), "unsupported")
        return None

    def _described(self) -> Entities:
        """Return what answers to the words. Where they name no thing, the verb tells its kind."""
        home, phrase, things, state = self._home, self._phrase, self._things, self._scope.state
        found = self._able(home.having(phrase.terms))
        is_sent = self._kind in ("vacuum", "mower") or (things and self._verb.opens)
        if (
            is_sent
            and phrase.terms & home.place_terms
            and not any(e.domain in _ROAMING for e in found)
        ):
            # A vacuum goes to the room.
            robots = home.having(things - home.place_terms if self._kind else things)
            sent = self._able(e for e in robots if e.domain in _ROAMING)
            found = sent if self._kind in ("vacuum", "mower") else found or sent
        is_a_room = self._kind and things <= home.place_terms
        if things and not is_a_room:
            return found
        if "everything" in phrase.flags and self._name in ("turn_on", "turn_off", "stop"):
            return tuple(e for e in found if e.domain in WIDE)
        if self._kind:
            of_the_kind = tuple(filter(self._is_of_the_kind, found))
            if self._kind == "valve" and not things:  # Watering is not for the water main.
                watering = home.terms(*home.language.appliances["valve"])
                return prefer(of_the_kind, lambda e: home.described[e].loose & watering)
            return of_the_kind or tuple(
                e for e in found if things and things <= home.described[e].loose
            )
        if state:
            return tuple(e for e in found if e.can_be(state) and e.domain != "climate")
        if self._scope.pool is not None:
            return found
        usual = (tuple(e for e in found if e.domain == domain) for domain in self._verb.usual)
        return next(filter(None, usual), ())

    def _without_asides(self) -> Entities:
        """Let "the main kitchen light" be the Kitchen Light, but no other light in the kitchen."""
        home = self._home
        terms = self._phrase.terms - home.listed("asides")
        found = home.having(terms) if terms and terms != self._phrase.terms else ()
        found = self._able(found)
        # "The smart plug" is the only plug, but the lone lamp in a room is not its ceiling light.
        is_lone = len(found) == 1 and found[0].domain != "light"
        return found if is_lone else tuple(e for e in found if home.name_length(e, terms))

    def _able(self, entities: Iterable[Entity], *, is_settled: bool = False) -> Entities:
        """Return the entities that the verb can be done to, and is plain enough for."""
        home, phrase, verb = self._home, self._phrase, self._verb

        def is_able(entity: Entity) -> bool:
            if self._scope.pool is not None and entity not in self._scope.pool:
                return False
            if entity.domain not in verb.domains:
                return self._name == "check"
            if entity.domain not in verb.borrowed or entity.domain in (*_ROAMING, *SETTINGS):
                return True
            if entity.domain == "cover":
                return not home.lets_in(entity) and (is_settled or bool(phrase.named))
            # A lock is a door that is named, and not the door of the room that it is in.
            is_said = phrase.terms & home.kind_terms <= home.described[entity].loose
            return home.lets_in(entity) and (is_settled or is_said)

        return tuple(filter(is_able, entities))

    def _narrow(self, found: Entities) -> Entities:
        """Apply one preference after another. None of them leaves nothing."""
        home, scope, phrase, things = self._home, self._scope, self._phrase, self._things
        said, described = phrase.terms | phrase.optional, home.described
        is_placed, is_many = said & home.place_terms, phrase.is_all or "plural" in phrase.flags
        if rivals_in_name := self._with_namesakes(found):
            return prefer(rivals_in_name, lambda e: e.entity_id in scope.recent)
        is_by_kind = self._name != "check" or self._kind == "window"
        if self._kind in READINGS or (is_by_kind and not things - home.kind_terms):
            # A plug that is called "Lamp" is still one of "the lights".
            found = prefer(
                found,
                lambda e: (
                    self._is_of_the_kind(e)
                    or (things and things <= described[e].own and self._kind == "light")
                ),
            )
        if things <= home.place_terms:  # "The garage" is a door before it is a room.
            found = prefer(found, lambda e: things <= described[e].loose)
        # Of two ways in, neither is "the door" just because its name or its kind says so.
        ways_in = {e for e in found if e.domain in _WAYS_IN and self._opens((e,))}
        rivals = ways_in if len(ways_in) > 1 else set()
        found = prefer(found, lambda e: e.domain not in self._verb.borrowed or e in rivals)
        if things & home.listed("heating"):
            found = prefer(found, lambda e: not described[e].own & home.listed("cooling"))
        found = prefer(found, lambda e: e.can_be(scope.state))
        if is_placed or (things - home.kind_terms and "all" not in phrase.flags):
            found = prefer(found, lambda e: self._is_spelt_out(e, said))
        if self._name == "check" and not phrase.terms & home.listed("outside"):
            found = prefer(found, lambda e: e.domain != "weather" or things & described[e].own)
        are_alike = found[0].domain == "lock" or things <= home.listed("bulbs")
        if things and not (is_many and are_alike):
            closest = {*best(found, lambda e: len(things & described[e].own)), *rivals}
            if not is_placed and "all" not in phrase.flags:
                closest.update(self._counterparts(found, closest))
            found = tuple(entity for entity in found if entity in closest)
        if phrase.is_all:
            return found
        if things and not is_many:
            found = best(found, lambda e: home.name_length(e, said))
            if is_placed and not rivals:
                found = prefer(
                    found, lambda e: said <= described[e].loose and things <= described[e].own
                )
            found = prefer(found, lambda e: e.domain != "binary_sensor")
        if phrase.optional and "plural" not in phrase.flags:
            found = self._fittest(found, phrase.optional)
        if things and not is_many and not rivals:
            found = prefer(found, self._is_of_the_kind)
        return found

    def _with_namesakes(self, found: Entities) -> Entities:
        """Let "the heater" be a plug called Oil Heater as well as a thermostat, if there is one."""
        if self._kind != "climate" or not self._things <= self._home.kind_terms:
            return ()
        terms = self._home.terms
        called = [e for e in found if self._things and terms(*e.name.split()[-1:]) == self._things]
        if all(map(self._is_of_the_kind, called)):
            return ()
        return tuple(e for e in found if e in called or self._is_of_the_kind(e))

    def _counterparts(self, found: Entities, closest: set[Entity]) -> Entities:
        """Let this room's curtains be "the blinds", and its thermostat tell "the temperature"."""
        area, is_shading = self._scope.area, self._things <= self._home.listed("shading")
        if not area or any(entity.area is area for entity in closest):
            return ()
        return tuple(e for e in found if e.area is area and (is_shading or e.domain == "climate"))

    def _decide(self, found: Entities) -> Selection:
        """Tell whether all that is left is meant, or one of it."""
        home, area, phrase, flags = self._home, self._scope.area, self._phrase, self._phrase.flags
        opens = self._opens(found)
        if flags & {"theirs", "here"} == {"theirs"} and found[1:]:
            return Selection(found, "" if self._name == "check" else "ambiguous")
        said = phrase.terms & home.place_terms
        is_placed = any(said & home.described[e].place for e in found)
        is_survey = self._name in ("check", "lock") and "plural" in flags
        here = tuple(e for e in found if area and e.area is area)
        if area and area.floor and not here and all(e.domain == "climate" for e in found):
            here = tuple(e for e in found if e.floor is area.floor)
        if (
            here
            and not is_placed
            and ("here" in flags or not (phrase.is_all or opens or is_survey))
        ):
            found, is_placed = here, True
        elif area and not is_placed and "here" in flags and found[0].domain not in _ROAMING:
            found = prefer(found, lambda e: not e.area)
            if found[0].area and found[0].domain != "climate":  # That may serve it from the hall.
                return Selection(trouble="missing")
        is_vague = not (phrase.terms or self._kind or phrase.is_all) and self._target.among is None
        if is_vague and self._name in ("turn_on", "turn_off", "toggle"):
            return Selection(found, "ambiguous")
        if phrase.is_all and self._name in ("pause", "stop", "next", "previous"):
            found = prefer(found, lambda e: e.domain != "media_player" or e.is_("playing"))
        if phrase.is_all and self._name in ("set", "increase", "decrease"):
            found = prefer(found, lambda e: e.domain != "climate" or e.is_("on"))
        if len(found) == 1 or self._name == "check" or (phrase.is_all and "here" not in flags):
            return Selection(found)
        if opens:
            return Selection(found, "ambiguous")
        is_group = self._is_group(found, is_placed and self._is_one_place(found, said))
        active = tuple(e for e in found if self._verb.state and e.is_(self._verb.state))
        if found[0].domain == "media_player":
            active = tuple(e for e in found if e.is_("playing")) if active else ()
            active = prefer(found, lambda e: e.is_("paused")) if self._name == "resume" else active
            if active and (is_group or self._name in ("pause", "stop", "mute")):
                return Selection(active)
        if is_group:
            return Selection(found)
        is_sure = len(active) == 1 and ("plural" not in flags or found[0].domain != "light")
        return Selection(active) if is_sure else Selection(found, "ambiguous")

    def _is_group(self, found: Entities, is_one_place: bool) -> bool:
        """Tell whether the words are for several things at once, as "the kitchen light" is."""
        phrase, is_kind = self._phrase, self._things <= self._home.kind_terms
        if self._name == "lock" and not phrase.terms and self._target.among is None:
            return True  # "Lock up".
        if (
            "plural" in phrase.flags
            or phrase.is_all
            or (self._kind == "blind" and not self._things)
        ):
            is_alone = len({e.area for e in found}) == 1 or not is_kind
            return (
                is_one_place or is_alone or self._name in _HARMLESS or bool(self._target.excepted)
            )
        is_lighting = found[0].domain == "light" and all(e.domain in WIDE for e in found)
        return is_one_place and is_kind and is_lighting

    def _opens(self, found: Entities) -> bool:
        return self._verb.opens and any(map(self._home.lets_in, found))

    def _fittest(self, found: Entities, hints: Terms) -> Entities:
        described = self._home.described
        return best(found, lambda e: len(hints & (described[e].loose | described[e].place)))

    def _is_spelt_out(self, entity: Entity, said: Terms) -> bool:
        """Tell whether its name or its room's is said whole: "the bedroom" is no master bedroom."""
        rooms = map(self._home.terms, entity.area.names if entity.area else ())
        return any(name and name <= said for name in (*rooms, *self._home.described[entity].names))

    def _is_one_place(self, found: Entities, said: Terms) -> bool:
        """Tell whether one area holds them all, or the words are for a floor or the outside."""
        home = self._home
        floors = (home.places[floor] for floor in home.floors)
        wide = home.listed("inside").union(home.listed("outside"), *floors)
        return len({entity.area for entity in found if entity.area}) <= 1 or bool(said & wide)
