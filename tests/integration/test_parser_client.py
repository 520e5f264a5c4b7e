"""The parser's replies, checked at the boundary."""

import pytest
from homeassistant.const import CONF_TOKEN, CONF_URL

from custom_components.openvino_assist.client.connection import SidecarClient
from custom_components.openvino_assist.client.errors import SidecarRefusal, SidecarReplyError
from custom_components.openvino_assist.client.parser import (
    Mark,
    Parse,
    ParsedRequest,
    Span,
    async_parse,
    async_rank,
)

TEXT = "lamp on"
REQUEST = {
    "intent": "turn_on",
    "confidence": 0.9,
    "start": 0,
    "end": 7,
    "traits": {"kind": "light"},
    "spans": [{"slot": "target", "start": 0, "end": 4}],
}
REPLY = {"version": 1, "confidence": 0.8, "finished": 1, "requests": [REQUEST], "later": True}


@pytest.fixture
async def client(hass, sidecar):
    return SidecarClient.of(hass, {CONF_URL: sidecar.url, CONF_TOKEN: sidecar.token})


async def test_a_parse_is_typed(sidecar, client):
    sidecar.reply("POST", "/api/parse", REPLY)

    parse = await async_parse(client, TEXT, "after:device", [Mark(0, 4, "light")])

    request = ParsedRequest("turn_on", 0.9, 0, 7, {"kind": "light"}, (Span("target", 0, 4),))
    assert parse == Parse(1, (request,), 0.8, 1.0)
    assert sidecar.bodies("POST", "/api/parse") == [
        {
            "text": TEXT,
            "context": "after:device",
            "marks": [{"start": 0, "end": 4, "kind": "light"}],
        }
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"version": "1"},
        {"confidence": 1.5},
        {"requests": None},
        {"requests": [REQUEST | {"end": 8}]},
        {"requests": [REQUEST | {"traits": {"kind": 1}}]},
        {"requests": [REQUEST | {"start": 5}]},
    ],
)
async def test_a_parse_that_cannot_be_is_an_error(sidecar, client, change):
    sidecar.reply("POST", "/api/parse", REPLY | change)
    with pytest.raises(SidecarReplyError):
        await async_parse(client, TEXT, "", [])


async def test_a_refusal_keeps_its_code(sidecar, client):
    sidecar.reply("POST", "/api/parse", {"error": {"message": "No.", "code": "too_long"}}, 400)
    with pytest.raises(SidecarRefusal) as raised:
        await async_parse(client, TEXT, "", [])
    assert raised.value.code == "too_long"


async def test_each_candidate_has_a_score(sidecar, client):
    sidecar.reply("POST", "/api/rank", {"scores": [1, -0.2]})
    assert await async_rank(client, "key", ["key", "bin"]) == [1.0, -0.2]


@pytest.mark.parametrize("scores", [[0.5], [0.5, "0.5"], [0.5, 2], None])
async def test_scores_that_do_not_fit_the_candidates_are_an_error(sidecar, client, scores):
    sidecar.reply("POST", "/api/rank", {"scores": scores})
    with pytest.raises(SidecarReplyError):
        await async_rank(client, "key", ["key", "bin"])
