"""The slats of a blind."""

from dataclasses import replace
from typing import override

from homeassistant.components.cover import CoverEntityFeature

from ..agent.language.amounts import value_at
from ..agent.skill import Errand
from .base import BaseSkill, Reading

_ENDS = {"open": 100, "close": 0}
_SERVICES = {100: "open_cover_tilt", 0: "close_cover_tilt"}


class Tilt(BaseSkill):
    """Tilts a cover, and leaves its position alone."""

    key = "tilt"
    description = "Tilts the slats of a blind"
    domains = ("cover",)
    refines = ("set", "open", "close", "increase", "decrease", "turn_on", "turn_off")

    @override
    def understand(self, said: Reading) -> Errand | None:
        if said.is_question or not said.take(said.words["tilt"]):
            return None
        end, level = said.take_first(said.words["ends"]), _take_level(said)
        covers = said.home.of("cover")
        tilting = tuple(cover for cover in covers if "current_tilt_position" in cover.attributes)
        tilting += tuple(c for c in covers if c.supports(CoverEntityFeature.OPEN_TILT))
        found = said.target(tuple(dict.fromkeys(tilting)))
        if not found.entities and found.words and (plain := said.target(covers).entities):
            return said.refuse("unsupported", names=said.say.names(plain))
        if trouble := said.trouble(found, may_be_several=True):
            return trouble
        names = said.say.names(found.entities)
        if level is None and end is None:
            return said.ask("no_value")
        level = _ENDS[end or ""] if level is None else 100 - level if end == "close" else level
        if not 0 <= level <= 100:
            return said.refuse("out_of_range", names=names)
        if all(cover.supports(CoverEntityFeature.SET_TILT_POSITION) for cover in found.entities):
            service, data = "set_cover_tilt_position", {"tilt_position": level}
        elif level in _SERVICES:
            service, data = _SERVICES[level], {}
        else:
            return said.refuse("unsupported", names=names)
        opens = level > 0 and any(map(said.home.lets_in, found.entities))
        return replace(said.call(found.entities, service, data, level=level), opens=opens)


def _take_level(said: Reading) -> int | None:
    """Take the last level, since a number before it belongs to a name."""
    tokens = said.free
    levels = [(s, *v) for s in said.left if (v := value_at(tokens, s, said.language))]
    for start, end, value in sorted(levels, key=lambda level: (-level[1], level[0])):
        if value.level is not None:
            said.taken.update(range(start, end))
            return round(value.level)
    return None
