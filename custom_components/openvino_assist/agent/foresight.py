"""What can be told of a sentence while it is still being spoken. Nothing here moves anything."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from homeassistant.exceptions import HomeAssistantError

from .act import Outcome
from .guard import Allow
from .turn import Turn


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
    """Read words with the quick sources, or else start the model on them."""
    language = turn.situation.language
    if proposal := await turn.proposer.quickly(text):
        decision = await turn.decide(proposal)
        verdict, reply = decision.verdict, None
        if isinstance(verdict, Allow) and all(s.action.kind == "service" for s in verdict.steps):
            expected = [Outcome(step) for step in verdict.steps]
            reply = " ".join(await turn.sayer.reply(verdict, expected, text))
        is_whole = not decision.plan.problems
        opens = any(step.opens for step in decision.plan.steps)
        return Foresight(Completeness.WHOLE if is_whole else Completeness.UNKNOWN, opens, reply)
    tokens = language.without(language.tokens(text))
    if any(end == len(tokens) for _, end, _ in language.words["unfinished"].spans(tokens)):
        return Foresight(Completeness.UNFINISHED)
    with suppress(HomeAssistantError):
        await turn.proposer.model.guess(turn.proposer.for_model(text)[0])
    return Foresight(Completeness.UNKNOWN)
