"""One entry of the schedule, and its form on disk."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..plan import Action
from ..rule import Rule, Trigger
from .services import Caller

ALARM, REMINDER, COMMAND, WISH, END = "alarm", "reminder", "command", "wish", "end"

# The services that bring a thing to rest, and its states when it is.
_BREAKS = ("turn_off", "close_cover", "close_valve", "media_pause", "media_stop", "pause")
_AT_REST = ("off", "standby", "closed", "paused", "idle", "docked")


@dataclass(frozen=True)
class Job:
    """Actions that wait. It knows their entities by registry id, which outlasts a renaming."""

    actions: tuple[Action, ...]
    caller: Caller  # Whoever has last changed it, and whose rights it runs with.
    text: str = ""
    due: datetime | None = None
    rule: Rule | None = None  # Where it is due at a time on the clock.
    triggers: tuple[Trigger, ...] = ()
    is_standing: bool = False
    spoken: str = ""  # Its triggers in words.
    opens: bool = False
    closings: tuple[Action, ...] = ()  # What is to end its actions, `length` seconds after them.
    length: int = 0
    is_closing: bool = False  # It ends something that runs now, so it is never just dropped.
    is_snoozed: bool = False
    id: str = field(default_factory=ulid_now)

    @property
    def rings(self) -> bool:
        """Tell whether it only speaks."""
        return all(action.kind == "ring" for action in self.actions)

    @property
    def kind(self) -> str:
        """Return which sort it is."""
        if self.is_closing or self.triggers:
            return END if self.is_closing else WISH
        if self.rings:
            return ALARM if self.actions[0].name == ALARM else REMINDER
        return COMMAND

    @property
    def title(self) -> str:
        """Return what it is called in the calendar and in notifications."""
        text = f"{self.text} {self.spoken}".strip(" ,") or self.actions[0].name
        return f"⏹ {text}" if self.is_closing else text

    def moved(self, hass: HomeAssistant) -> list[str]:
        """Return the present ids of the entities that it moves."""
        return [present(hass, action.entity_id) for action in self.actions if action.entity_id]

    def watched(self, hass: HomeAssistant) -> list[str]:
        """Return the present ids of the entities that it waits for."""
        return [present(hass, trigger.entity_id) for trigger in self.triggers]

    def pinned(self, hass: HomeAssistant) -> "Job":
        """Return it with the registry's id for each entity that has one."""
        registry = er.async_get(hass)

        def pin[T: (Action, Trigger)](parts: Iterable[T]) -> tuple[T, ...]:
            pairs = ((part, registry.async_get(part.entity_id or "")) for part in parts)
            return tuple(replace(part, entity_id=e.id) if e else part for part, e in pairs)

        actions, closings = pin(self.actions), pin(self.closings)
        return replace(self, actions=actions, closings=closings, triggers=pin(self.triggers))

    def end(self, hass: HomeAssistant) -> "Job | None":
        """Return the job that ends this one if it starts now. What is at rest stays so."""
        resting = {action.entity_id for action in self.actions if is_needless(hass, action)}
        closings = tuple(action for action in self.closings if action.entity_id not in resting)
        due = dt_util.utcnow() + timedelta(seconds=self.length)
        return Job(closings, self.caller, self.text, due, is_closing=True) if closings else None

    def beside(self, other: "Job") -> "Job":
        """Return it without the actions that another job has too."""
        theirs = set(map(repr, other.actions))
        return replace(self, actions=tuple(a for a in self.actions if repr(a) not in theirs))

    def by(self, hass: HomeAssistant, rule: Rule | None) -> "Job | None":
        """Return it as it is due by another rule, if that ever falls."""
        try:
            return replace(self, due=rule.first(hass), rule=rule) if rule else None
        except ValueError:
            return None

    def again(self, hass: HomeAssistant) -> "Job | None":
        """Return what is left of it once it has had its turn."""
        if self.due and self.rule and self.rule.repeats:
            return self.by(hass, self.rule.after(hass, max(self.due, dt_util.utcnow())))
        return self if self.is_standing else None

    def without(self, hass: HomeAssistant, *days: str) -> "Job | None":
        """Return what is left of it if some of its days are skipped."""
        if not (self.rule and self.rule.repeats):
            return None
        return self.by(hass, replace(self.rule, skipped=(*self.rule.skipped, *days)))


def present(hass: HomeAssistant, key: str) -> str:
    """Return the id that an entity has now."""
    return er.async_resolve_entity_id(er.async_get(hass), key) or "unknown.unknown"


def is_needless(hass: HomeAssistant, action: Action) -> bool:
    """Tell whether an action brings to rest what is at rest."""
    state = hass.states.get(present(hass, action.entity_id or ""))
    return action.name.partition(".")[2] in _BREAKS and bool(state and state.state in _AT_REST)


def read_job(hass: HomeAssistant, stored: Mapping[str, Any]) -> Job:
    """Return a stored job, or raise for one that could never run."""
    fields = dict(stored)
    if "action" in fields:  # Version 1 had a job for each action.
        closing = fields.pop("closing")
        fields["actions"], fields["closings"] = [fields.pop("action")], [closing] * bool(closing)
        fields["length"] = fields.pop("duration")
    for key in ("actions", "closings"):
        fields[key] = tuple(Action(**action) for action in fields[key])
    fields["triggers"] = tuple(Trigger(**_frozen(each)) for each in fields.get("triggers", ()))
    fields["caller"] = Caller(**fields["caller"])
    if not fields["triggers"]:
        fields["due"] = dt_util.as_utc(datetime.fromisoformat(str(fields["due"])))
    if fields["rule"]:
        fields["rule"] = Rule(**_frozen(fields["rule"]))
        fields["due"] = fields["rule"].first(hass)
    if not fields["actions"]:
        raise ValueError("it does nothing")
    return Job(**fields).pinned(hass)


def _frozen(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in stored.items()}
