"""Who is at home."""

from typing import override

from homeassistant.const import STATE_HOME, STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN

from ..agent.home import Entity
from ..agent.skill import Errand
from .base import BaseSkill, Reading


class People(BaseSkill):
    """Reads the exposed persons. Where none is exposed it says so, and never "nobody"."""

    key = "people"
    description = "Tells who is at home, or where a person is"
    domains = ("person",)
    refines = ("check", "chat")
    is_read_only = True

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, people, is_question = said.words, said.home.of(*self.domains), said.is_question
        form, place = said.take_first(words["forms"]), said.take_first(words["places"])
        named = tuple(person for person in people if _take_name(said, person))
        said.finish(words["glue"])
        if said.left or not (is_question or form or said.text.endswith("?")):
            return None
        if named and (place or form == "where"):
            return Errand(" ".join(_whereabouts(said, person) for person in named), entities=named)
        if named or not place or form in (None, "where"):
            return None
        if not people:
            return said.refuse("lack")
        unknown = [p for p in people if p.state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN)]
        found = [p for p in people if p not in unknown and p.is_("home") == (place == "home")]
        others = [person for person in people if person not in found and form == "all"]
        reply = said.say(place, count=len(found), names=said.say.names(found))
        told = [reply] if found else [] if unknown else [said.say(f"nobody_{place}")]
        told += [_whereabouts(said, person) for person in others or unknown]
        return Errand(" ".join(told), entities=people)


def _take_name(said: Reading, person: Entity) -> bool:
    """Take a person's name, or a part of it."""
    own = said.home.terms(*person.names)
    spots = [spot for spot in said.left if said.language.term(said.tokens[spot]) in own]
    said.taken.update(spots)
    return bool(spots)


def _whereabouts(said: Reading, person: Entity) -> str:
    phrases = {STATE_HOME: "home", STATE_NOT_HOME: "away"}
    phrases |= dict.fromkeys((STATE_UNAVAILABLE, STATE_UNKNOWN), "unknown")
    state = person.state.state
    return said.say(phrases.get(state, "zone"), count=1, names=person.name, zone=state)
