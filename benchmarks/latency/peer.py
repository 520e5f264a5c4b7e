"""llama.cpp behind Home Assistant's built-in integration, as if its model were always right."""

import hashlib
import json
import time
from contextlib import suppress
from typing import Any, override

from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant

from devkit.core import add_entry

from .relay import Relay, Round
from .sentences import Sentence

type Message = dict[str, Any]

_EVENTS, _DONE = "text/event-stream", b"data: [DONE]\n\n"


class Peer(Relay):
    """Holds each of the server's replies to the length of the right one, and hands that over.

    A model this small seldom makes a call from Home Assistant's own prompt. The right reply is
    then put into the server's cache, untimed, so that it never computes what it would have written.
    """

    sentence: Sentence

    def __init__(self, url: str, *, is_cold: bool = False) -> None:
        super().__init__(url.strip().rstrip("/").removesuffix("/v1"))
        # When each stretch of the benchmark's own work ended by the clock, and its seconds.
        self.pauses: list[tuple[float, float]] = []
        # While it is set, a request is only kept for `warm_up`: Home Assistant would not wait.
        self.is_cold = is_cold
        self._kept: dict[str, Any] | None = None

    async def warm_up(self) -> None:
        """Put the kept request into the server's cache, from a file if an earlier run saved it."""
        if (body := self._kept) is None:
            raise RuntimeError("Home Assistant did not ask the peer's language model")
        async with self.session.get(f"{self.target}/props") as response:
            model = (await response.json())["model_path"]
        home = json.dumps([model, body["messages"][0]])
        file = f"{hashlib.sha256(home.encode()).hexdigest()[:16]}.bin"
        with suppress(RuntimeError):
            await self._post("/slots/0?action=restore", filename=file)
        print("The peer reads the home, which takes minutes unless it was saved", flush=True)
        counts = (await self._post("/completion", prompt=await self._render(body), n_predict=1))[
            "timings"
        ]
        seconds = counts["prompt_ms"] / 1000
        print(
            f"It had {counts['cache_n']} tokens, and read {counts['prompt_n']} in {seconds:.0f} s"
        )
        try:
            await self._post("/slots/0?action=save", filename=file)
        except RuntimeError:
            print("To keep them for the next run, start llama-server with --slot-save-path")
        self.is_cold = False

    @override
    async def complete(self, request: web.Request) -> web.StreamResponse:
        began, body = time.perf_counter(), await request.json()
        if self.is_cold or not body.get("tools"):
            self._kept = body if body.get("tools") else None
            return _whole({"role": "assistant", "content": "One moment."}, body)
        right = _right_reply(self.sentence, body)
        prompt = await self._render(body)
        if right["content"]:
            return await self._speak(request, prompt, right["content"])
        next_turn = {"role": "user", "content": "."}
        ending = await self._render(body, {"role": "assistant", "content": ""}, next_turn)
        written = (await self._render(body, right, next_turn)).removeprefix(prompt)
        written = written.removesuffix(ending.removeprefix(prompt))
        length = len((await self._post("/tokenize", content=written))["tokens"]) + 1

        # The chat route would add a grammar, under which a reply cannot be held to a length.
        asked = time.perf_counter()
        counts = (await self._post("/completion", prompt=prompt, **_held(length)))["timings"]
        timed = time.perf_counter() - asked

        self._note(body, counts)
        await self._post("/completion", prompt=prompt + written, n_predict=1)
        self.pauses.append((time.time(), time.perf_counter() - began - timed))
        self.untimed += self.pauses[-1][1]
        return _whole(right, body)

    async def _speak(self, request: web.Request, prompt: str, words: str) -> web.StreamResponse:
        """Stream words, a token of theirs for each that the server writes."""
        tokens = (await self._post("/tokenize", content=words, with_pieces=True))["tokens"]
        pieces = (token["piece"] for token in tokens if isinstance(token["piece"], str))
        response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: _EVENTS})
        await response.prepare(request)
        await response.write(_event({"role": "assistant"}))
        asked = {"prompt": prompt, "stream": True, **_held(len(tokens) + 1)}
        async with self.session.post(f"{self.target}/completion", json=asked) as reply:
            async for line in reply.content:
                if line.startswith(b"data: {"):
                    await response.write(_event({"content": next(pieces, "")}))
                    last = json.loads(line[6:])
        self._note(await request.json(), last["timings"])
        await response.write(_event({"content": "".join(pieces)}) + _event({}, "stop") + _DONE)
        return response

    def _note(self, body: dict[str, Any], counts: dict[str, int]) -> None:
        cached = counts["cache_n"]
        self.rounds.append(Round(body, cached + counts["prompt_n"], cached, counts["predicted_n"]))

    async def _render(self, body: dict[str, Any], *more: Message) -> str:
        messages = [*body["messages"], *more]
        reply = await self._post("/apply-template", messages=messages, tools=body["tools"])
        return str(reply["prompt"])

    async def _post(self, path: str, **body: Any) -> Any:
        async with self.session.post(self.target + path, json=body) as response:
            if not response.ok:
                raise RuntimeError(f"The peer refused {path}: {await response.text()}")
            return await response.json()


def _held(length: int) -> dict[str, Any]:
    return {"n_predict": length, "ignore_eos": True, "temperature": 0}


def _event(delta: Message, finish_reason: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


def _whole(message: Message, body: dict[str, Any]) -> web.Response:
    if body.get("stream"):
        events = _event(message) + _event({}, "stop") + _DONE
        return web.Response(body=events, content_type=_EVENTS)
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return web.json_response({"object": "chat.completion", "choices": [choice]})


def _right_reply(sentence: Sentence, body: dict[str, Any]) -> Message:
    """Return the call as Home Assistant's prompt asks for it, or after it the fewest words."""
    if not sentence.entity_id:
        return {"role": "assistant", "content": sentence.answer}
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
    return {"role": "assistant", "content": None, "tool_calls": [call | {"index": 0}]}


async def add_peer_agent(hass: HomeAssistant, url: str) -> str:
    """Add the built-in llama.cpp integration, and return its agent's id."""
    return await add_entry(hass, "llama_cpp", "Peer", {"base_url": f"{url}/v1", "streaming": True})
