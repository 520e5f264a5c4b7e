"""What can be told of a sentence while it is still being spoken. Nothing here moves anything."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..act import Outcome
from ..guard import Allow, Verdict
from ..meaning import SURE, Meaning
from ..plan import TALK, Plan
from ..say import replies
from ..situation import Situation
from .turn import Turn

_TRAILING_OFF = ("...", "…", ",")
_HUSHING = ("stop", "pause", "call_off")
# Nothing says when a satellite has stopped ringing.
_RINGS_FOR = timedelta(minutes=2)
_SLIGHT = ("light", "media_player")


class Words(Enum):
    """What the words so far are, by the harm in taking them for all that there is."""

    HUSH = auto()  # A bare "stop" or "no", to something that rings or asks.
    SLIGHT = auto()  # Whole, and they move at most lights and players.
    WEIGHTY = auto()  # Whole, and they change something else.
    UNKNOWN = auto()
    OPENING = auto()
    UNFINISHED = auto()


@dataclass(frozen=True)
class Foresight:
    """What a turn would make of some words."""

    words: Words
    reply: str | None = None


async def foresee(turn: Turn, text: str) -> Foresight:
    """Read words with the quick sources, and start the model on those that it will be given."""
    proposer, situation = turn.proposer, turn.situation
    meaning = await proposer.ahead(text)
    if text.rstrip().endswith(_TRAILING_OFF) or (meaning and not meaning.is_finished):
        proposer.model.drop_guesses()
        return Foresight(Words.UNFINISHED)
    if meaning is None or proposer.needs_the_model(meaning):
        with suppress(HomeAssistantError):
            await proposer.model.guess(proposer.utterance)
        return Foresight(Words.UNKNOWN)
    decision = await turn.decide(meaning)
    if any(step.effect == TALK for step in decision.verdict.steps):
        with suppress(HomeAssistantError):
            await proposer.model.guess(proposer.utterance, is_talk=True)
    else:
        proposer.model.drop_guesses()
    return Foresight(_words(meaning, decision.plan, situation), _reply(decision.verdict, situation))


def _words(meaning: Meaning, plan: Plan, situation: Situation) -> Words:
    if any(step.opens or step.moves(situation.ask_first) for step in plan.steps):
        return Words.OPENING
    if not plan.steps or plan.problems or meaning.confidence < SURE:
        return Words.UNKNOWN
    is_bare = all(r.intent in _HUSHING and not r.target.is_said for r in meaning.requests)
    if is_bare and _awaits_a_word(situation):
        return Words.HUSH
    is_slight = all(
        step.entities and all(entity.domain in _SLIGHT for entity in step.entities)
        for step in plan.steps
        if step.changes
    )
    return Words.SLIGHT if is_slight else Words.WEIGHTY


def _awaits_a_word(situation: Situation) -> bool:
    memory, since = situation.memory, dt_util.utcnow() - _RINGS_FOR
    rings = any(job.due and job.due > since for job in situation.schedule.rung.values())
    return bool(rings or memory.question or memory.offer)


def _reply(verdict: Verdict, situation: Situation) -> str | None:
    """Return what will be said if all goes well, unless only doing it can tell."""
    steps = verdict.steps if isinstance(verdict, Allow) else ()
    if not all(step.action or step.reply for step in steps):
        return None
    return " ".join(replies(verdict, [Outcome(step, step.reply) for step in steps], situation))
