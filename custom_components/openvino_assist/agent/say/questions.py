"""Says what the guard asks, and why a wish can't be carried out."""

from collections.abc import Sequence

from ..guard import is_listed
from ..plan import Problem, Step
from .wording import Wording, plain, setting

_MOST_OPTIONS = 4


def described(
    steps: Sequence[Step], wording: Wording, ask_first: frozenset[str] = frozenset()
) -> str:
    """Return what some steps would do. A long list is cut short, but never by a way in."""
    groups: dict[object, list[Step]] = {}
    for step in steps:
        if step.effect != "check":
            sort = (step.effect, _value(step, wording), step.wish.delay, step.wish.duration)
            stands_alone = step.opens or is_listed(step, ask_first)
            key = id(step.wish) if step.wish.errand else id(step) if stands_alone else sort
            groups.setdefault(key, []).append(step)
    *first, last = [_action(group, wording) for group in groups.values()]
    return wording.phrase("and", first=", ".join(first), last=last) if first else last


def problem_sentence(problem: Problem, wording: Wording) -> str:
    """Return the refusal for a problem, or the question that would settle it."""
    entities, language = problem.entities, wording.language
    if problem.reason in ("told", "asked"):
        return problem.about
    if problem.reason == "missing":
        tokens = language.content(language.tokens(problem.about))
        name = plain(problem.about[tokens[0].start :]) if tokens else ""
        return wording.phrase("no_entity" if name else "not_understood", entity=name)
    if problem.reason != "ambiguous":
        names = wording.names(entities) if entities else plain(problem.about)
        return wording.phrase(problem.reason, names=names, count=problem.wish.text)
    if 0 < len(entities) <= _MOST_OPTIONS:
        return wording.phrase("which", names=wording.names(entities, "or"))
    areas = [entity.area.names[0] for entity in entities if entity.area]
    if len(set(areas)) > 1:
        return wording.phrase("where", names=wording.joined(areas, "or"))
    return wording.phrase("what")


def _action(steps: Sequence[Step], wording: Wording) -> str:
    step, wish = steps[0], steps[0].wish
    names, value = wording.subjects(steps), _value(step, wording)
    if wish.errand:
        text = wish.errand.deed
    elif template := wording.language.data.get("actions", {}).get(step.effect):
        text = str(template.format(names=names, value=value))
    else:
        domain, _, service = step.action.name.partition(".")
        verb = wording.translated(f"{domain}.services.{service}.name") or step.effect
        text = f"{verb}: {names} {value}".strip()
    if wish.duration and step.action.kind == "service":
        text = wording.phrase("limited", action=text, duration=wording.length(wish.duration))
    if wish.timing:
        text = wording.phrase("timed", action=text, time=wish.timing.spoken)
    elif wish.delay:
        text = wording.phrase("delayed", action=text, duration=wording.length(wish.delay))
    return text


def _value(step: Step, wording: Wording) -> str:
    if step.effect == "timer":
        return wording.length(step.wish.duration)
    if step.effect != "set":
        return "" if step.wish.verb == "tool" else plain(step.wish.text)
    units = {"temperature": "°", "color_temp_kelvin": " K"}
    return wording.joined(
        setting(name, value) + units.get(name, "%" if isinstance(value, int | float) else "")
        for name, value in step.action.data.items()
    )
