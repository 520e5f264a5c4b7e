"""AI tasks: free text, or data that a grammar holds to the task's structure."""

import json
from typing import Any, override

from homeassistant.components import ai_task, conversation
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .agent.tools import Toolbox, result_text, to_json_schema
from .agent.unattended import async_may_run
from .client.chat import (
    Call,
    Ending,
    Message,
    calls_message,
    generate,
    result_message,
    user_message,
    words_message,
)
from .client.evaluation import Evaluator
from .client.pictures import async_picture_parts
from .client.status import Role
from .const import DOMAIN, SUBENTRY_TASK
from .coordinator import OpenVinoConfigEntry
from .entity import SubentryEntity

PARALLEL_UPDATES = 0
MOST_ROUNDS = 5
MOST_TOKENS = 2048
# Evaluations, and their types, came with Home Assistant 2026.12.
EVALUATE = getattr(ai_task.AITaskEntityFeature, "EVALUATE", 0)
ANSWER_TYPES = {"noul": "NoulAnswer", "choice": "ChoiceAnswer", "score": "ScoreAnswer"}


async def async_setup_entry(
    hass: HomeAssistant, entry: OpenVinoConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an entity for each AI task."""
    if Role.LLM not in entry.runtime_data.roles:
        return
    for subentry in entry.subentries.values():
        if subentry.subentry_type == SUBENTRY_TASK:
            task = OpenVinoTask(entry.runtime_data, subentry)
            add_entities([task], config_subentry_id=subentry.subentry_id)


class OpenVinoTask(SubentryEntity, ai_task.AITaskEntity):
    """Generates data and evaluates questions, giving way to voice commands."""

    _attr_supported_features = (
        ai_task.AITaskEntityFeature.GENERATE_DATA
        | ai_task.AITaskEntityFeature.SUPPORT_ATTACHMENTS
        | EVALUATE
    )

    @property
    @override
    def available(self) -> bool:
        return self.coordinator.serves(Role.LLM)

    @override
    async def _async_generate_data(
        self, task: ai_task.GenDataTask, chat_log: conversation.ChatLog
    ) -> ai_task.GenDataTaskResult:
        options: dict[str, Any] = {}
        toolbox = Toolbox(chat_log.llm_api)
        if tools := toolbox.schemas:
            text = await self._use_tools(chat_log, toolbox)
            options = {"tools": tools, "tool_choice": "none"}
        messages = await _messages(chat_log)
        if task.structure:
            schema = to_json_schema(task.structure, llm.selector_serializer)
            # The grammar holds the shape, but only this tells the model what the fields mean.
            messages.append(user_message(f"Reply with JSON of this schema: {json.dumps(schema)}"))
            shape = {"name": "result", "schema": schema}
            options["response_format"] = {"type": "json_schema", "json_schema": shape}
        if task.structure or not tools:
            text, _ = await self._generate(messages, options)
        content = conversation.AssistantContent(self.entity_id, text)
        chat_log.async_add_assistant_content_without_tools(content)
        try:
            data = json.loads(text) if task.structure else text
        except ValueError as err:
            raise _error("task_not_json") from err
        return ai_task.GenDataTaskResult(chat_log.conversation_id, data)

    async def _async_evaluate(self, task: Any) -> Any:
        pictures = await async_picture_parts(self.hass, task.attachments)
        evaluator, types = Evaluator(self.coordinator.client, task.state, pictures), vars(ai_task)
        answers = {
            name: types[ANSWER_TYPES[question["type"]]](**await evaluator.answer(question))
            for name, question in task.questions.items()
        }
        return types["EvaluationTaskResult"](answers)

    async def _use_tools(self, chat_log: conversation.ChatLog, toolbox: Toolbox) -> str:
        """Let the model call the task's own API until it replies in words."""
        for _ in range(MOST_ROUNDS):
            messages = await _messages(chat_log)
            text, calls = await self._generate(messages, {"tools": toolbox.schemas})
            if not calls:
                return text
            if not await async_may_run(self.hass, calls, toolbox):
                raise _error("task_must_ask")
            inputs = [
                llm.ToolInput(tool.name if tool else call.name, dict(call.arguments))
                for call in calls
                for tool in (toolbox.tools.get(call.name),)
            ]
            content = conversation.AssistantContent(self.entity_id, tool_calls=inputs)
            async for _result in chat_log.async_add_assistant_content(content):
                pass
        raise _error("task_unfinished")

    async def _generate(
        self, messages: list[Message], options: dict[str, Any]
    ) -> tuple[str, tuple[Call, ...]]:
        body = {"messages": messages, "priority": "task", "max_tokens": MOST_TOKENS, **options}
        *words, ending = [part async for part in generate(self.coordinator.client, body)]
        assert isinstance(ending, Ending)
        if ending.is_cut_off:
            raise _error("task_unfinished")
        return "".join(map(str, words)).strip(), ending.calls


async def _messages(chat_log: conversation.ChatLog) -> list[Message]:
    messages: list[Message] = []
    for content in chat_log.content:
        if isinstance(content, conversation.ToolResultContent):
            call = Call(content.tool_name, id=content.tool_call_id)
            messages.append(result_message(call, result_text(content.result.data)))
        elif isinstance(content, conversation.UserContent) and content.attachments:
            pictures = await async_picture_parts(chat_log.hass, content.attachments)
            parts = [*pictures, {"type": "text", "text": content.content}]
            messages.append({"role": "user", "content": parts})
        elif not isinstance(content, conversation.AssistantContent):
            messages.append({"role": content.role, "content": content.content})
        elif content.tool_calls:
            messages.append(
                calls_message(Call(c.tool_name, c.tool_args, c.id) for c in content.tool_calls)
            )
        else:
            messages.append(words_message(content.content or ""))
    return messages


def _error(key: str) -> HomeAssistantError:
    return HomeAssistantError(translation_domain=DOMAIN, translation_key=key)
