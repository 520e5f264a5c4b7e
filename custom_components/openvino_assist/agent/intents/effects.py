"""Says what some steps of one sort do, or have done."""

from collections.abc import Hashable, Sequence

from homeassistant.helpers import template

from ..language.builtin import built_in_for
from ..plan import Step
from ..situation import Situation

_MOST_NAMED = 4
# The keys of Home Assistant's responses for what is not simply "turned on".
_RESPONSES = {"cover": "cover", "valve": "cover", "lock": "lock"}


def sort_of(step: Step) -> Hashable:
    """Return what steps must share to be said in one breath. Their items may differ."""
    details = tuple(pair for pair in step.details.items() if pair[0] != "item")
    holder = step.entities if "item" in step.details else None
    return step.effect, details, holder, step.moment and step.moment.spoken, step.length


def intention(steps: Sequence[Step], situation: Situation, *, in_full: bool = False) -> str:
    """Return what steps would do: "turn on the lamp for 5 minutes"."""
    say, step = situation.say, steps[0]
    values = _values(steps, situation, in_full=in_full)
    if forms := say.language.data.get("effects", {}).get(step.effect):
        text = say.filled(forms[0], values)
    elif step.action and step.action.kind == "service":
        domain, _, service = step.action.name.partition(".")
        verb = say.translated(f"{domain}.services.{service}.name") or step.effect
        text = f"{verb}: {values['names']} {values.get('item') or values.get('value', '')}".strip()
    else:
        text = say.filled(say.language.english["effects"][step.effect][0], values)
    text = _limited(text, step, situation)
    return say("timed", action=text, time=step.moment.spoken) if step.moment else text


def report(steps: Sequence[Step], situation: Situation) -> str:
    """Return what steps have done: "Turned on the lamp"."""
    say, step = situation.say, steps[0]
    values = _values(steps, situation)
    if forms := say.language.data.get("effects", {}).get(step.effect):
        return _limited(say.filled(forms[1], values), step, situation)
    if not step.action:
        return say.filled(say.language.english["effects"][step.effect][1], values)
    return _limited(_built_in_response(step, values, situation) or say("done"), step, situation)


def _values(
    steps: Sequence[Step], situation: Situation, *, in_full: bool = False
) -> dict[str, object]:
    say, step = situation.say, steps[0]
    entities = list(dict.fromkeys(entity for each in steps for entity in each.entities))
    items = [each.details["item"] for each in steps if "item" in each.details]
    names = say.names(
        entities, target=step.request.target, most=len(entities) + 1 if in_full else _MOST_NAMED
    )
    count = len(items or entities)
    return {"names": names, "count": count, **step.details, "item": say.joined(items)}


def _limited(text: str, step: Step, situation: Situation) -> str:
    say = situation.say
    if not step.length:
        return text
    return say("limited", action=text.rstrip("."), length=say.length(step.length))


def _built_in_response(step: Step, values: dict[str, object], situation: Situation) -> str:
    """Return Home Assistant's own confirmation, for a language that has none of ours."""
    if not step.entities:
        return ""
    entity, say = step.entities[0], situation.say
    options = say.language.responses.get(built_in_for(step.effect, entity.domain), {})
    keys = (_RESPONSES.get(entity.domain, "default"), "item_added")
    source = next((options[key] for key in keys if key in options), "")
    slots = {"name": values["names"], "item": values["item"], "media": True}
    state = template.TemplateState(situation.hass, entity.state)
    return say.rendered(source, {"slots": slots, "state": state})
