"""The parts that replies are built from: a language's phrases, and names, figures and times."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import template
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util import dt as dt_util

from .home import Entity, Home, Target
from .language import listed
from .language.values import DAY

_MOST_LISTED = 8
_LONGEST_TEXT = 300
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
# What integrations put into a name and nobody says: "[LG]", "OLED55C2", "09a3f1".
_TECHNICAL = re.compile(r"\[[^\]]*\]|\b(?=\w*\d)(?=\w*[A-Za-z])\w{4,}\b")
# Home Assistant's nearest error, for a language that has no phrases of ours.
_ERRORS = {
    **dict.fromkeys(("unsupported", "cannot_do", "outside"), "feature_not_supported"),
    **dict.fromkeys(("unavailable", "failed", "stuck"), "handle_error"),
    **dict.fromkeys(("not_understood", "cannot_tell", "live"), "no_intent"),
    "what": "duplicate_targets",
    "missing": "no_entity",
}
_TRANSLATIONS: WeakKeyDictionary[Home, dict[str, str]] = WeakKeyDictionary()


class Wording:
    """One language's words. Called with the key of a phrase, it fills that in."""

    def __init__(self, hass: HomeAssistant, home: Home, translations: Mapping[str, str]) -> None:
        self._hass, self._home, self._translations = hass, home, translations
        self.language = home.language

    def __call__(self, key: str, /, **values: object) -> str:
        """Return one of our phrases, or else Home Assistant's error for it, or else English."""
        language = self.language
        if (text := language.data["phrases"].get(key)) is None:
            if error := language.errors.get(_ERRORS.get(key, key)):
                return self.rendered(error, {"entity": values.get("words")})
            text = language.english["phrases"][key]
        return self.filled(text, values)

    def stated(self, key: str, /, **values: object) -> str:
        """Return a phrase that usually follows "when", in the word order of a whole sentence."""
        text = self.language.data.get("stated", {}).get(key)
        return self.filled(text, values) if text else self(key, **values)

    def word(self, table: str, key: str) -> str:
        """Return an entry of one of the language's tables, or else its key."""
        tables = (data.get(table, {}) for data in (self.language.data, self.language.english))
        return next((str(t[key]) for t in tables if key in t), key.replace("_", " "))

    def filled(self, text: str, values: Mapping[str, object]) -> str:
        """Return the form of a phrase that fits its count, with its values."""
        forms, count = text.split("|"), values.get("count")
        spot = -1
        if isinstance(count, int):
            last = 0 if 10 < count % 100 < 20 else count % 10
            is_by_digit = self.language.data.get("singular") == "ends_in_one"
            spot = 0 if (last if is_by_digit else count) == 1 else -1
            spot = 1 if forms[2:] and 2 <= last <= 4 else spot
        return forms[spot].format(**values)

    def rendered(self, source: str, variables: Mapping[str, Any]) -> str:
        """Return one of Home Assistant's own responses, or nothing if it does not render."""
        try:
            text = _template(source, self._hass).async_render(variables, parse_result=False)
        except TemplateError:
            return ""
        return sentence(" ".join(str(text).split()))

    def translated(self, *keys: str) -> str | None:
        """Return the first of Home Assistant's names for states and actions that there is."""
        return next(filter(None, (self._translations.get(f"component.{k}") for k in keys)), None)

    def joined(self, parts: Iterable[str], joint: str = "and", most: int = _MOST_LISTED) -> str:
        """Return some things as a spoken list, of a long one its beginning."""
        *first, last = list(parts) or [""]
        if len(first) >= most:
            first, last = first[: most - 1], self("more", count=len(first) - most + 2)
        return self(joint, first=", ".join(first), last=last) if first else last

    def name(self, entity: Entity, target: Target | None = None) -> str:
        """Return the name or alias that was used, or else the one that a person would say."""
        said, terms = target.terms if target else frozenset(), self._home.terms

        def fitness(name: str) -> tuple[bool, bool]:
            return terms(name) <= said, not _TECHNICAL.search(name)

        name = max(entity.names, key=fitness)
        if fitness(name)[0]:
            return plain(name)
        return plain(
            self._part_used(entity, name, said) or _TECHNICAL.sub("", name).strip() or name
        )

    def _part_used(self, entity: Entity, name: str, said: frozenset[str]) -> str:
        """Return the "Back Door" of "Nuki Back Door", if that was said and fits no other."""
        home, language = self._home, self.language
        if not (said - home.kind_terms and said <= home.terms(name)):
            return ""
        used = [token for token in language.tokens(name) if language.term(token) in said]
        rivals = [e for e in home.having(said) if e.domain == entity.domain] if used[1:] else []
        return name[used[0].start : used[-1].end] if rivals == [entity] else ""

    def names(
        self,
        entities: Sequence[Entity],
        joint: str = "and",
        target: Target | None = None,
        most: int = _MOST_LISTED,
    ) -> str:
        """Return the names of entities, with the room or in full where two would sound alike."""
        names = {entity: self.name(entity, target) for entity in entities}
        counts = Counter(names.values())
        rooms = Counter((name, entity.area) for entity, name in names.items())

        def told_apart(entity: Entity, name: str) -> str:
            if counts[name] > 1 and entity.area and rooms[name, entity.area] == 1:
                return self("in_area", name=name, area=entity.area.names[0])
            return name if counts[name] == 1 else plain(entity.name)

        return self.joined((told_apart(*pair) for pair in names.items()), joint, most)

    def number(self, value: float, places: int = 2) -> str:
        """Return a figure, rounded, with the language's decimal mark."""
        shortest = Decimal(str(round(value, places) or 0)).normalize()
        return f"{shortest:f}".replace(".", self("decimal_mark"))

    def measure(self, value: float, unit: str, places: int = 2) -> str:
        """Return a figure with its unit."""
        space = "" if unit[:1] in "%°" else " "
        return f"{self.number(value, places)}{space}{plain(unit)}"

    def length(self, seconds: float, *, roughly: bool = False) -> str:
        """Return a length of time; `roughly` in its two largest units, and to the minute."""
        rest = round(seconds / 60) * 60 if roughly and seconds >= 60 else round(seconds)
        counts: list[tuple[str, int]] = []
        for unit, size in _UNITS[seconds < 2 * 86400 :]:
            count, rest = divmod(rest, size)
            counts += [(unit, count)] if count or counts else []
        parts = [self(unit, count=n) for unit, n in counts[: 2 if roughly else None] if n]
        return self.joined(parts) or self("seconds", count=0)

    def clock(self, moment: time | datetime) -> str:
        """Return a time of day."""
        hour, half = moment.hour, self("am" if moment.hour < 12 else "pm")
        hours = {"hour": hour, "hour12": hour % 12 or 12, "count": hour}
        return self("clock", minute=moment.minute, half=half, **hours)

    def weekday(self, number: int) -> str:
        """Return the name of a day of the week."""
        return listed(self.language.data.get("days") or self.language.english["days"])[number]

    def dated(self, day: date) -> str:
        """Return a date, with its year unless that is this one."""
        months = listed(self.language.data.get("months", "")) or ("",) * 12
        name = months[day.month - 1]
        text = self("date", month_name=name, month=day.month, day=day.day, count=day.day)
        return text if day.year == dt_util.now().year else self("in_year", date=text, year=day.year)

    def day(self, day: date) -> str:
        """Return "tomorrow", "on Friday" or "on June 20"."""
        ahead = (day - dt_util.now().date()).days
        if not self.language.has_file or abs(ahead) > 6:
            return self("on_date", date=self.dated(day))
        if ahead in _NEAR_DAYS:
            return self(_NEAR_DAYS[ahead])
        # A language whose weekdays change after "on" lists those forms whole.
        forms = listed(self.language.data.get("on_days", ""))
        weekday = day.weekday()
        return forms[weekday] if forms else self("on_weekday", weekday=self.weekday(weekday))

    def moment(self, moment: datetime) -> str:
        """Return a day and a time."""
        local = dt_util.as_local(moment)
        return self("at_time", day=self.day(local.date()), time=self.clock(local), count=local.hour)

    def period(self, start: datetime, end: datetime) -> str:
        """Return a day, some days, or the two moments that a period lies between."""
        if start.time() != time() or end.time() != time():
            days = {"day": self.day(start.date()), "last_day": self.day(end.date())}
            key = "within_day" if start.date() == end.date() else "across_days"
            return self(key, start=self.clock(start), end=self.clock(end), **days)
        if (last := end.date() - DAY) == start.date():
            return self.day(last)
        return self("between_dates", start=self.dated(start.date()), end=self.dated(last))


async def async_wording(hass: HomeAssistant, home: Home, code: str) -> Wording:
    """Return the wording for a home, with Home Assistant's names for its states and actions."""
    if home not in _TRANSLATIONS:
        domains = {entity.domain for entity in home.entities}
        translations: dict[str, str] = {}
        for category in ("entity_component", "services")[: 1 if home.language.has_file else 2]:
            translations |= await async_get_translations(hass, code, category, domains)
        entries = map(er.async_get(hass).async_get, home.by_id)
        platforms = {entry.platform for entry in entries if entry and entry.translation_key}
        translations |= await async_get_translations(hass, code, "entity", platforms)
        _TRANSLATIONS[home] = translations
    return Wording(hass, home, _TRANSLATIONS[home])


def sentence(text: str) -> str:
    """Return text with a capital and a full stop."""
    is_closed = not text or text.rstrip('"”»')[-1:] in ".!?…。！？"
    return text[:1].upper() + text[1:] + ("" if is_closed else ".")


def plain(value: object) -> str:
    """Return text from the home on one line and of bounded length."""
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


@lru_cache(maxsize=128)
def _template(source: str, hass: HomeAssistant) -> template.Template:
    return template.Template(source, hass)
