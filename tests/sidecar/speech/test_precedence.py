"""Long files give way to someone who speaks."""

import asyncio

import aiohttp

from devkit.models import model_path
from ovassist.common.roles import Role
from ovassist.speech import precedence
from ovassist.speech.recognition import Hints, Recognizer
from ovassist.workers.messages.stt import Heard

from ..specs import spec
from ..without_parser import running_sidecar
from .audio import convert, silence, wav, words


class SlowWorker:
    """Takes calls in turn, as the runner does, and ends one only when it is told to."""

    info = {"languages": ["en"]}  # noqa: RUF012
    spec = spec("whisper", Role.STT)

    def __init__(self):
        self.turn, self.started, self.go = asyncio.Lock(), asyncio.Queue(), asyncio.Semaphore(0)

    async def wait_ready(self):
        pass

    async def call(self, request):
        async with self.turn:
            self.started.put_nowait(request.prompt)
            await self.go.acquire()
        return Heard("words", "en")


async def test_a_command_waits_for_one_window_however_many_files_wait(command):
    worker, speaking, finish = SlowWorker(), asyncio.Event(), asyncio.Event()
    recognizer = Recognizer(worker)

    async def microphone():
        speaking.set()
        await finish.wait()
        yield command

    files = [
        asyncio.create_task(recognizer.transcribe(command * 20, Hints(prompt="file")))
        for _ in range(6)
    ]
    assert await worker.started.get() == "file"
    spoken = asyncio.create_task(recognizer.listen(microphone(), Hints(prompt="command")))
    await speaking.wait()
    worker.go.release()
    finish.set()
    assert await worker.started.get() == "command"
    for _ in range(100):
        worker.go.release()
    assert (await spoken).text == "words"
    assert all(heard.text for heard in await asyncio.gather(*files))


async def test_a_stream_that_stays_open_does_not_stop_the_files(monkeypatch):
    monkeypatch.setattr(precedence, "_COMMAND_WAIT", 0.01)
    order, heard = precedence.Precedence(), []
    with order.command():
        async with order.window():
            heard.append("window")
    assert heard == ["window"]


async def test_a_command_is_heard_among_six_long_uploads_which_a_stop_then_ends(command):
    recording = convert(wav((command + silence(1)) * 180), "-f flac")
    with running_sidecar(stt=model_path("whisper-tiny")) as sidecar:
        headers = {"Authorization": f"Bearer {sidecar.token}"}
        async with aiohttp.ClientSession(sidecar.url, headers=headers) as http:

            async def hear(file):
                form = aiohttp.FormData({"language": "en"})
                form.add_field("file", file, filename="audio")
                async with http.post("/v1/audio/transcriptions", data=form) as response:
                    return words((await response.json())["text"])

            uploads = [asyncio.create_task(hear(recording)) for _ in range(6)]
            for _ in range(2):
                await asyncio.sleep(2)
                assert "kitchen light" in await hear(wav(command))
            assert not any(upload.done() for upload in uploads)
            sidecar.process.terminate()
            assert await asyncio.to_thread(sidecar.process.wait, 10) == 0
            await asyncio.gather(*uploads, return_exceptions=True)
