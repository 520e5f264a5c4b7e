"""Says what was done, from the outcomes, in Home Assistant's own responses."""

from collections.abc import Iterator, Mapping, Sequence

from ..act import Outcome
from ..act.later import MOST_JOBS
from ..language.amounts import time_parts
from ..plan import Step
from .wording import Wording, plain, sentence

# The intent whose response confirms an effect, and the key of that response.
_RESPONSES = {
    "turn_on": ("HassTurnOn", "default"),
    "turn_off": ("HassTurnOff", "default"),
    "open": ("HassTurnOn", "cover"),
    "close": ("HassTurnOff", "cover"),
    "lock": ("HassTurnOn", "lock"),
    "unlock": ("HassTurnOff", "lock"),
    "start": ("HassVacuumStart", "default"),
    "dock": ("HassVacuumReturnToBase", "default"),
    "play": ("HassMediaSearchAndPlay", "default"),
    "resume": ("HassMediaUnpause", "default"),
    "pause": ("HassMediaPause", "default"),
    "next": ("HassMediaNext", "default"),
    "previous": ("HassMediaPrevious", "default"),
    "mute": ("HassMediaPlayerMute", "default"),
    "unmute": ("HassMediaPlayerUnmute", "default"),
    "add": ("HassListAddItem", "item_added"),
    "complete": ("HassListCompleteItem", "item_completed"),
    "remove": ("HassListRemoveItem", "item_deleted"),
}
# The same for a field that is set, with the slot that the response has for it.
_SETTINGS = {
    "color_name": ("HassLightSet", "color", "color"),
    "color_temp_kelvin": ("HassLightSet", "temperature", "temperature"),
    "brightness_pct": ("HassLightSet", "brightness", "brightness"),
    "position": ("HassSetPosition", "default", "position"),
    "percentage": ("HassFanSetSpeed", "default", "percentage"),
    "temperature": ("HassClimateSetTemperature", "default", "temperature"),
    "volume_level": ("HassSetVolume", "default", "volume_level"),
}
_SEVERAL = {"light": "lights_area", "fan": "fans_area"}


def confirmations(outcomes: Sequence[Outcome], wording: Wording) -> Iterator[str]:
    """Yield a sentence for each sort of thing that was done, and name what failed."""
    groups: dict[object, list[Outcome]] = {}
    for outcome in sorted(outcomes, key=lambda outcome: bool(outcome.failure)):
        step = outcome.step
        domain = step.entities[0].domain if step.action.kind == "service" else id(step)
        domain = id(step.wish) if step.wish.errand else domain
        sort = (step.effect, step.wish.delay, step.wish.duration, domain)
        groups.setdefault(outcome.failure or sort, []).append(outcome)
    for group in groups.values():
        yield _failure(group, wording) if group[0].failure else _success(group, wording)


def _failure(group: Sequence[Outcome], wording: Wording) -> str:
    failure = group[0].failure or ""
    if failure == "schedule_full":
        return wording.phrase(failure, count=MOST_JOBS)
    names = wording.joined(name_of(outcome.step, wording) for outcome in group)
    return wording.phrase(
        failure, names=group[0].step.wish.text if failure == "not_found" else names
    )


def name_of(step: Step, wording: Wording) -> str:
    """Return what a step is done to, or else what its tool or intent is called."""
    called = step.action.name.rpartition("__")[2].replace("_", " ")
    return wording.names(step.entities) or plain(called)


def _success(group: Sequence[Outcome], wording: Wording) -> str:
    step, data = group[0].step, group[0].data
    if step.wish.delay:
        return wording.response("HassStartTimer", ["command"], _texts(time_parts(step.wish.delay)))
    match step.action.kind:
        case "intent":
            return wording.response(
                step.action.name, ["default"], {**_texts(step.action.data), **data}
            )
        case "call_off":
            return wording.phrase("called_off")
        case "sentence" | "tool" | "skill":
            return sentence(str(data.get("speech") or wording.phrase("done")))
    if errand := step.wish.errand:  # Its reply names all of its entities.
        return errand.reply if len(group) == len(errand.actions) else ""
    text = _moved(group, wording)
    if not any(outcome.step.closing for outcome in group):
        return text
    length = wording.length(step.wish.duration)
    return sentence(wording.phrase("limited", action=text.rstrip("."), duration=length))


def _moved(group: Sequence[Outcome], wording: Wording) -> str:
    step = group[0].step
    entities = [entity for outcome in group for entity in outcome.step.entities]
    domain, data = entities[0].domain, step.action.data
    slots: dict[str, object] = {"name": wording.names(entities), "media": True}
    intent, key = _RESPONSES.get(step.effect, ("", ""))
    keys = [key]
    if "item" in data:
        slots["item"] = wording.joined(plain(outcome.step.action.data["item"]) for outcome in group)
    elif step.effect == "set" and (field := next(filter(data.__contains__, _SETTINGS), None)):
        intent, key, slot = _SETTINGS[field]
        keys = [key, "default"]
        slots[slot] = plain(data[field] * 100 if field == "volume_level" else data[field])
    elif intent in ("HassTurnOn", "HassTurnOff"):
        keys = [_SEVERAL.get(domain, domain) if entities[1:] else domain, key]
        slots["area"] = wording.joined(e.area.names[0] for e in entities if e.area)
    return wording.response(intent, keys, slots, entities[0].state)


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}
