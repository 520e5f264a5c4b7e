"""The Wyoming port, through the protocol's own client."""

import asyncio
import json
from contextlib import AsyncExitStack

import psutil
import pytest
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, async_read_event
from wyoming.info import Describe, Info
from wyoming.ping import Ping
from wyoming.tts import (
    Synthesize,
    SynthesizeChunk,
    SynthesizeStart,
    SynthesizeStop,
    SynthesizeVoice,
)

from ..without_parser import running_sidecar
from .audio import convert, hear, say, silence, wav, words
from .conftest import VOICE


@pytest.fixture
async def peer(sidecar, wyoming_port):
    async with AsyncTcpClient("127.0.0.1", wyoming_port) as connected:
        yield connected


async def send(peer, *messages):
    for message in messages:
        await peer.write_event(message if isinstance(message, Event) else message.event())


async def transcript(peer, pcm, shape=(16000, 2, 1), **hints):
    # An odd size cuts samples in two.
    chunks = [AudioChunk(*shape, pcm[start : start + 3001]) for start in range(0, len(pcm), 3001)]
    await send(
        peer, Transcribe(language="en-GB", **hints), AudioStart(*shape), *chunks, AudioStop()
    )
    return words((await peer.read_event()).data["text"])


async def until(peer, kind):
    events = [await peer.read_event()]
    while events[-1].type != kind:
        events.append(await peer.read_event())
    return events


def sound_of(events):
    return wav(b"".join(event.payload or b"" for event in events), events[0].data["rate"])


def listening(sidecar):
    sockets = psutil.Process(sidecar.process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def test_the_port_is_shut_unless_asked_for_and_binds_where_http_does(sidecar):
    assert listening(sidecar) == ["127.0.0.1"] * 2
    with running_sidecar() as plain:
        assert listening(plain) == ["127.0.0.1"]


async def test_speech_is_all_that_is_offered(peer):
    await send(peer, Event("recognize", {"text": "open the door"}), Ping("here"), Describe())
    assert (await peer.read_event()).data == {"text": "here"}
    info = Info.from_event(await peer.read_event())
    assert info == Info(asr=info.asr, tts=info.tts)
    assert {"en", "de"} < set(info.asr[0].models[0].languages)
    assert info.tts[0].voices[0].name == VOICE
    assert info.tts[0].supports_synthesize_streaming


@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ((16000, 2, 1), "-f s16le"),
        ((44100, 3, 2), "-ar 44100 -ac 2 -f s24le"),
        ((48000, 4, 1), "-ar 48000 -f s32le"),
    ],
)
async def test_audio_of_any_format_is_heard(peer, command, shape, options):
    pcm = convert(wav(command), options)
    assert await transcript(peer, pcm, shape) == "turn on the kitchen light"


async def test_requests_follow_one_another_and_names_are_heeded(peer):
    assert await transcript(peer, silence(1)) == ""
    pcm = say("Turn on the Kwik Lite.")
    assert "kwik" not in await transcript(peer, pcm)
    assert "kwik lite" in await transcript(peer, pcm, transcript_names=["Kwik Lite"])


async def test_a_whole_text_is_spoken(peer, client):
    await send(peer, Synthesize("The kitchen window is open.", SynthesizeVoice(VOICE)))
    assert "window" in hear(client, sound_of(await until(peer, "audio-stop")))


async def test_a_text_is_spoken_while_it_is_written_and_only_once(peer, client):
    first, second = "The kitchen window is open. ", "Good morning."
    await send(peer, SynthesizeStart(), SynthesizeChunk(first))
    events = await until(peer, "audio-chunk")
    await send(peer, SynthesizeChunk(second), Synthesize(first + second), SynthesizeStop())
    events += await until(peer, "synthesize-stopped")
    heard = hear(client, sound_of(events)).split()
    assert (heard.count("window"), heard.count("morning")) == (1, 1)


async def test_a_text_with_nothing_to_say_is_a_moment_of_silence(peer):
    await send(peer, Synthesize("🙂"))
    start, chunk, _ = await until(peer, "audio-stop")
    assert (start.type, set(chunk.payload)) == ("audio-start", {0})


def raw(kind, payload=b"", **data):
    header = {"type": kind, "data": data, "payload_length": len(payload)}
    return json.dumps(header).encode() + b"\n" + payload


REFUSED = {
    "not valid JSON": b"GET / HTTP/1.1\r\n\r\n",
    "type: required": b"{}\n",
    "expected a JSON object": b'{"type": "describe", "data_length": 2}\n[]',
    "limit of 1,048,576 bytes": b'{"type": "audio-chunk", "payload_length": 9000000000}\n',
    "over the limit of 1,0": b"x" * 2**21,
    "limit of 10,000 characters": raw("synthesize", text="a" * 10_001),
    "text: expected str": raw("synthesize", text=7),
    "text_format": raw("synthesize", text="<speak/>", text_format="ssml"),
    "expected an id": raw("synthesize", text="Hello.", voice={"name": "../some/folder"}),
    "does not know 'tlh'": raw("transcribe", language="tlh"),
    "at 1 Hz": raw("audio-chunk", b"00", rate=1, width=2, channels=1),
    "1 to 4 bytes": raw("audio-chunk", b"00", rate=16000, width=0, channels=1),
    "10 minutes": raw("audio-chunk", b"\x80" * 10**6, rate=4000, width=1, channels=1) * 3,
}


@pytest.mark.parametrize("reason", REFUSED)
async def test_bad_input_gets_its_reason(sidecar, wyoming_port, reason):
    reader, writer = await asyncio.open_connection("127.0.0.1", wyoming_port)
    writer.write(REFUSED[reason])
    event = await async_read_event(reader)
    writer.close()
    assert event.type == "error"
    assert reason in event.data["text"]


async def test_idle_and_vanished_clients_keep_nobody_out(sidecar, wyoming_port, command):
    def connect():
        return AsyncTcpClient("127.0.0.1", wyoming_port)

    for _ in range(20):
        async with connect() as peer:
            await send(peer, Transcribe(), Ping())
            assert (await peer.read_event()).type == "pong"
    async with AsyncExitStack() as stack:
        idle = [await stack.enter_async_context(connect()) for _ in range(128)]
        async with connect() as peer:
            assert "kitchen light" in await transcript(peer, command)
        assert await idle[0].read_event() is None
