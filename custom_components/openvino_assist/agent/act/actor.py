"""Carries out the steps of one turn, side by side, on the record of the conversation."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.util import dt as dt_util

from ...const import DOMAIN, LOGGER
from ..action import Action
from ..plan import Step
from ..tools import Toolbox
from .later import MOST_JOBS, Job, Schedule
from .lookups import async_look_up
from .services import Caller, Failure, async_perform

# A blind answers when it has arrived. Like Home Assistant's own agent, we don't wait for that.
LONGEST_WAIT = 2.0

_CANCELS = ("HassCancelTimer", "HassCancelAllTimers")


@dataclass(frozen=True)
class Outcome:
    """What came of a step. `failure` names a phrase, or one of Home Assistant's errors."""

    step: Step
    data: Mapping[str, Any] = field(default_factory=dict)
    failure: str | None = None
    job: str | None = None  # The id of what it has left for later.


class Actor:
    """The agent's hands for one turn."""

    def __init__(
        self,
        hass: HomeAssistant,
        schedule: Schedule,
        caller: Caller,
        speaker: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
    ) -> None:
        self._hass, self._schedule, self._caller = hass, schedule, caller
        self._speaker, self._chat_log = speaker, chat_log

    async def run(self, steps: Sequence[Step], toolbox: Toolbox) -> list[Outcome]:
        """Return what came of some steps. Once begun they go on, even if the turn is cancelled."""
        task = self._hass.async_create_task(self._run_all(steps, toolbox))
        outcomes = await asyncio.shield(task)
        self._record(outcomes)
        return outcomes

    async def _run_all(self, steps: Sequence[Step], toolbox: Toolbox) -> list[Outcome]:
        jobs = {spot: job for spot, step in enumerate(steps) if (job := self._job(step))}
        if jobs and len(self._schedule.jobs) >= MOST_JOBS:
            return [Outcome(step, failure="schedule_full") for step in steps]
        if jobs:  # What ends a thing is on disk before the thing starts.
            await self._schedule.async_add(jobs.values())
        outcomes = [Outcome(s, job=jobs[n].id if n in jobs else None) for n, s in enumerate(steps)]
        lanes: dict[str | None, list[int]] = {}
        for spot, step in enumerate(steps):
            if not step.wish.delay:
                lanes.setdefault(step.action.entity_id, []).append(spot)

        async def run_lane(spots: list[int]) -> None:
            for spot in spots:
                outcomes[spot] = await self._run(outcomes[spot], toolbox)

        tasks = {key: self._hass.async_create_task(run_lane(spots)) for key, spots in lanes.items()}
        if tasks:
            await asyncio.wait(tasks.values(), timeout=LONGEST_WAIT)
        # A search, a tool and a question have no outcome until they are done.
        for key, spots in lanes.items():
            if key is None or any(steps[spot].effect == "play" for spot in spots):
                await tasks[key]
        return list(outcomes)

    def _job(self, step: Step) -> Job | None:
        wish = step.wish
        due = dt_util.utcnow() + timedelta(seconds=wish.delay)
        job = Job(due, step.action, self._caller, step.opens, False, step.closing, wish.duration)
        job = replace(job, text=self._speaker.text)
        if (timing := wish.timing) and timing.first:
            job = replace(job, due=timing.first, rule=timing.rule, text=timing.command)
        return job if wish.delay else job.end()

    async def _run(self, outcome: Outcome, toolbox: Toolbox) -> Outcome:
        try:
            errand, data = outcome.step.wish.errand, await self._perform(outcome.step, toolbox)
            return replace(outcome, data=data, job=errand.job if errand else outcome.job)
        except Failure as err:
            return replace(outcome, failure=err.reason)
        except Exception as err:  # A service or a tool is any integration's code.
            LOGGER.warning("%s failed: %r", outcome.step.action.name, err)
            return replace(outcome, failure="failed")

    async def _perform(self, step: Step, toolbox: Toolbox) -> Mapping[str, Any]:
        hass, action, context = self._hass, step.action, self._speaker.context
        match action.kind:
            case "read":
                return await async_look_up(hass, step, context)
            case "skill":
                errand = step.wish.errand
                assert errand is not None
                return {"speech": await errand.run() if errand.run else errand.reply}
            case "call_off":
                await self._schedule.async_call_off(lambda job: job.id in action.data["jobs"])
                return {}
            case "tool":
                assert toolbox.api is not None
                api = replace(toolbox.api, llm_context=self._speaker.as_llm_context(DOMAIN))
                result = await api.async_call_tool(llm.ToolInput(action.name, dict(action.data)))
                if result.error:
                    raise Failure("failed")
                return result.data
            case "sentence":
                return await self._hand_over(action.name)
        if action.name in _CANCELS and not action.data:
            return await self._cancel(action)
        return await async_perform(hass, action, self._caller, context)

    async def _hand_over(self, sentence: str) -> Mapping[str, Any]:
        """Let Home Assistant handle a sentence whose intent we have no verb for."""
        speaker = replace(self._speaker, text=sentence)
        response = await conversation.async_handle_intents(self._hass, speaker, self._chat_log)
        if response is None or response.response_type is intent.IntentResponseType.ERROR:
            raise Failure("handle_error")
        return {"speech": response.speech.get("plain", {}).get("speech", "")}

    async def _cancel(self, action: Action) -> Mapping[str, Any]:
        """Cancel timers. To a person, what they have asked to happen later is one too."""

        def is_theirs(job: Job) -> bool:
            is_timer = job.rule is None and job.action.kind != "ring"
            return is_timer and job.caller.device_id == self._caller.device_id

        try:
            slots = await async_perform(self._hass, action, self._caller, self._speaker.context)
        except Failure as err:
            is_ambiguous = err.reason == "multiple_timers_matched"
            if is_ambiguous or not (count := await self._schedule.async_call_off(is_theirs)):
                raise
            return {"canceled": count}
        if "canceled" in slots:
            return {"canceled": slots["canceled"] + await self._schedule.async_call_off(is_theirs)}
        return slots

    def _record(self, outcomes: Sequence[Outcome]) -> None:
        """Put the calls into the chat log, as Home Assistant's own agent does."""
        agent = self._speaker.agent_id
        add = self._chat_log.async_add_assistant_content_without_tools
        made = [o for o in outcomes if o.step.action.kind in ("service", "intent", "tool")]
        calls = [_as_call(outcome.step.action) for outcome in made]
        if calls:
            add(conversation.AssistantContent(agent, tool_calls=calls))
        for call, outcome in zip(calls, made, strict=True):
            data = {"error": outcome.failure} if outcome.failure else outcome.data
            result = llm.ToolResult(dict(data), error=bool(outcome.failure))
            add(conversation.ToolResultContent(agent, call.id, call.tool_name, result))


def _as_call(action: Action) -> llm.ToolInput:
    target = {"entity_id": action.entity_id} if action.entity_id else {}
    return llm.ToolInput(action.name, {**action.data, **target}, external=True)
