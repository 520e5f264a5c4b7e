"""The parts that sentences are built from: our phrases, and Home Assistant's own."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import template
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util import dt as dt_util

from ..home import Entity
from ..language import Language, listed
from ..language.amounts import time_parts
from ..plan import Step

_MOST_NAMED = 8
_LONGEST_TEXT = 120
# Home Assistant's nearest error, for a language whose file lacks a phrase.
_ERRORS = {
    **dict.fromkeys(("unsupported", "out_of_range", "cannot_do"), "feature_not_supported"),
    **dict.fromkeys(("unavailable", "failed", "stuck", "not_listed", "not_found"), "handle_error"),
    "what": "duplicate_targets",
}


class Wording:
    """One language's words."""

    def __init__(self, hass: HomeAssistant, language: Language, code: str) -> None:
        self._hass, self.language, self._code = hass, language, code
        self._translations: dict[str, str] = {}

    async def async_load(self, category: str, steps: Sequence[Step]) -> None:
        """Get Home Assistant's names for the states or the actions of what some steps are for."""
        if domains := {entity.domain for step in steps for entity in step.entities}:
            self._translations |= await async_get_translations(
                self._hass, self._code, category, domains
            )

    def translated(self, *keys: str) -> str | None:
        """Return the first of some texts that `async_load` has got."""
        return next(filter(None, (self._translations.get(f"component.{k}") for k in keys)), None)

    def phrase(self, key: str, **values: object) -> str:
        """Return one of our phrases, or else one of Home Assistant's errors."""
        if (text := self.language.data["phrases"].get(key)) is None:
            errors = self.language.errors
            return self._render(errors.get(key) or errors[_ERRORS.get(key, "no_intent")], values)
        singular, _, plural = text.partition("|")
        return str(plural if plural and values.get("count") != 1 else singular).format(**values)

    def response(
        self, intent: str, keys: Sequence[str], slots: Mapping[str, Any], state: State | None = None
    ) -> str:
        """Return the first of some responses to an intent that the language has."""
        options = self.language.responses.get(intent, {})
        source = next((options[key] for key in keys if key in options), "")
        view = template.TemplateState(self._hass, state) if state else None
        return self._render(source, {"slots": slots, "state": view}) or self.phrase("done")

    def joined(self, words: Iterable[str], joint: str = "and") -> str:
        """Return words as a spoken list of bounded length."""
        *first, last = list(dict.fromkeys(words)) or [""]
        if len(first) >= _MOST_NAMED:
            more = self.phrase("more", count=len(first) - _MOST_NAMED + 2)
            first, last = first[: _MOST_NAMED - 1], more
        return self.phrase(joint, first=", ".join(first), last=last) if first else last

    def names(self, entities: Sequence[Entity], joint: str = "and") -> str:
        """Return the names of entities, with the room where two have the same."""
        counts = Counter(entity.name for entity in dict.fromkeys(entities))
        names = (
            self.phrase("in_area", name=plain(e.name), area=e.area.names[0])
            if e.area and counts[e.name] > 1
            else plain(e.name)
            for e in entities
        )
        return self.joined(names, joint)

    def subjects(self, steps: Sequence[Step]) -> str:
        """Return what some steps are done to, or else what their tools or intents are called."""
        called = (plain(step.action.name.rpartition("__")[2].replace("_", " ")) for step in steps)
        return self.names([e for step in steps for e in step.entities]) or self.joined(called)

    def length(self, seconds: int) -> str:
        """Return a length of time."""
        return self.joined(self.phrase(unit, count=n) for unit, n in time_parts(seconds).items())

    def when(self, moment: date) -> str:
        """Return a day, or a day and a time, as people say it."""
        local = dt_util.as_local(moment) if isinstance(moment, datetime) else None
        day, data = local.date() if local else moment, self.language.data
        ahead = (day - dt_util.now().date()).days
        days = data.get("days", {})
        near = days.get(str(ahead)) or (days.get(WEEKDAYS[day.weekday()]) if 0 < ahead < 7 else "")
        month = (listed(data.get("months", "")) or ("",) * 12)[day.month - 1]
        dated = self.phrase("date", day=day.day, month=day.month, month_name=month)
        name = listed(near)[0] if near else dated
        return self.phrase("at_time", day=name, time=f"{local:%H:%M}") if local else name

    def _render(self, source: str, variables: Mapping[str, Any]) -> str:
        try:
            text = _template(source, self._hass).async_render(variables, parse_result=False)
        except TemplateError:
            return ""
        return sentence(" ".join(str(text).split()))


def sentence(text: str) -> str:
    """Return text with a capital and a full stop."""
    is_closed = not text or text[-1] in ".!?…。！？"
    return text[:1].upper() + text[1:] + ("" if is_closed else ".")


def plain(value: object) -> str:
    """Return text from the home on one line and of bounded length, or a tidy number."""
    if isinstance(value, float):
        return f"{round(value, 2):.10g}"
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def setting(field: str, value: Any) -> str:
    """Return the value of an action's field. A volume is said in percent."""
    return plain(value * 100 if field == "volume_level" else value)


@lru_cache(maxsize=128)
def _template(source: str, hass: HomeAssistant) -> template.Template:
    return template.Template(source, hass)
