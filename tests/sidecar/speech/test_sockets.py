"""The streamed routes, against real models."""

import asyncio
from contextlib import AsyncExitStack, nullcontext
from types import SimpleNamespace

import pytest
from aiohttp import WSMsgType
from aiohttp.test_utils import TestClient, TestServer

from ovassist.api.app import create_app
from ovassist.api.audio import routes
from ovassist.speech.admission import MAX_REQUESTS

from .audio import say, silence, words

LISTEN, SPEAK = "/api/audio/transcriptions", "/api/audio/speech"
END = {"end": True}


async def send_audio(socket, pcm):
    for start in range(0, len(pcm), 320):
        await socket.send_bytes(pcm[start : start + 320])


async def test_speech_that_resumes_after_a_pause_is_heard_whole(http, command):
    async with http.ws_connect(LISTEN) as socket:
        await socket.send_json({"language": "en"})
        await send_audio(socket, command + silence(0.5))
        with pytest.raises(TimeoutError):
            await socket.receive(timeout=1)
        await send_audio(socket, say("in ten minutes.") + silence(0.7))
        await socket.send_json(END)
        reply = await socket.receive_json()
    assert words(reply["text"]).replace("10", "ten") == "turn on the kitchen light in ten minutes"


@pytest.mark.parametrize("word", ["Yes", "Stop"])
async def test_a_short_word_said_at_once_can_be_ended_at_its_pause(http, word):
    async with http.ws_connect(LISTEN) as socket:
        await socket.send_json({"language": "en", "prompt": "Stop.", "pauses": True})
        await send_audio(socket, say(f"{word}.")[len(silence(0.2)) :] + silence(1.5))
        pause = await socket.receive_json(timeout=120)
        await socket.send_json({"pause": pause["pause"], "wait": 0.5})
        assert await socket.receive_json(timeout=120) == {"text": pause["text"], "language": "en"}
    assert words(pause["text"]) == word.lower()


async def test_a_stream_without_speech_gives_no_text(http):
    async with http.ws_connect(LISTEN) as socket:
        await socket.send_json({"language": "en", "prompt": "Desk Lamp."})
        await socket.send_bytes(silence(2) + b"\0")
        await socket.send_json(END)
        assert await socket.receive_json() == {"text": "", "language": "en"}


@pytest.mark.parametrize(
    "text",
    ["The kettle has boiled.", "and then the story went on " * 10],
    ids=["a sentence", "sixty words of an unfinished one"],
)
async def test_audio_comes_while_the_writer_pauses(http, text):
    async with http.ws_connect(SPEAK) as socket:
        await socket.send_json({"language": "en-US"})
        assert await socket.receive_json() == {"sample_rate": 22050}
        await socket.send_json({"text": text})
        assert 0 < len(await socket.receive_bytes(timeout=120)) <= 2 * 22050
        await socket.send_json({"text": " That is all."})
        await socket.send_json(END)
        *sounds, last = [message async for message in socket]
    assert len(sounds) > 1
    assert last.json() == END


async def test_a_hang_up_leaves_the_voice_to_the_next_caller(http):
    for text in ("This goes on and on. " * 400, "Hello."):
        async with http.ws_connect(SPEAK) as socket:
            for message in ({}, {"text": text}, END):
                await socket.send_json(message)
            await socket.receive_json()
            assert await socket.receive_bytes(timeout=120)


@pytest.mark.parametrize(
    ("path", "messages", "reason"),
    [
        (LISTEN, [{"language": "tlh"}], "language"),
        (LISTEN, [[]], "expected dict"),
        (LISTEN, [{}, {"text": "words"}], "binary"),
        (LISTEN, [{"pauses": True}, {"pause": 0, "wait": -1}], "wait"),
        (SPEAK, [{"speed": 0}], "speed"),
        (SPEAK, [{}, {"text": 5}], "text"),
        (SPEAK, [{}, {"text": "x" * 10_001}], "limit of 10,000 characters"),
    ],
)
async def test_a_refusal_is_the_last_message(http, path, messages, reason):
    async with http.ws_connect(path) as socket:
        for message in messages:
            await socket.send_json(message)
        *_, last = [message async for message in socket]
    assert reason in last.json()["error"]["message"]


async def test_an_endless_stream_is_refused(http):
    async with http.ws_connect(LISTEN) as socket:
        await socket.send_json({})
        for _ in range(20):
            await socket.send_bytes(silence(30))
        await socket.send_bytes(silence(1))
        assert (await socket.receive_json())["error"]["code"] == "audio_too_long"


@pytest.mark.parametrize("path", [LISTEN, SPEAK])
async def test_pings_are_answered_during_a_download_or_a_recovery(path):
    async def wait(*args, **options):
        await asyncio.Event().wait()

    slow = SimpleNamespace(admit=nullcontext, listen=wait, choose=wait)
    server = TestServer(create_app("token", routes(slow, slow)), handler_cancellation=True)
    async with (
        TestClient(server, headers={"Authorization": "Bearer token"}) as client,
        client.ws_connect(path, autoping=False) as socket,
    ):
        await socket.send_json({})
        await socket.send_json(END)
        await socket.ping()
        assert (await socket.receive(timeout=120)).type is WSMsgType.PONG


async def test_one_stream_too_many_is_refused(http):
    async with AsyncExitStack() as stack:
        sockets = [
            await stack.enter_async_context(http.ws_connect(LISTEN))
            for _ in range(MAX_REQUESTS + 1)
        ]
        replies = [asyncio.create_task(socket.receive_json()) for socket in sockets]
        first = await next(asyncio.as_completed(replies))
        for reply in replies:
            reply.cancel()
        await asyncio.wait(replies)
    assert first["error"]["code"] == "busy"
