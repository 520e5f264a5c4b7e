"""What can be told of a sentence while it is still being spoken. Nothing here moves anything."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from homeassistant.exceptions import HomeAssistantError

from .act import Outcome
from .guard import Allow, is_listed
from .meaning import SURE
from .say import replies
from .turn import Turn

_TRAILING_OFF = ("...", "…", ",")


class Completeness(Enum):
    """Whether the words so far could be all there is."""

    WHOLE = auto()
    UNFINISHED = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Foresight:
    """What a turn would make of some words."""

    completeness: Completeness
    opens: bool = False
    reply: str | None = None


async def foresee(turn: Turn, text: str) -> Foresight:
    """Read words with the quick sources, and start the model on those that they are unsure of."""
    proposer, situation = turn.proposer, turn.situation
    meaning = await proposer.quickly(text)
    if text.rstrip().endswith(_TRAILING_OFF) or (meaning and not meaning.is_finished):
        proposer.model.drop_guess()
        return Foresight(Completeness.UNFINISHED)
    if meaning is None or proposer.needs_the_model(meaning):
        with suppress(HomeAssistantError):
            await proposer.model.guess(proposer.utterance)
        return Foresight(Completeness.UNKNOWN)
    proposer.model.drop_guess()
    decision = await turn.decide(meaning)
    plan, verdict, reply = decision.plan, decision.verdict, None
    if isinstance(verdict, Allow) and all(step.action or step.reply for step in verdict.steps):
        expected = [Outcome(step, step.reply) for step in verdict.steps]
        reply = " ".join(replies(verdict, expected, situation))
    is_whole = plan.steps and not plan.problems and meaning.confidence >= SURE
    opens = any(step.opens or is_listed(step, situation.ask_first) for step in plan.steps)
    return Foresight(Completeness.WHOLE if is_whole else Completeness.UNKNOWN, opens, reply)
