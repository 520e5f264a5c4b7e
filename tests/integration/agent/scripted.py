"""A language model and a parser that say what a test tells them to."""

import json
import re
from dataclasses import dataclass

from aiohttp import ClientSession, web

from custom_components.openvino_assist.agent.intents import VERSION
from custom_components.openvino_assist.agent.propose.model.prompt import slots_of


@dataclass
class Called:
    name: str
    arguments: str


def call(name, /, *values, **named):
    """Return a call; a verb takes its arguments by position."""
    names = slots_of(name) or ["arg1", "arg2"]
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


def parse_of(reading, confidence=0.99):
    """Return a sentence and its parse, from "intent trait=value: words [slot words] || ..."."""
    text, requests = "", []
    for part in reading.split(" || "):
        head, _, tagged = part.partition(": ")
        intent, *traits = head.split()
        text += " " if text else ""
        start, spans = len(text), []
        for plain, slot, words in re.findall(r"([^\[]+)|\[(\w+) ([^\]]*)\]", tagged):
            if slot:
                spans.append({"slot": slot, "start": len(text), "end": len(text) + len(words)})
            text += plain or words
        requests.append(
            {
                "intent": intent,
                "confidence": confidence,
                "start": start,
                "end": len(text),
                "traits": dict(trait.split("=") for trait in traits),
                "spans": spans,
            }
        )
    return text, {"version": VERSION, "confidence": confidence, "finished": 1, "requests": requests}


class ScriptedParser:
    """Gives the readings that a test has set, and passes any other sentence to the real parser."""

    def __init__(self, sidecar, real):
        self._real = real
        self.readings = {}
        for path in ("/api/parse", "/api/rank"):
            sidecar.route("POST", path, self._answer)

    async def _answer(self, request):
        body = await request.json()
        if request.path == "/api/parse" and body["text"] in self.readings:
            return web.json_response(self.readings[body["text"]])
        if request.path == "/api/rank" and self.readings:
            return web.json_response({"scores": [0] * len(body["candidates"])})
        real = self._real()
        headers = {"Authorization": f"Bearer {real.token}"}
        async with (
            ClientSession(headers=headers) as session,
            session.post(real.url + request.path, json=body) as reply,
        ):
            return web.json_response(await reply.json(), status=reply.status)
