"""Says what was done, from the outcomes, and names what failed."""

from collections.abc import Hashable, Iterator, Sequence

from ..act import Outcome
from ..intents.effects import intention, report, sort_of
from ..situation import Situation


def confirmations(outcomes: Sequence[Outcome], situation: Situation) -> Iterator[str]:
    """Yield a sentence for each sort of thing that was done."""
    say, style = situation.say, situation.settings.confirmations
    groups: dict[Hashable, list[Outcome]] = {}
    for outcome in sorted(outcomes, key=lambda outcome: bool(outcome.failure)):
        sort = outcome.reply or sort_of(outcome.step), outcome.is_pending
        groups.setdefault(outcome.failure or sort, []).append(outcome)
    for group in groups.values():
        first, steps = group[0], [outcome.step for outcome in group]
        step = first.step
        if not (first.failure or step.moment or step.length):
            steps = [each for each in steps if not each.is_so_already] or steps
        if first.failure:
            entities = list(dict.fromkeys(entity for each in steps for entity in each.entities))
            names = say.names(entities, target=step.request.target)
            values = {"names": names, "count": len(entities), **step.details, **first.details}
            yield say(first.failure, **values)
        elif first.reply:
            yield first.reply
        elif step.moment:
            yield say("promise", action=intention(steps, situation))
        elif first.is_pending:
            yield say("under_way", action=intention(steps, situation))
        elif style == "full" or step.opens or step.length or not step.action:
            yield report(steps, situation)
        elif style == "brief":
            yield say("done")
