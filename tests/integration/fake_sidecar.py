"""A stand-in for the sidecar: a real HTTP server on loopback, with routes that tests replace.

tests/integration/contract holds it to the real one.
"""

import copy
import re
from dataclasses import dataclass
from typing import Any

from aiohttp import WSMsgType, web

TOKEN = "a-test-token"
GPU = "0000:03:00.0"


def model_status(name, **changes):
    return {
        "name": name,
        "state": "ready",
        "progress": None,
        "detail": None,
        "requested_device": "auto",
        "device": "CPU",
        "device_name": "Intel N100",
        "fallback": False,
        "restarts": 0,
        "last_fault": None,
        "info": {},
        "metrics": {},
    } | changes


STATUS = {
    "api_version": 1,
    "features": ["parser"],
    "version": "0.2.0",
    "id": "5f0c3c1e-7a52-4b0e-9d57-0d6b3a1f2c44",
    "name": "minipc",
    "ready": True,
    "openvino": "2026.4.1",
    "devices": [
        {"id": "CPU", "kind": "cpu", "name": "Intel N100", "vendor": "Intel", "sensors": {}},
        {
            "id": GPU,
            "kind": "gpu",
            "name": "Arc A770",
            "vendor": "Intel",
            "sensors": {"temperature": 51.0, "power": 0.0, "resizable_bar": True},
        },
    ],
    "models": {
        "llm": model_status(
            "smollm2-1.7b",
            metrics={"time_to_first_token": 0.4, "tokens_per_second": 9.5, "cache_reuse": None},
        ),
        "stt": model_status("whisper-base", metrics={"recognition_time": 0.3}),
        "tts": model_status("en_US-ljspeech-medium", metrics={"first_audio_time": 0.1}),
        "parser": model_status(
            "parser-minilm", info={"version": 1, "max_pieces": 256}, metrics={"parse_time": 0.009}
        ),
    },
    "cache": {"warm": True, "progress": 1.0, "pool_tokens": 8192, "prefixes": []},
    "sessions": [],
    "problems": [],
}
LISTING = {
    "catalogue": [
        {"name": "qwen3-4b", "kind": "llm"},
        {"name": "smollm2-135m", "kind": "llm"},
        {"name": "whisper-small", "kind": "stt"},
        {"name": "parser-minilm", "kind": "parser"},
    ],
    "advised": {"llm": "qwen3-4b", "stt": "whisper-small"},
    "choices": {
        "llm": {"model": "auto", "device": "CPU", "draft_model": "smollm2-135m"},
        "stt": {"model": "auto", "device": "auto", "properties": {}},
        "parser": {"model": "auto", "device": "auto", "properties": {}},
    },
    "changes": {},
}


def voice(voice_id, *speakers):
    language, name, quality = voice_id.split("-")
    return {
        "id": voice_id,
        "language": language,
        "name": name,
        "quality": quality,
        "speakers": speakers,
        "installed": False,
    }


class Socket:
    """Records what it is sent, and answers the first and the last message as it is told to."""

    def __init__(self, opening, closing):
        self.opening, self.closing = opening, closing
        self.received = []
        self.missing_voices = set()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        first = len(self.received) + 1
        async for message in socket:
            self.received.append(message.json() if message.type is WSMsgType.TEXT else message.data)
            if (voice := self.received[first - 1].get("voice")) in self.missing_voices:
                await socket.send_json({"error": {"message": voice, "code": "fetch_failed"}})
                break
            ended = self.received[-1] == {"end": True}
            for reply in self.closing if ended else self.opening * (len(self.received) == first):
                await (socket.send_bytes if isinstance(reply, bytes) else socket.send_json)(reply)
            if ended or any("error" in reply for reply in self.opening):
                await socket.close()
        return socket


def refusal(status, code, message):
    error = {"message": message, "type": "error", "param": None, "code": code}
    return web.json_response({"error": error}, status=status)


@dataclass
class Request:
    method: str
    path: str
    json: Any


class FakeSidecar:
    """Edit `status`, add routes with `route` or `reply`, and read what came in `requests`."""

    def __init__(self):
        self.token = TOKEN
        self.status = copy.deepcopy(STATUS)
        self.requests = []
        self.port = 0
        self._routes = []
        self._runner = None
        self.route("GET", "/api/status", self._status)
        self.reply("GET", "/api/doctor", {})
        self.reply("PUT", "/api/prefixes/*", {"tokens": 900, "budget": 4096, "warm": True})
        self.reply("DELETE", "/api/prefixes/*", {})

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def route(self, method, path, handler):
        """Serve a path, in which `*` is any one segment. The latest route wins."""
        self._routes.insert(0, (method, re.compile(path.replace("*", "[^/]+")), handler))

    def reply(self, method, path, body, status=200):
        """Answer a path with fixed JSON."""

        async def handler(request):
            return web.json_response(body, status=status)

        self.route(method, path, handler)

    def bodies(self, method, path):
        """Return the JSON of the requests that a path has had."""
        return [r.json for r in self.requests if (r.method, r.path) == (method, path)]

    async def start(self):
        """Listen; after `stop`, on the same port."""
        app = web.Application(client_max_size=2**25)
        app.router.add_route("*", "/{path:.*}", self._dispatch)
        self._runner = web.AppRunner(
            app, handler_cancellation=True, shutdown_timeout=0.01, access_log=None
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        """Stop listening and cut every open connection."""
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()

    async def _status(self, request):
        return web.json_response(self.status)

    async def _dispatch(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            return refusal(401, "invalid_api_key", "The token is wrong.")
        body = await request.json() if request.content_type == "application/json" else None
        self.requests.append(Request(request.method, request.path, body))
        for method, path, handler in self._routes:
            if method == request.method and path.fullmatch(request.path):
                return await handler(request)
        return refusal(404, "not_found", f"There is no route {request.path}.")
