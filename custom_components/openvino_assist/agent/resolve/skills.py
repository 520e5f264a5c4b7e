"""Turns what a skill has read into steps."""

from collections.abc import Iterator

from ..action import Action
from ..plan import Problem, Step
from ..proposal import Wish


def skill_steps(wish: Wish) -> Iterator[Step | Problem]:
    """Yield a step for each action, or one that runs the skill, or the skill's own refusal."""
    errand = (wish.timing.question if wish.timing else None) or wish.errand
    if errand is None:  # The model has called a skill that can make nothing of the sentence.
        yield Problem("not_understood", wish)
    elif errand.is_refusal:
        yield Problem("asked" if errand.pending else "told", wish, about=errand.reply)
    elif errand.actions:
        for action, entity in zip(errand.actions, errand.entities, strict=True):
            yield Step("run", action, wish, (entity,), errand.opens)
    else:
        effect, action = "run" if errand.deed else "check", Action("skill", wish.text)
        yield Step(effect, action, wish, errand.entities, errand.opens)
