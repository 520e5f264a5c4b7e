import asyncio
import json
from contextlib import AsyncExitStack, aclosing

import aiohttp
import pytest
from aiohttp import web

from ovassist.api import body, listener
from ovassist.api.app import create_app

TOKEN = "s3cret-token"
AUTHORIZATION = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def held():
    return asyncio.Queue()


@pytest.fixture
async def port(held):
    async def echo(request):
        return web.json_response(await body.read_json(request))

    async def hold(request):
        held.put_nowait(request)
        await asyncio.Event().wait()

    async def bug(request):
        raise KeyError("inner detail")

    routes = [web.post("/echo", echo), web.get("/hold", hold), web.get("/bug", bug)]
    async with listener.listening(create_app(TOKEN, routes), "127.0.0.1", 0) as port:
        yield port


async def ask(port, path="/echo", data=b"{}", headers=AUTHORIZATION, method="POST"):
    url = f"http://127.0.0.1:{port}{path}"
    async with aiohttp.request(method, url, data=data, headers=headers) as response:
        return response.status, await response.json()


@pytest.fixture
async def send(port):
    """Open a connection that sends these bytes and stays open."""
    async with AsyncExitStack() as stack:

        async def send(text):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            stack.callback(writer.close)
            writer.write(text.encode())
            return reader

        yield send


def head(target, *headers):
    lines = [f"{target} HTTP/1.1", "Host: x", f"Authorization: Bearer {TOKEN}", *headers]
    return "\r\n".join([*lines, "", ""])


@pytest.mark.parametrize("given", [None, "", "Bearer", "Bearer s3cret", TOKEN, "Bearer é"])
@pytest.mark.parametrize("path", ["/echo", "/unknown"])
async def test_a_request_without_the_token_is_refused(port, path, given):
    status, answer = await ask(
        port, path, headers={} if given is None else {"Authorization": given}
    )
    assert (status, answer["error"]["code"]) == (401, "invalid_api_key")


async def test_bodies_and_tokens_work_as_people_send_them(port):
    headers = {"Authorization": f"bearer  {TOKEN} ", "Content-Type": "text/plain"}
    assert await ask(port, data='{"a": "ü"}\r\n'.encode("utf-8-sig"), headers=headers) == (
        200,
        {"a": "ü"},
    )


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        pytest.param(b'{"a": ', 400, "not valid JSON", id="cut off"),
        pytest.param(b'["\\ud800"]', 400, "invalid Unicode", id="half a character"),
        pytest.param(b"[1e999]", 400, "not finite", id="infinite"),
        pytest.param(b"[" * 66 + b"]" * 66, 400, "64 levels", id="deep"),
        pytest.param(b"[" * 100_000, 400, "64 levels", id="very deep"),
        pytest.param(b"[" + b"0," * 100_000 + b"0]", 413, "100,000 values", id="wide"),
    ],
)
async def test_a_bad_body_gets_a_clear_refusal(port, data, status, words):
    got, answer = await ask(port, data=data)
    assert got == status
    assert words in answer["error"]["message"]


async def test_a_large_body_is_refused_before_it_is_sent(send):
    reader = await send(head("POST /echo", f"Content-Length: {body.MAX_JSON_BYTES + 1}"))
    assert b" 413 " in await reader.readline()


async def test_a_large_body_of_unstated_length_is_refused(port):
    async def chunks():
        for _ in range(33):
            yield bytes(2**16)

    async with aclosing(chunks()) as data:
        assert (await ask(port, data=data))[0] == 413


async def test_a_body_that_never_ends_is_refused(send, monkeypatch):
    monkeypatch.setattr(body, "BODY_SECONDS", 0.05)
    reader = await send(head("POST /echo", "Content-Length: 10") + "{")
    assert b" 408 " in await reader.readline()


@pytest.mark.parametrize(("path", "status"), [("/unknown", 404), ("/echo", 405), ("/bug", 500)])
async def test_every_error_has_the_shape_of_openai(port, path, status):
    got, answer = await ask(port, path, method="GET")
    assert got == status
    assert set(answer["error"]) == {"message", "type", "param", "code"}
    assert "inner detail" not in json.dumps(answer)


async def test_slow_strangers_do_not_use_up_the_connections(port, send, held):
    await send(head("GET /hold"))
    served = await held.get()
    for _ in range(listener.MAX_CONNECTIONS + 20):
        await send("POST /echo HTTP/1.1\r\nHo")

    assert await ask(port) == (200, {})
    assert not served.transport.is_closing()


async def test_connections_past_the_limit_are_refused(port, send, held):
    for _ in range(listener.MAX_CONNECTIONS):
        await send(head("GET /hold"))
        await held.get()

    status, answer = await ask(port)

    assert status == 429
    assert "128 connections" in answer["error"]["message"]


async def test_a_broken_request_does_not_put_the_token_in_the_log(send, caplog):
    caplog.set_level("DEBUG")
    reader = await send(head("GET /hold").replace(TOKEN, f"{TOKEN}\0"))
    assert b" 400 " in await reader.read()
    assert TOKEN not in caplog.text
