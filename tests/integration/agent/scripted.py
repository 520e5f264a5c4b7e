"""A language model that says what a test tells it to."""

import json
from dataclasses import dataclass

from aiohttp import web

from custom_components.openvino_assist.agent.propose.model.prompt import SIGNATURES


@dataclass
class Called:
    name: str
    arguments: str


def call(name, /, *values, **named):
    """Return a call; a verb takes its arguments by position."""
    names = SIGNATURES.get(name, "arg1 arg2").replace("?", "").split()
    return Called(name, json.dumps(dict(zip(names, values, strict=False)) | named))


class ScriptedModel:
    """Gives its replies in order, and the last one for ever.

    A reply is words, a call, a list of those in the pieces that are streamed, or a function that
    returns the whole response. `...` in a list stands for the token limit.
    """

    def __init__(self, sidecar):
        self._sidecar = sidecar
        self._replies = [[]]
        sidecar.route("POST", "/v1/chat/completions", self._complete)

    @property
    def requests(self):
        return self._sidecar.bodies("POST", "/v1/chat/completions")

    def will_reply(self, *replies):
        self._replies = list(replies)

    async def _complete(self, request):
        reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        if callable(reply):
            return reply()
        parts = reply if isinstance(reply, list) else [reply]
        choices = [{"delta": _delta(*pair)} for pair in enumerate(parts) if pair[1] is not ...]
        choices.append({"delta": {}, "finish_reason": "length" if ... in parts else "stop"})
        return events(*({"choices": [choice]} for choice in choices))


def events(*payloads):
    lines = [*map(json.dumps, payloads), "[DONE]"]
    text = "".join(f"data: {line}\n\n" for line in lines)
    return web.Response(text=text, content_type="text/event-stream")


def _delta(index, part):
    if isinstance(part, str):
        return {"content": part}
    return {"tool_calls": [{"index": index, "id": f"call_{index}", "function": vars(part)}]}
