"""Says what the guard asks, and why a request can't be carried out."""

from collections.abc import Hashable

from ..guard import Verdict
from ..home import near_miss
from ..intents.effects import intention, sort_of
from ..plan import Problem, Step
from ..situation import Situation
from ..wording import Wording, plain

_MOST_OPTIONS = 4


def question(verdict: Verdict, situation: Situation) -> str:
    """Return the question about some steps. A long list is cut short, but never by a way in."""
    say, home = situation.say, situation.home
    if verdict.reason == "near match":
        pairs = [
            (e, near_miss(s.request.target, e, home, is_moved=s.changes))
            for s in verdict.steps
            for e in s.entities
        ]
        names = say.names(list(dict.fromkeys(entity for entity, words in pairs if words)))
        return say("near", words=plain(next(words for _, words in pairs if words)), names=names)
    groups: dict[tuple[Hashable, bool], list[Step]] = {}
    for step in (step for step in verdict.steps if step.changes):
        is_grave = step.opens or step.moves(situation.ask_first)
        groups.setdefault((sort_of(step), is_grave), []).append(step)
    actions = [intention(group, situation, in_full=key[1]) for key, group in groups.items()]
    is_now = verdict.reason == "unused time" and not any(step.moment for step in verdict.steps)
    key = "confirm_now" if is_now else "confirm"
    asked = say(key, action=say.joined(actions, most=len(actions)))
    return f"{say('yes_or_no')} {asked}" if verdict.reason == "no plain yes" else asked


def problem_sentence(problem: Problem, say: Wording) -> str:
    """Return the refusal for a problem, or the question that would settle it."""
    entities, details = problem.entities, dict(problem.details)
    if "words" in details:
        details["words"] = plain(details["words"])
    if problem.reason != "which" or "names" in details:
        names = say.names(entities, target=problem.request.target)
        return say(problem.reason, **{"names": names, "count": len(entities), **details})
    if 0 < len(entities) <= _MOST_OPTIONS:
        return say("which", names=say.names(entities, "or"))
    areas = list(dict.fromkeys(entity.area.names[0] for entity in entities if entity.area))
    return say("where", names=say.joined(areas, "or")) if areas[1:] else say("what")
