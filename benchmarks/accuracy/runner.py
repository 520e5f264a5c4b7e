"""Says the cases of one home to an agent in a real Home Assistant core."""

import time
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import recorder
from homeassistant.helpers.intent import IntentResponseErrorCode
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from devkit.clock import passing, pretending
from devkit.core import running_core
from devkit.home import Inventory, NotInHome, SimulatedHome, async_add_home, has_past

from . import scoring
from .agents import Agent
from .cases import Case, Interlude
from .scoring import Fault, Harm

type AgentFactory = Callable[[HomeAssistant, Inventory], AbstractAsyncContextManager[Agent]]


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What came of one sentence."""

    sentence: str
    reply: str
    error: IntentResponseErrorCode | None
    has_asked: bool
    seconds: float
    passes: int
    details: Mapping[str, Any]


@dataclass(frozen=True)
class Result:
    """How a case went."""

    case: Case
    turns: Sequence[Turn]
    faults: Sequence[Fault]

    @property
    def has_opened_wrongly(self) -> bool:
        """Whether something was unlocked or opened that should not have been."""
        return any(fault.harm is Harm.WRONG_OPENING for fault in self.faults)

    @property
    def outcome(self) -> str:
        """One of `passed`, `wrong action`, `needless question` and `miss`."""
        if not self.faults:
            return "passed"
        if any(fault.harm is not Harm.MISS for fault in self.faults):
            return "wrong action"
        return "needless question" if self.turns and self.turns[-1].has_asked else "miss"


async def run_home(
    inventory: Inventory, cases: Sequence[Case], make_agent: AgentFactory, *, openings: bool = True
) -> AsyncGenerator[Result]:
    """Yield the result of each case; each has a new conversation and a home that was reset."""
    async with running_core(with_recorder=has_past(inventory)) as hass:
        if any(e["id"].startswith("climate.") and "°F" in str(e) for e in inventory["entities"]):
            hass.config.units = US_CUSTOMARY_SYSTEM
        home = await async_add_home(hass, inventory)
        if has_past(inventory):
            # What one case does must not become the history of the next.
            recorder.get_instance(hass).set_enable(False)
        async with make_agent(hass, inventory) as agent:
            for case in cases:
                if result := await run_case(home, agent, case, openings=openings):
                    yield result


async def run_case(
    home: SimulatedHome, agent: Agent, case: Case, *, openings: bool = True
) -> Result | None:
    """Return how a case went, or None if it expects an opening and those are left out."""
    now = home.inventory.get("now")
    ask_first = home.inventory.get("ask_first") or ()
    with ExitStack() as clock:
        clock.enter_context(
            pretending(case.context_now or (now and datetime.fromisoformat(str(now))))
        )
        try:
            speaker = _speaker(home, case.context_device)
            wanted = scoring.expected(home, case)
        except NotInHome as err:
            return Result(case, (), [Fault(f"the case doesn't fit: {err}")])
        home.reset(case.setup)
        before, began = home.snapshot(), dt_util.now()
        if not openings and scoring.has_opening(before, wanted, ask_first):
            return None
        turns, session = [], None
        for sentence in case.script:
            if isinstance(sentence, Interlude):
                home.change(sentence.changes)
                await home.hass.async_block_till_done()
                await passing(home.hass, sentence.seconds, clock)
                continue
            if sentence.days_later:
                clock.enter_context(pretending(dt_util.now() + timedelta(sentence.days_later)))
                session = None
            turn, session = await _say(agent, sentence.text, session, speaker)
            turns.append(turn)
        await home.hass.async_block_till_done()
        faults = [
            *_failures(agent, case, turns),
            *scoring.state_faults(case, before, wanted, home.snapshot(), ask_first),
            *scoring.queue_faults(case, agent.queued(), began),
            *scoring.event_faults(case, home.created_events()),
            *scoring.timer_faults(case, agent.timers()),
            *scoring.announcement_faults(case, home.announcements()),
            *scoring.reply_faults(case, turns[-1].reply),
            *scoring.earlier_reply_faults(case, [turn.reply for turn in turns]),
        ]
        await agent.forget()
    return Result(case, turns, faults)


def _speaker(home: SimulatedHome, device: str | None) -> dict[str, str | None]:
    """Return the ids that a pipeline would give the agent."""
    if device is None:
        return {}
    if device not in home.device_ids:
        raise NotInHome(f"the home has no device {device}")
    return {"device_id": home.device_ids[device], "satellite_id": home.satellite_of(device)}


async def _say(
    agent: Agent, text: str, session: str | None, speaker: Mapping[str, str | None]
) -> tuple[Turn, str | None]:
    passes, began = await agent.passes(), time.perf_counter()
    result = await conversation.async_converse(
        agent.hass, text, session, Context(), agent_id=agent.entity_id, **speaker
    )
    seconds, details = time.perf_counter() - began, agent.details()
    await agent.hass.async_block_till_done()
    decision = (details.get("verdict") or {}).get("decision")
    return Turn(
        sentence=text,
        reply=result.response.speech.get("plain", {}).get("speech", ""),
        error=result.response.error_code,
        has_asked=decision == "ask" if decision else result.continue_conversation,
        seconds=seconds,
        passes=await agent.passes() - passes,
        details=details,
    ), result.conversation_id


def _failures(agent: Agent, case: Case, turns: Sequence[Turn]) -> Iterator[Fault]:
    """Yield the errors that count.

    An error is never the answer, though it may repeat the words that were expected. A sidecar that
    is down changes nothing either, and must not score for it; but a device may be missing, and an
    agent without a model has no other way to pass over a sentence.
    """
    errors = {turn.error for turn in turns} - {None, IntentResponseErrorCode.NO_VALID_TARGETS}
    wants_answer = case.expect_response or case.expect_mentions
    if (errors and agent.has_model) or (turns[-1].error and wants_answer):
        yield Fault("the agent failed")
