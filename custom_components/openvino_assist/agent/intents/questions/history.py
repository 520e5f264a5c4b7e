"""When, how long, how often, and how low or high: what the recorder knows of an entity."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util

from ...home import Entity, prefer
from ...home.kinds import DONE, READINGS
from ...language.values import DAY, Period
from ...meaning import Request
from ...plan import ANSWER, Step, Unmet
from ...situation import Situation
from ...wording import Wording
from ..table import Results, intent
from .appliances import appliances_meant
from .periods import INSTANT, period_of, spoken, whole_day
from .records import Spell, Stretch, matcher, moment_of, spells_of, stretches_of
from .states import asked_word, figure, fits, readable, subject

# How far back "when was it last" looks, the short and quick search first.
_SEARCHES = (2 * DAY, 31 * DAY)
_FIGURES = ("low", "high", "mean")
_ACTIVE = ("unlocked", "open", "home", "armed", "on")
_NEAREST = {"open": "unlocked", "closed": "locked", DONE: "off"}
_METERS = ("energy", "gas", "water")


@intent(
    "history",
    tool="Tells when something last changed, how long or often it was in a state, or its extremes",
    slots="target place time state=on|off|open|closed|locked|unlocked|home|away "
    "form=last|since|total|times|low|high|mean",
    is_read_only=True,
)
def history(request: Request, situation: Situation) -> Results:
    """Look an entity up in the records."""
    hass, say, form = situation.hass, situation.say, request.form
    entity, name = _subject(request, situation)
    readable((entity,), situation)
    if recorder.DATA_INSTANCE not in hass.data:
        raise Unmet("no_recorder")
    period, state = period_of(request, ahead=False), _state(request, entity)
    has_figures = entity.reading is not None and (entity.domain != "climate" or not request.state)
    if (has_figures or form in ("times", *_FIGURES)) and not period:
        period = whole_day(dt_util.now().date())
    is_a_status = entity.domain == "sensor" and state == "on"
    word = say("running") if is_a_status else asked_word(entity, state, say)
    word = say.word("waited_for", DONE) if request.state == DONE else word
    inquiry = _Inquiry(entity, name, form, state, word, matcher(entity, state), say)
    tell = partial(inquiry.within, period, has_figures=has_figures) if period else inquiry.latest

    async def run() -> str:
        return await recorder.get_instance(hass).async_add_executor_job(tell)

    yield Step(ANSWER, request, (entity,), run=run)


def _subject(request: Request, situation: Situation) -> tuple[Entity, str]:
    home, target, is_measured = situation.home, request.target, request.form in _FIGURES
    if request.kind not in READINGS and not is_measured:
        for appliance in appliances_meant(request, situation)[:1]:
            return appliance.entities[0], appliance.name
    skipped = ("calendar", "todo", *_METERS)
    pool = [e for e in home.entities if e.domain not in skipped and e.device_class not in skipped]
    if request.kind in READINGS:
        pool = [entity for entity in pool if home.is_of(entity, request.kind)]
    is_bare = request.kind == "temperature" and not target.things and not situation.memory.recent
    outside = [e for e in home.having(home.listed("outside")) if is_bare and e in pool]
    found = situation.find(request, pool=outside or pool)
    found = prefer(found, lambda entity: fits(entity, request.state))
    found = prefer(found, lambda entity: request.kind in READINGS and entity.domain == "sensor")
    if found[1:]:
        raise Unmet("which", found, asks="target")
    return found[0], subject(found[0], situation.say, target)


def _state(request: Request, entity: Entity) -> str:
    """Return the state that is asked about, or raise Unmet if the entity never shows it."""
    if not request.state and request.form in ("last", "since"):
        now = (s for s in (*_ACTIVE, "locked", "closed", "away", "off") if fits(entity, s))
        return next((s for s in now if matcher(entity, s)(entity.state.state)), entity.state.state)
    wanted = (request.state, _NEAREST.get(request.state, "")) if request.state else _ACTIVE
    if entity.domain == "sensor" or (entity.reading is not None and not request.state):
        return request.state or "on"
    if not (state := next((state for state in wanted if fits(entity, state)), "")):
        raise Unmet("cannot_tell")
    return state


@dataclass(frozen=True)
class _Inquiry:
    """One question to the records. Its methods block."""

    entity: Entity
    name: str
    form: str
    state: str
    word: str
    holds: Callable[[str], bool]
    wording: Wording

    def latest(self) -> str:
        """Tell of the last time that it was in the state."""
        say, now = self.wording, dt_util.now()
        for length in _SEARCHES:
            stretches = stretches_of(self.entity, now - length, now)
            spells = spells_of(stretches, self.holds)
            if spells and (spell := spells[-1]).is_begun:
                if self.form in ("last", ""):
                    return self._changed(say.moment(spell.start))
                times = {"when": say.moment(spell.start), "length": _length(spell.seconds, say)}
                return self._say("lasted" if spell.is_over else "since", **times)
        if not stretches or (spells and spells[-1].is_over):
            return self._say("no_records")
        length_known = _length(sum(stretch.seconds for stretch in stretches), say)
        return self._say("always" if spells else "never", length=length_known)

    def within(self, period: Period, *, has_figures: bool) -> str:
        """Tell how it was in a period."""
        (start, end), now = period, dt_util.now()
        stretches = stretches_of(self.entity, start, min(end, now)) if start < now else []
        if not stretches:
            return self._say("no_records")
        # Say the time that the records cover, where that is less than was asked for.
        when = spoken(max(moment_of(stretches[0]), start), end, self.wording)
        if has_figures or self.form in _FIGURES:
            return self._figures(stretches, when)
        spells = spells_of(stretches, self.holds)
        if spells and end - start <= INSTANT:
            return self._say("was", when=when)
        return self._spells(spells, when)

    def _spells(self, spells: list[Spell], when: str) -> str:
        say, begun = self.wording, [spell for spell in spells if spell.is_begun]
        if not spells:
            return self._say("was_not", when=when)
        if self.form == "times" and begun[1:]:
            return self._changed(say("times", count=len(begun), period=when))
        if self.form == "times" and begun:
            return self._changed(say("once", moment=say.moment(begun[0].start)))
        if self.form == "last" and begun:
            return self._changed(say.moment(begun[-1].start))
        return self._say("total", when=when, length=_length(sum(s.seconds for s in spells), say))

    def _figures(self, stretches: list[Stretch], when: str) -> str:
        known = [stretch for stretch in stretches if stretch.reading is not None]
        if not (readings := [stretch.reading or 0 for stretch in known]):
            return self._say("no_records")
        seconds = sum(stretch.seconds for stretch in known) or 1
        mean = sum((stretch.reading or 0) * stretch.seconds for stretch in known) / seconds
        figures = zip(_FIGURES, (min(readings), max(readings), mean), strict=True)
        said = {key: figure(self.entity, value, self.wording) for key, value in figures}
        if self.form in _FIGURES:
            return self._say(f"was_{self.form}", when=when, value=said[self.form])
        spread = self.wording("spread", **said) if said["low"] != said["high"] else said["low"]
        return self.wording("was", names=self.name, state=spread, when=when)

    def _changed(self, when: str) -> str:
        changes = self.wording.language.data.get("changes", {})
        # A motion sensor is not "switched on".
        is_classed = self.state in ("on", "off") and self.word != self.wording.word(
            "states", self.state
        )
        if is_classed or self.state not in changes:
            return self._say("was", when=when)
        return str(changes[self.state].format(names=self.name, when=when))

    def _say(self, key: str, **values: str) -> str:
        return self.wording(key, names=self.name, state=self.word, **values)


def _length(seconds: float, say: Wording) -> str:
    return say.length(seconds, roughly=True)
