"""The exposed entities, indexed by every word that can describe them in one language."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from ..language import Language, Tokens
from .entities import NO_TERMS, Entities, Entity, Place, Terms
from .kinds import APPLIANCES, KINDS_OF

RELAYS = ("switch", "input_boolean", "button", "input_button", "script", "scene", "automation")

_DOORS = ("door", "garage", "gate", "window")
_SENSORS = ("sensor", "binary_sensor")
_STOREYS = ("downstairs", "upstairs")
_SHORTEST_PART = 4
_MOST_NAMES = 20_000


@dataclass(slots=True)
class Description:
    """The terms for one entity."""

    names: tuple[Terms, ...]
    own: Terms  # Of its names, and of what its kind is called.
    loose: Terms  # Those, and whatever else can stand for it.
    kinds: frozenset[str]  # The parser's kinds that it is of.
    place: Terms


class Home:
    """Building one takes a while in a large home, and touches nothing of Home Assistant's."""

    def __init__(
        self,
        language: Language,
        entities: Sequence[Entity] = (),
        areas: Sequence[Place] = (),
        floors: Sequence[Place] = (),
    ) -> None:
        self.language = language
        self.entities: Entities = tuple(entities)
        self.by_id = {entity.entity_id: entity for entity in entities}
        self._by_domain: dict[str, list[Entity]] = defaultdict(list)
        for entity in entities:
            self._by_domain[entity.domain].append(entity)
        self.areas, self.floors = tuple(areas), tuple(floors)
        self.terms = lru_cache(_MOST_NAMES)(language.terms)
        self.having = lru_cache(self._having)
        self._wider = self._widening()
        kinds = [(*kind.called, *kind.related) for kind in language.kinds.values()]
        self.kind_terms = self.terms(*(word for words in kinds for word in words))
        self._parts = self.kind_terms | self._wider.keys() | self.listed("rooms")
        self.places = {place: self._place(place) for place in (*areas, *floors)}
        self.place_terms = self.listed("inside").union(*self.places.values())
        # "The garage" may be a door, and "the garden" can only be a place.
        self.only_places = self.place_terms - self.kind_terms
        self.only_kinds = self.kind_terms - self.place_terms
        self._lights = self.terms(*language.kinds["light"].called)
        self._appliances = [(k, self.terms(w)) for k, ws in language.appliances.items() for w in ws]
        self.described = {entity: self._describe(entity) for entity in entities}
        self._sort_lists()
        self._attach_sensors()
        self._share_appliances()
        self._by_term: dict[str, set[Entity]] = defaultdict(set)
        self._by_name: dict[tuple[str, ...], list[Entity]] = defaultdict(list)
        for entity, description in self.described.items():
            for term in description.loose | description.place:
                self._by_term[term].add(entity)
            for name in entity.names:
                self._by_name[self._spelling(language.tokens(name))].append(entity)
        self._places_by_name: dict[Terms, list[Place]] = defaultdict(list)
        for place in self.places:
            for name in place.names:
                self._places_by_name[self.terms(name)].append(place)
        self.longest_name = max(map(len, (*self._by_name, *self._places_by_name)), default=0)
        self.vocabulary = self.kind_terms.union(
            self._by_term, self.place_terms, self.listed("rooms"), self.listed("asides")
        )

    def listed(self, name: str) -> Terms:
        """Return the terms of one of the language's word lists."""
        return self.terms(*self.language.words[name].meanings)

    def of(self, *domains: str) -> Entities:
        """Return the entities of some domains."""
        return tuple(e for domain in dict.fromkeys(domains) for e in self._by_domain[domain])

    def named(self, tokens: Tokens) -> Entities:
        """Return the entities that have just these words for a name."""
        return tuple(dict.fromkeys(self._by_name.get(self._spelling(tokens), ())))

    def places_named(self, terms: Terms) -> list[Place]:
        """Return the areas and floors that have just these terms for a name."""
        return self._places_by_name.get(terms, [])

    def _having(self, terms: Terms) -> Entities:
        """Return the entities that answer to each of some terms."""
        if not terms:
            return self.entities
        found = set.intersection(*(self._by_term.get(term, set()) for term in terms))
        return tuple(sorted(found, key=attrgetter("entity_id")))

    def is_of(self, entity: Entity, kind: str) -> bool:
        """Tell whether an entity is of one of the parser's kinds."""
        return kind in self.described[entity].kinds

    def name_length(self, entity: Entity, terms: Terms) -> int:
        """Return the size of an entity's longest name that some terms hold whole."""
        return max((len(n) for n in self.described[entity].names if n <= terms), default=0)

    def may_open(self, entity: Entity) -> bool:
        """Tell whether it lets in, or holds a member that does, be that exposed or not."""
        states = filter(None, map(entity.hass.states.get, entity.moved[1:]))
        members = (
            self.by_id.get(s.entity_id)
            or Entity(entity.hass, s.entity_id, (s.name,), s.attributes.get("device_class", ""))
            for s in states
        )
        return any(map(self.lets_in, (entity, *members)))

    def lets_in(self, entity: Entity) -> bool:
        """Tell whether opening it lets people, water or gas through."""
        description = self.described.get(entity) or self._describe(entity)
        openings = self.listed("openings")
        if entity.domain in RELAYS:
            return bool(description.loose & openings) and not description.loose & self._lights
        if entity.domain == "cover" and not entity.device_class:
            names = self._widened(NO_TERMS.union(*description.names))
            return not names & self.listed("shading") or bool(names & openings)
        if entity.domain == "cover":
            return entity.device_class in _DOORS
        return entity.domain in ("lock", "valve", "alarm_control_panel")

    def _spelling(self, tokens: Tokens) -> tuple[str, ...]:
        content = self.language.content(tokens)
        return tuple(t.word if t.value is None else self.language.term(t) for t in content)

    def _widening(self) -> Mapping[str, Terms]:
        """Return, for a term in a name, the terms that it may be said as."""
        language = self.language
        groups = (*language.synonyms, *(language.words[n].meanings for n in ("inside", "outside")))
        rows = [*((group, group) for group in groups), *language.implied]
        rows.append((language.words["outdoors"].meanings, language.words["outside"].meanings))
        wider: dict[str, Terms] = {}
        for words, others in rows:
            for term in self.terms(*words):
                wider[term] = wider.get(term, NO_TERMS) | self.terms(*others)
        return wider

    def _widened(self, terms: Terms) -> Terms:
        if self.language.data.get("compounds") == "yes":
            # A "Ventilator" is neither a "Ventil" nor a "Tor".
            terms = terms.union(*map(self._ends, terms - self.kind_terms))
        return terms.union(*(self._wider.get(term, NO_TERMS) for term in terms))

    def _ends(self, term: str) -> set[str]:
        """Return the parts of a compound, where one of them is a word that we know."""
        cuts = range(_SHORTEST_PART - 1, len(term) - _SHORTEST_PART + 2)
        pairs = [{self.language.stem(term[:cut]), term[cut:]} for cut in cuts]
        return {part for pair in pairs if pair & self._parts for part in pair}

    def _place(self, place: Place) -> Terms:
        terms = self._widened(self.terms(*place.names))
        levels = {floor: self._level(floor) for floor in self.floors}
        known = [level for level in levels.values() if level is not None and level >= 0]
        if len(levels) < 2 or (level := levels.get(place)) is None or level < 0:
            return terms
        is_lowest = level == min(known) and (level == 0 or len(known) > 1)
        others = self.terms(
            *(n for floor in self.floors if floor is not place for n in floor.names)
        )
        own, opposite = map(self.listed, _STOREYS if is_lowest else reversed(_STOREYS))
        if is_lowest and self._widened(others) & {"1", "2"} == {"2"}:
            terms |= self._widened(frozenset({"1"}))
        return terms | own - (others - opposite)

    def _level(self, floor: Place) -> int | None:
        """Return a floor's level, by its name where none is set."""
        terms = self._widened(self.terms(*floor.names))
        below, above = self.listed("downstairs"), self.listed("upstairs")
        guesses = [0] * bool(terms & below - above) + [9] * bool(terms & above - below)
        guesses += [int(term) for term in sorted(terms) if term.isdecimal()]
        return next(iter(guesses), None) if floor.level is None else floor.level

    def _describe(self, entity: Entity) -> Description:
        keys = (entity.domain, f"{entity.domain}.{entity.device_class}")
        kinds = [kind for key in keys if (kind := self.language.kinds.get(key))]
        names = tuple(self.terms(name) for name in entity.names)
        own = self.terms(*(word for kind in kinds for word in kind.called)).union(*names)
        loose = self._widened(own) | self.terms(*(word for kind in kinds for word in kind.related))
        if "cool" in (entity.attributes.get("hvac_modes") or ()):
            loose |= self._widened(self.listed("cooling"))
        place = NO_TERMS.union(*(self.places[p] for p in (entity.area, entity.floor) if p))
        if not (place | loose) & self.listed("outside"):
            place |= self.listed("inside")
        in_names = self._widened(NO_TERMS.union(*names))
        sorts = {kind for kind, terms in self._appliances if terms <= in_names}
        sorts.update(kind for key in keys for kind in KINDS_OF.get(key, ()))
        if entity.domain == "cover" and not entity.device_class:
            sorts.add("blind" if in_names & self.listed("shading") else "door")
        return Description(names, own | loose & self._lights, loose, frozenset(sorts), place)

    def _sort_lists(self) -> None:
        """Say which lists are for shopping and for tasks. One that doesn't tell may fill a gap."""
        sorts = (self.listed("shopping"), self.listed("tasks"))
        lists = {e: {s for s in sorts if s & self.described[e].loose} for e in self.of("todo")}
        gaps = set(sorts).difference(*lists.values())
        for entity, own in lists.items():
            self.described[entity].loose |= NO_TERMS.union(*own or gaps)

    def _attach_sensors(self) -> None:
        """Let "Nuki Battery" be the battery of the lock that is called Nuki."""
        hosts = {e.name: self.described[e] for e in self.entities if e.domain not in _SENSORS}
        for sensor in self.of(*_SENSORS):
            words = sensor.name.split()
            beginnings = (" ".join(words[:size]) for size in range(1, len(words)))
            for host in filter(None, map(hosts.get, beginnings)):
                self.described[sensor].loose |= host.loose

    def _share_appliances(self) -> None:
        """Let all entities of a device be the washer, if the name of one says so."""
        devices: dict[str, set[str]] = defaultdict(set)
        for entity in self.entities:
            devices[entity.device_id or entity.entity_id] |= self.described[entity].kinds
        for entity, description in self.described.items():
            description.kinds |= devices[entity.device_id or entity.entity_id] & APPLIANCES
