"""Stands between Home Assistant and a server, to note what each generation cost."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout, hdrs, web
from aiohttp.test_utils import TestServer


@dataclass(frozen=True)
class Round:
    """One generation: the request, and its counts of tokens."""

    body: dict[str, Any]
    prompt: int
    cached: int
    generated: int

    @classmethod
    def of(cls, body: dict[str, Any], usage: dict[str, Any]) -> "Round":
        """Return the round that an OpenAI `usage` describes."""
        cached = usage["prompt_tokens_details"]["cached_tokens"]
        return cls(body, usage["prompt_tokens"], cached, usage["completion_tokens"])


class Relay:
    """Passes every request on. The time that it takes counts against the sidecar."""

    session: ClientSession

    def __init__(self, target: str) -> None:
        self.target = target
        self.rounds: list[Round] = []
        # Seconds of the benchmark's own work, which a turn is not charged for.
        self.untimed = 0.0

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[str]:
        """Serve on loopback, and yield the URL."""
        app = web.Application(client_max_size=1 << 24)
        app.router.add_post("/v1/chat/completions", self.complete)
        app.router.add_route("*", "/{path:.*}", self._forward)
        async with (
            ClientSession(timeout=ClientTimeout()) as self.session,
            TestServer(app) as server,
        ):
            yield str(server.make_url("")).rstrip("/")

    async def complete(self, request: web.Request) -> web.StreamResponse:
        """Pass on a streamed completion, asking for its usage too."""
        body = await request.json() | {"stream_options": {"include_usage": True}}
        url = self.target + request.path
        async with self.session.post(url, json=body, headers=_headers(request)) as reply:
            response = web.StreamResponse(status=reply.status)
            response.content_type = reply.content_type
            await response.prepare(request)
            async for line in reply.content:
                if line.startswith(b"data: {") and (usage := json.loads(line[6:]).get("usage")):
                    self.rounds.append(Round.of(body, usage))
                await response.write(line)
        return response

    async def _forward(self, request: web.Request) -> web.Response:
        url, data = self.target + request.path_qs, await request.read()
        try:
            async with self.session.request(
                request.method, url, data=data, headers=_headers(request)
            ) as reply:
                body = await reply.read()
        except ClientError:
            raise web.HTTPBadGateway from None
        return web.Response(status=reply.status, body=body, content_type=reply.content_type)


def _headers(request: web.Request) -> dict[str, str]:
    names = (hdrs.AUTHORIZATION, hdrs.CONTENT_TYPE)
    return {name: request.headers[name] for name in names if name in request.headers}
