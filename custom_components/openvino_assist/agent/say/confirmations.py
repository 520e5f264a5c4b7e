"""Says what was done, from the outcomes, in Home Assistant's own responses."""

from collections.abc import Iterator, Mapping, Sequence

from ..act import Outcome
from ..act.later import MOST_JOBS
from ..intents import intent_for
from ..language.amounts import time_parts
from .wording import Wording, plain, sentence, setting

# The slot that Home Assistant's responses have for a field that is set.
_SLOTS = {
    "color_name": "color",
    "color_temp_kelvin": "temperature",
    "brightness_pct": "brightness",
    **{field: field for field in ("position", "percentage", "temperature", "volume_level")},
}
# The keys of its responses: for an item, for several things, and for what is not "turned on".
_ITEMS = {"add": "item_added", "complete": "item_completed", "remove": "item_deleted"}
_SEVERAL = {"light": "lights_area", "fan": "fans_area"}
_LIKE = {"cover": "cover", "valve": "cover", "lock": "lock"}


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
    failure, text = group[0].failure or "", group[0].step.wish.text
    names = wording.joined(wording.subjects([outcome.step]) for outcome in group)
    return wording.phrase(failure, names=text if failure == "not_found" else names, count=MOST_JOBS)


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
    intent = intent_for(step.effect, domain)
    slots: dict[str, object] = {"name": wording.names(entities), "media": True}
    if step.effect in _ITEMS:
        slots["item"] = wording.joined(plain(outcome.step.action.data["item"]) for outcome in group)
        keys = [_ITEMS[step.effect]]
    elif step.effect == "set":
        if not (field := next(filter(data.__contains__, _SLOTS), None)):
            return wording.phrase("done")
        slots[_SLOTS[field]] = setting(field, data[field])
        keys = [_SLOTS[field], "default"]
    else:
        slots["area"] = wording.joined(e.area.names[0] for e in entities if e.area)
        own = _SEVERAL.get(domain, domain) if entities[1:] else domain
        keys = [own, _LIKE.get(domain, "default")]
    return wording.response(intent, keys, slots, entities[0].state)


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}
