"""The routes of the language model."""

import asyncio
import json
import re
from typing import Any

from aiohttp import hdrs, web

from ..chat import schema
from ..chat.prefixes import Prefix
from ..chat.request import ChatRequest
from ..chat.service import ChatService
from ..common.errors import BadRequest, SidecarError
from .app import error_body
from .body import read_json
from .chat_wire import Wire

_PREFIX_NAME = re.compile(r"[\w.:-]{1,128}")


def routes(chat: ChatService) -> list[web.RouteDef]:
    """Return the routes that serve a chat service."""

    async def completions(request: web.Request) -> web.StreamResponse:
        asked, fields = schema.read(schema.CHAT, await read_json(request))
        wire = Wire(chat.model_name)
        if fields.get("stream"):
            usage = fields.get("stream_options", {}).get("include_usage", False)
            return await _stream(request, chat, asked, wire, usage=usage)
        return web.json_response(wire.whole(await chat.complete(asked, lambda *_: None)))

    async def prepare(request: web.Request) -> web.Response:
        asked, fields = schema.read(schema.PREPARE, await read_json(request))
        chat.prepare(asked, fields.get("tail", ""))
        return web.json_response({}, status=202)

    async def put_prefix(request: web.Request) -> web.Response:
        name, prefix = _name(request), Prefix.read(await read_json(request))
        return web.json_response(await chat.put_prefix(name, prefix))

    async def get_prefix(request: web.Request) -> web.Response:
        return web.json_response(await chat.get_prefix(_name(request)))

    async def delete_prefix(request: web.Request) -> web.Response:
        await chat.delete_prefix(_name(request))
        return web.json_response({})

    return [
        web.post("/v1/chat/completions", completions),
        web.post("/api/prepare", prepare),
        web.put("/api/prefixes/{name}", put_prefix),
        web.get("/api/prefixes/{name}", get_prefix),
        web.delete("/api/prefixes/{name}", delete_prefix),
    ]


def _name(request: web.Request) -> str:
    if not _PREFIX_NAME.fullmatch(name := request.match_info["name"]):
        raise BadRequest("name: expected up to 128 letters, digits, _, ., : or -", param="name")
    return name


async def _stream(
    request: web.Request, chat: ChatService, asked: ChatRequest, wire: Wire, *, usage: bool
) -> web.StreamResponse:
    """Send server-sent events. The model never waits for the client to read them."""
    response = web.StreamResponse(
        headers={hdrs.CONTENT_TYPE: "text/event-stream", hdrs.CACHE_CONTROL: "no-cache"}
    )

    async def send(event: dict[str, Any]) -> None:
        # Until the first event, a failure can still have its own status.
        if not response.prepared:
            await response.prepare(request)
            await send(wire.opening())
        await response.write(f"data: {json.dumps(event)}\n\n".encode())

    words: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
    work = asyncio.create_task(
        chat.complete(asked, lambda *said: words.put_nowait(wire.words(*said)))
    )
    work.add_done_callback(lambda _: words.put_nowait(None))
    try:
        while (event := await words.get()) is not None:
            await send(event)
        for event in wire.closing(await work, usage=usage):
            await send(event)
    except SidecarError as error:
        if not response.prepared:
            raise
        await send(error_body(error))
    finally:
        work.cancel()
    await response.write_eof(b"data: [DONE]\n\n")
    return response
