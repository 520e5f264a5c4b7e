"""llama.cpp behind Home Assistant's built-in integration, as if its model were always right."""

import json
import time
from typing import Any, override

from aiohttp import web
from homeassistant.core import HomeAssistant

from devkit.core import add_entry

from .relay import Relay, Round
from .sentences import Sentence

type Message = dict[str, Any]


class Peer(Relay):
    """Holds each of the server's replies to the length of the right one, and hands that over.

    A model this small seldom makes a call from Home Assistant's own prompt. The right reply is
    then put into the server's cache, untimed, so that it never computes what it would have written.
    """

    sentence: Sentence

    @override
    async def complete(self, request: web.Request) -> web.StreamResponse:
        began, body = time.perf_counter(), await request.json()
        right = _right_reply(self.sentence, body)
        prompt = await self._render(body)
        next_turn = {"role": "user", "content": "."}
        ending = await self._render(body, {"role": "assistant", "content": ""}, next_turn)
        written = (await self._render(body, right, next_turn)).removeprefix(prompt)
        written = written.removesuffix(ending.removeprefix(prompt))
        length = len((await self._post("/tokenize", content=written))["tokens"]) + 1

        # The chat route would add a grammar, under which a reply cannot be held to a length.
        asked = time.perf_counter()
        held = {"n_predict": length, "ignore_eos": True, "temperature": 0}
        counts = (await self._post("/completion", prompt=prompt, **held))["timings"]
        timed = time.perf_counter() - asked

        cached = counts["cache_n"]
        self.rounds.append(Round(body, cached + counts["prompt_n"], cached, counts["predicted_n"]))
        await self._post("/completion", prompt=prompt + written, n_predict=1)
        self.untimed += time.perf_counter() - began - timed
        choice = {"index": 0, "message": right, "finish_reason": "stop"}
        return web.json_response({"object": "chat.completion", "choices": [choice]})

    async def _render(self, body: dict[str, Any], *more: Message) -> str:
        messages = [*body["messages"], *more]
        reply = await self._post("/apply-template", messages=messages, tools=body["tools"])
        return str(reply["prompt"])

    async def _post(self, path: str, **body: Any) -> Any:
        async with self.session.post(self.target + path, json=body) as response:
            if not response.ok:
                raise RuntimeError(f"The peer refused {path}: {await response.text()}")
            return await response.json()


def _right_reply(sentence: Sentence, body: dict[str, Any]) -> Message:
    """Return the call as Home Assistant's prompt asks for it, or after it the fewest words."""
    if body["messages"][-1]["role"] == "tool":
        words = "Yes, it is on." if sentence.is_question else f"Turned {sentence.state} the light."
        return {"role": "assistant", "content": words}
    wanted = "GetLiveContext" if sentence.is_question else f"HassTurn{sentence.state.title()}"
    names = (tool["function"]["name"] for tool in body["tools"])
    arguments = {"name": sentence.name} | ({} if sentence.is_question else {"domain": ["light"]})
    function = {
        "name": next(name for name in names if name.endswith(wanted)),
        "arguments": json.dumps(arguments),
    }
    call = {"id": f"call_{len(body['messages'])}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


async def add_peer_agent(hass: HomeAssistant, url: str) -> str:
    """Add the built-in llama.cpp integration, and return its agent's id."""
    return await add_entry(hass, "llama_cpp", "Peer", {"base_url": f"{url}/v1"})
