"""What `auto` settles on for a language model, with real worker processes."""

import asyncio

import pytest

from ovassist.common.errors import Unavailable
from ovassist.common.roles import Role
from ovassist.hosting import auto
from ovassist.hosting.choices import Choices
from ovassist.hosting.host import ModelHost
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.library import Library
from ovassist.hosting.settings import Choice
from ovassist.models.progress import NoRoom, Progress

from ..models.files import CONVERTED, write
from .machine import until

GB = 10**9


class SlowLibrary(Library):
    """Has the advised models, and `speech` once its download is let end."""

    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.asked, self.downloaded = [], asyncio.Event()
        for name in ("qwen3-1.7b", "smollm2-1.7b", "speech"):
            write(self.folder / name, CONVERTED)

    async def fetch(self, name, role, report, **options):
        self.asked.append(name)
        if name == "speech":
            report(Progress("downloading", "Downloading"))
            await self.downloaded.wait()
        return await super().fetch(name, role, report, **options)


@pytest.fixture
def library(tmp_path):
    return SlowLibrary(tmp_path)


@pytest.fixture
async def start(machine, library, tmp_path, monkeypatch):
    hosts = []

    def start(model="auto", free=20 * GB, after=(), audition=None):
        monkeypatch.setattr(auto, "available_memory", lambda: free)
        choices = Choices(tmp_path / model, {Role.LLM: Choice(model=model)})
        hosts.append(host := ModelHost(Role.LLM, tmp_path / model, library, Inventory(), choices))
        host.audition = audition
        host.start(after)
        return host

    yield start
    await asyncio.gather(*(host.close() for host in hosts))


async def test_none_is_taken_where_none_fits_until_there_is_more_memory(start, library):
    small = start(free=2.5 * GB)
    await until(lambda: not small.configured)
    assert (library.asked, small.problems()) == ([], [])

    larger = start(free=4 * GB)
    assert not larger.configured
    await until(lambda: larger.ready)
    assert (larger.configured, larger.status()["name"]) == (True, "qwen3-1.7b")


async def test_the_choice_waits_until_speech_has_taken_its_memory(start, library):
    late = start(after=[start("speech")])
    await until(lambda: library.asked)
    await asyncio.sleep(0.2)
    assert library.asked == ["speech"]
    library.downloaded.set()
    await until(lambda: late.ready)


async def test_a_new_language_does_not_let_the_choice_go_ahead_of_speech(start, library):
    late = start(after=[start("speech")])
    await until(lambda: library.asked)
    late.change({"language": "sv"})
    await asyncio.sleep(0.2)
    assert library.asked == ["speech"]
    library.downloaded.set()
    await until(lambda: late.ready)


async def test_none_is_taken_if_one_model_fails_and_the_last_has_no_room(
    start, library, monkeypatch
):
    async def fetch(name, *_, **__):
        raise NoRoom("Too little memory.") if name == "smollm2-1.7b" else Unavailable("Refused.")

    monkeypatch.setattr(library, "fetch", fetch)
    host = start()
    await until(lambda: not host.configured)
    assert host.problems() == []


async def test_an_unmeasured_model_that_fails_its_audition_is_passed_over(start, caplog):
    async def audition():
        raise Unavailable("It made no right call.")

    host = start(audition=audition)
    await until(lambda: host.ready)
    assert host.status()["name"] == "smollm2-1.7b"
    assert "Passing over qwen3-1.7b. It made no right call." in caplog.text

    named = start("qwen3-1.7b", audition=audition)
    await until(lambda: named.ready)
