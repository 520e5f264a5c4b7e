"""What can be told of a sentence while it is still being spoken. Nothing here moves anything."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from homeassistant.exceptions import HomeAssistantError

from .act import Outcome
from .guard import Allow, is_listed
from .language import Language
from .plan import Step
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
    """Read words with the quick sources, or else start the model on them."""
    language = turn.situation.language
    dangles = _dangles(text, language)
    if (proposal := await turn.proposer.quickly(text)) or dangles:
        turn.proposer.model.drop_guess()
    if proposal is None:
        if dangles:
            return Foresight(Completeness.UNFINISHED)
        with suppress(HomeAssistantError):
            await turn.proposer.model.guess(turn.proposer.for_model(text)[0])
        return Foresight(Completeness.UNKNOWN)
    decision = await turn.decide(proposal)
    plan, verdict, reply = decision.plan, decision.verdict, None
    if isinstance(verdict, Allow) and all(s.action.kind == "service" for s in verdict.steps):
        expected = [Outcome(step) for step in verdict.steps]
        reply = " ".join(await turn.sayer.reply(verdict, expected, text))
    is_settled = proposal.is_yes or all(_is_spelt_out(s, text, language) for s in plan.steps)
    completeness = Completeness.UNKNOWN
    if plan.problems and dangles:
        completeness = Completeness.UNFINISHED
    elif is_settled and not (plan.problems or dangles):
        completeness = Completeness.WHOLE
    opens = any(step.opens or is_listed(step, turn.situation.ask_first) for step in plan.steps)
    return Foresight(completeness, opens, reply)


def _dangles(text: str, language: Language) -> bool:
    """Tell whether the last word, or the way in which the recogniser heard it end, needs more."""
    tokens = language.without(language.tokens(text))
    ends = (end for _, end, _ in language.words["unfinished"].spans(tokens))
    return len(tokens) in ends or text.rstrip().endswith(_TRAILING_OFF)


def _is_spelt_out(step: Step, text: str, language: Language) -> bool:
    """Tell whether the words leave nothing open that the next few might well settle otherwise.

    "Turn off the lights" is a command, but "in the office" would make it another.
    """
    if not step.entities:
        return step.action.kind not in ("tool", "sentence") and not step.wish.text

    def words(phrase: str) -> set[str]:
        return {token.word for token in language.without(language.tokens(phrase))}

    said = words(text)
    return all(
        any(words(name) <= said for thing in (e, e.area, e.floor) if thing for name in thing.names)
        for e in step.entities
    )
