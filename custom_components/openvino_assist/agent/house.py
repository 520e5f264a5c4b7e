"""Runs steps and reads state through the LLM API, so that exposure and traces hold."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ..const import LOGGER
from .actions import Step
from .delays import async_get_delays
from .home import Device
from .replies import Outcome
from .text import terms
from .tools import Toolbox
from .verbs import CANCEL_ALL, COVERED, ITEMS, PLAY, SEARCH

_ITEM_TOOLS = ("HassListCompleteItem", "HassListRemoveItem")
_TIMER_ERRORS = {
    "TimerNotFoundError": "timer_not_found",
    "MultipleTimersMatchedError": "multiple_timers_matched",
    "TimersNotSupportedError": "no_timer_support",
}


class House:
    """The agent's hands for one turn."""

    def __init__(
        self, hass: HomeAssistant, chat_log: conversation.ChatLog, agent_id: str, toolbox: Toolbox
    ) -> None:
        self._hass, self._chat_log, self._agent_id = hass, chat_log, agent_id
        self._toolbox = toolbox
        self._moved: list[Device | None] = []
        self.delayed: list[str] = []

    def call_off(self, calls: Sequence[str]) -> bool:
        """Drop delayed calls, and tell whether any was still waiting."""
        return bool(async_get_delays(self._hass).drop(calls))

    async def run(self, steps: Sequence[Step]) -> list[Outcome]:
        """Carry out steps in order, leaving those with a delay for later."""
        outcomes: list[Outcome] = []
        for step in steps:
            failed = [o.step.device for o in outcomes if o.failure and o.step.device]
            if not (step.delay and step.device in failed):
                outcomes.append(await self._run(step))
        # An item is looked for on every list that may be meant.
        tried = Counter(step.arguments["item"] for step in steps if step.tool in _ITEM_TOOLS)
        missed = Counter(o.step.arguments["item"] for o in outcomes if o.failure == "not_listed")
        found = tried - missed
        return [
            o for o in outcomes if o.failure != "not_listed" or not found[o.step.arguments["item"]]
        ]

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> llm.ToolResult:
        """Call a tool, on the record of the conversation."""
        if (name := self._name_of(tool)) is None:
            return llm.ToolResult(data={"error": "NotOffered"}, error=True)
        call = llm.ToolInput(name, dict(arguments))

        async def deltas() -> AsyncIterator[conversation.AssistantContentDeltaDict]:
            yield {"role": "assistant"}
            yield {"tool_calls": [call]}

        try:
            stream = self._chat_log.async_add_delta_content_stream(self._agent_id, deltas())
            *_, last = [content async for content in stream]
        except Exception as err:  # A tool is any integration's code, and must not end the turn.
            LOGGER.exception("Tool %s failed", name)
            result = llm.ToolResult(data={"error": type(err).__name__}, error=True)
            last = conversation.ToolResultContent(self._agent_id, call.id, name, result)
            self._chat_log.async_add_assistant_content_without_tools(last)
        assert isinstance(last, conversation.ToolResultContent)
        return last.result

    def _name_of(self, tool: str) -> str | None:
        return self._toolbox.name_of(tool) if tool in COVERED else tool

    async def _run(self, step: Step) -> Outcome:
        api = self._chat_log.llm_api
        assert api is not None
        delays, device_id = async_get_delays(self._hass), api.llm_context.device_id
        # Home Assistant passes over an unavailable entity and reports success.
        if step.device and step.device.state.state == "unavailable":
            return Outcome(step, {}, "unavailable")
        if step.delay and (name := self._name_of(step.tool)):
            call = llm.ToolInput(name, dict(step.arguments))
            delays.add(step.delay, api, call)
            # The end of "for ten minutes" must come whatever is said next.
            self.delayed += [] if step.device in self._moved else [call.id]
            return Outcome(step, {})
        if step.tool in _ITEM_TOOLS:
            if (item := await self._find_item(step)) is None:
                return Outcome(step, {}, "not_listed")
            step = replace(step, arguments={**step.arguments, "item": item})
        self._moved.append(step.device)
        result = await self.call(step.tool, step.arguments)
        if step.tool == SEARCH:
            step, result = await self._play_first(step, result)
        data: Mapping[str, Any] = result.data
        if step.tool == CANCEL_ALL and not result.error:
            count = data["speech_slots"]["canceled"] + delays.cancel(device_id)
            return Outcome(step, {"speech_slots": {"canceled": count}})
        if step.tool == "HassCancelTimer" and result.error and not step.arguments:
            return Outcome(step, data, None if delays.cancel(device_id) else _failure(step, data))
        has_failed = result.error or (step.tool in COVERED and data.get("data", {}).get("failed"))
        return Outcome(step, data, _failure(step, data) if has_failed else None)

    async def _find_item(self, step: Step) -> str | None:
        """Return the one item that words mean; Home Assistant wants its exact text."""
        assert step.device is not None
        status = "all" if step.tool == "HassListRemoveItem" else "needs_action"
        result = await self.call(ITEMS, {"todo_list": step.device.alias, "status": status})
        data: Mapping[str, Any] = result.data
        said = terms(step.arguments["item"])
        texts = [str(item["summary"]) for item in data.get("items", ())]
        found = [text for text in texts if said == terms(text)][:1]
        found = found or [text for text in texts if said <= terms(text)]
        return found[0] if len(found) == 1 else None

    async def _play_first(self, step: Step, found: llm.ToolResult) -> tuple[Step, llm.ToolResult]:
        data: Mapping[str, Any] = found.data
        for media in data.get("results", ()):
            if media["can_play"]:
                arguments = {key: media[key] for key in ("media_content_id", "media_content_type")}
                arguments["player_name"] = step.arguments["player_name"]
                return replace(step, tool=PLAY), await self.call(PLAY, arguments)
        return step, llm.ToolResult(data=found.data, error=True)


def _failure(step: Step, data: Mapping[str, Any]) -> str:
    error = str(data.get("error"))
    if error == "NotOffered":
        return "no_timer_support" if "Timer" in step.tool else "unsupported"
    return _TIMER_ERRORS.get(error, "failed")
