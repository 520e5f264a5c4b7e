"""The parser's routes."""

import voluptuous as vol
from aiohttp import web

from ..common.validation import validate
from ..parsing.ranking import MAX_CANDIDATES, Ranker
from ..parsing.service import ParseService
from ..workers.messages.parser import Parse
from .body import read_json

MAX_MARKS = 1000

_OFFSET = vol.All(int, vol.Range(min=0))
_MARK = {vol.Required("start"): _OFFSET, vol.Required("end"): _OFFSET, vol.Required("kind"): str}
_PARSE = vol.Schema(
    {
        vol.Required("text"): str,
        vol.Optional("context", default=""): str,
        vol.Optional("marks", default=list): vol.All(list, vol.Length(max=MAX_MARKS), [_MARK]),
    },
    extra=vol.REMOVE_EXTRA,
)
_RANK = vol.Schema(
    {
        vol.Required("text"): str,
        vol.Required("candidates"): vol.All(list, vol.Length(max=MAX_CANDIDATES), [str]),
    },
    extra=vol.REMOVE_EXTRA,
)


def routes(parser: ParseService, ranker: Ranker) -> list[web.RouteDef]:
    """Return the routes that parse and rank."""

    async def parse(request: web.Request) -> web.Response:
        body = validate(_PARSE, await read_json(request))
        marks = tuple((mark["start"], mark["end"], mark["kind"]) for mark in body["marks"])
        return web.json_response(await parser.parse(Parse(body["text"], body["context"], marks)))

    async def rank(request: web.Request) -> web.Response:
        body = validate(_RANK, await read_json(request))
        return web.json_response({"scores": await ranker.rank(body["text"], body["candidates"])})

    return [web.post("/api/parse", parse), web.post("/api/rank", rank)]
