"""Says what happened, in Home Assistant's own sentences wherever it has one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import template

from .actions import Step, time_slots
from .facts import joined, listed
from .guard import Problem
from .home import Device
from .language import Language
from .targets import Trouble
from .verbs import CLEAN_AREA, OFF, ON, PLAY

# Our own English, and the nearest of Home Assistant's errors for other languages.
_PHRASES = {
    "which": ("Which one: {}?", "duplicate_targets"),
    "where": ("In which room?", "duplicate_targets"),
    "what": ("Which device do you mean?", "no_intent"),
    "confirm": ("Do you want me to {}?", "no_intent"),
    "no_value": ("To what?", "no_intent"),
    "no_duration": ("For how long?", "no_intent"),
    "unsupported": ("Sorry, I can't do that with {}.", "feature_not_supported"),
    "out_of_range": ("Sorry, that value is out of range for {}.", "feature_not_supported"),
    "scheduled": (
        "Sorry, I can do that now or after a delay, but not at that time.",
        "no_intent",
    ),
    "unavailable": ("Sorry, {} is unavailable.", "handle_error"),
    "failed": ("Sorry, that didn't work for {}.", "handle_error"),
    "not_listed": ("Sorry, I can't find {} on the list.", "handle_error"),
    "no_forecast": ("Sorry, I have no forecast for that day.", "handle_error"),
    "declined": ("Okay, I won't change anything.", ""),
    "called_off": ("Okay, I've called that off.", ""),
    "noted": ("Okay. I haven't changed anything.", ""),
    "nothing_done": ("Sorry, I didn't understand that, so I haven't done anything.", "no_intent"),
    "stuck": ("Sorry, I kept repeating myself, so I stopped.", "handle_error"),
}
_TROUBLES = {
    Trouble.UNSUPPORTED: "unsupported",
    Trouble.OUT_OF_RANGE: "out_of_range",
    Trouble.SCHEDULED: "scheduled",
}
_ASKED_AS = {"clean": "start", "next": "skip ahead on", "previous": "skip back on"}
_MOST_OPTIONS = 4
_SET_KEYS = {"brightness": "brightness", "color": "color", "temperature": "temperature"}
_INTENTS = {PLAY: "HassMediaSearchAndPlay", "HassHumidifierSetpoint": "HassBroadcast"}
_GROUP_KEYS = {"light": "lights_area", "fan": "fans_area"}


@dataclass(frozen=True)
class Outcome:
    """What came of a step. `failure` names a phrase, or one of Home Assistant's errors."""

    step: Step
    data: Mapping[str, Any]
    failure: str | None = None


class Replies:
    """Builds sentences in one language."""

    def __init__(self, hass: HomeAssistant, language: Language) -> None:
        self._hass, self._language = hass, language

    def phrase(self, key: str, about: str = "") -> str:
        """Return one of our phrases, or one of Home Assistant's errors."""
        if key not in _PHRASES:
            return self._error(key)
        english, error = _PHRASES[key]
        if self._language.is_english:
            return english.format(about)
        if not error:
            return "OK."
        mark = "?" if key in ("which", "where") else "."
        detail = f": {about}" if about and key != "confirm" else ""
        return f"{self._error(error).rstrip('.')}{detail}{mark}"

    def missing(self, label: str) -> str:
        """Say that the home has no such thing."""
        return self._error("no_entity", entity=label) if label else self._error("no_intent")

    def problem(self, problem: Problem) -> str:
        """Return the refusal or the question for a clause that can't run."""
        clause, devices = problem.clause, problem.devices
        if problem.trouble is Trouble.MISSING:
            return self.missing(clause.target.label or (clause.kind or "").replace("_", " "))
        if problem.trouble is Trouble.UNSURE:
            verb = _ASKED_AS.get(clause.verb or "") or (clause.verb or "").replace("_", " ")
            what = f"{joined(clause.texts)} to " if clause.verb == "add" else ""
            return self.phrase("confirm", f"{verb} {what}{listed(devices)}")
        if problem.trouble is Trouble.NO_VALUE:
            if "timer" in (clause.verb or ""):
                return self.phrase("no_duration")
            return self.phrase("no_value" if clause.verb == "set" else "nothing_done")
        if problem.trouble is not Trouble.AMBIGUOUS:
            return self.phrase(_TROUBLES[problem.trouble], listed(devices))
        if not clause.target.words and not clause.kind and len(devices) > _MOST_OPTIONS:
            return self.phrase("what")
        if len(devices) > _MOST_OPTIONS and len({device.area for device in devices}) > 1:
            return self.phrase("where")
        return self.phrase("which", listed(devices, "or" if self._language.is_english else "/"))

    def outcomes(self, outcomes: Sequence[Outcome]) -> list[str]:
        """Confirm what was done, and name what failed."""
        done = [outcome for outcome in outcomes if not outcome.failure]
        sentences = [self._confirm(list(group)) for _, group in groupby(done, _sort_of)]
        for failure in dict.fromkeys(outcome.failure for outcome in outcomes if outcome.failure):
            names = [_name(o.step, failure) for o in outcomes if o.failure == failure]
            joint = "and" if self._language.is_english else "&"
            sentences.append(self.phrase(failure, joined(names, joint)))
        return list(dict.fromkeys(sentences))

    def response(
        self, intent: str, keys: Sequence[str], slots: Mapping[str, Any], state: State | None = None
    ) -> str:
        """Render the first of some responses to an intent that the language has."""
        responses = self._language.responses
        options = responses.get(_INTENTS.get(intent, intent)) or responses["HassBroadcast"]
        source = next((options[key] for key in (*keys, "default", *options) if key in options), "")
        state_view = template.TemplateState(self._hass, state) if state else None
        return self._render(source, {"slots": slots, "state": state_view}) or "OK."

    def _confirm(self, group: Sequence[Outcome]) -> str:
        step, data = group[0].step, group[0].data
        if step.delay:
            slots = {unit: str(count) for unit, count in time_slots(step.delay).items()}
            return self.response("HassStartTimer", ["command"], slots)
        devices = [outcome.step.device for outcome in group if outcome.step.device]
        slots = {name: str(value) for name, value in step.arguments.items()}
        slots |= data.get("speech_slots", {}) | {"media": True}
        if "item" in slots:
            slots["item"] = joined(str(outcome.step.arguments["item"]) for outcome in group)
        if not devices:
            return self.response(step.tool, [], slots)
        slots["name"] = listed(devices, "and" if self._language.is_english else "&")
        return self.response(step.tool, _keys(step, devices), slots, devices[0].state)

    def _error(self, key: str, **variables: str) -> str:
        return self._render(self._language.errors[key], variables)

    def _render(self, source: str, variables: Mapping[str, Any]) -> str:
        try:
            text = template.Template(source, self._hass).async_render(variables, parse_result=False)
        except TemplateError:
            return ""
        text = " ".join(str(text).split())
        return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def _sort_of(outcome: Outcome) -> tuple[object, ...]:
    step = outcome.step
    return step.tool, step.delay, step.device.domain if step.device else id(step)


def _keys(step: Step, devices: Sequence[Device]) -> list[str]:
    domain = devices[0].domain
    if step.tool in (ON, OFF):
        return [_GROUP_KEYS.get(domain, domain), domain] if len(devices) > 1 else [domain]
    return [
        key for slot, key in _SET_KEYS.items() if slot in step.arguments and step.tool != CLEAN_AREA
    ]


def _name(step: Step, failure: str) -> str:
    if failure == "not_listed":
        return str(step.arguments["item"])
    return step.device.name if step.device else step.tool.rpartition("__")[2].replace("_", " ")
