"""Changes that overtake each other, with real worker processes."""

import asyncio

import psutil
import pytest

from ovassist.common.roles import Role
from ovassist.hosting import auto
from ovassist.hosting.choices import Choices
from ovassist.hosting.host import ModelHost
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.library import Library
from ovassist.hosting.settings import Choice, choice_fields
from ovassist.models.progress import FetchFailed, Progress

from ..models.files import CONVERTED, write
from .inject.messages import Op
from .machine import until


class HeldLibrary(Library):
    """Fetching `slow` never ends and is slow to clean up; fetching `absent` fails."""

    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.log, self.cleaned = [], asyncio.Event()

    async def fetch(self, name, *args, **options):
        self.log.append(name)
        if name == "absent":
            raise FetchFailed("It is gone.")
        if name == "slow":
            try:
                await asyncio.Event().wait()
            finally:
                await self.cleaned.wait()
                self.log.append("cleaned")
        return await super().fetch(name, *args, **options)


@pytest.fixture
def library(tmp_path):
    library = HeldLibrary(tmp_path)
    for name in ("first", "second", "third", "slow", "absent"):
        write(library.folder / name, CONVERTED)
    return library


@pytest.fixture
async def host(machine, library, tmp_path):
    choices = Choices(tmp_path, {Role.LLM: Choice(model="first")})
    host = ModelHost(Role.LLM, tmp_path / "state", library, Inventory(), choices)
    host.start()
    await until(lambda: host.ready)
    yield host
    library.cleaned.set()
    await host.close()
    assert not [load for load in machine.events("load") if psutil.pid_exists(load["pid"])]


async def test_the_last_of_three_quick_changes_waits_for_the_first_and_wins(
    host, library, tmp_path
):
    host.change({"model": "slow"})
    await until(lambda: "slow" in library.log)
    for name in ("second", "third"):
        host.change({"model": name})
        await asyncio.sleep(0.05)

    library.cleaned.set()
    await until(lambda: host.change_status()["state"] == "done")

    assert library.log == ["first", "slow", "cleaned", "third"]
    assert (host.status()["name"], host.ready) == ("third", True)
    assert Choices(tmp_path, {Role.LLM: Choice(model="first")}).recall(Role.LLM).model == "third"


@pytest.fixture
async def half_swapped(host, machine):
    """A change that waits for the old worker's last call, and what lets that call end."""
    began = asyncio.Event()
    running = asyncio.create_task(host.runner.call(Op("until_told"), lambda _: began.set()))
    await began.wait()
    host.change({"model": "second"})
    await until(lambda: not host.ready)
    yield (machine.folder / "go").touch
    await running


async def test_a_change_overtaken_in_mid_swap_leaves_a_model_in_service(
    host, library, half_swapped
):
    host.change({"model": "slow"})
    await until(lambda: "slow" in library.log)
    half_swapped()

    assert await host.runner.call(Op("generate")) == {"echo": {}}
    assert host.change_status()["state"] == "running"


async def test_a_failure_after_an_overtaken_change_goes_back_to_the_model_before_both(
    host, half_swapped
):
    host.change({"model": "absent"})
    half_swapped()
    await until(lambda: host.change_status()["state"] == "failed")

    assert (host.status()["name"], host.ready) == ("first", True)


async def test_auto_picks_again_for_a_new_language_and_at_no_other_time(
    host, library, tmp_path, monkeypatch
):
    advice = {None: ("second",), "de": ("third",)}
    monkeypatch.setattr(auto, "advise", lambda role, devices, language: advice[language])

    async def changed(**fields):
        host.change(choice_fields(Role.LLM, fields))
        await until(lambda: host.change_status()["state"] == "done")
        return host.status()["name"]

    assert await changed(model="auto") == "second"
    assert await changed(language=" de-CH") == "third"
    advice["de"] = ("first",)
    assert await changed(language="DE", pool_tokens=4096) == "third"
    assert Choices(tmp_path, {Role.LLM: Choice(model="first")}).recall(Role.LLM).model == "third"


@pytest.mark.parametrize(("other", "waits"), [("first", True), ("download", False)])
async def test_a_model_lets_another_load_first_but_waits_for_no_download(
    machine, library, tmp_path, other, waits
):
    async def fetch(name, role, report, **options):
        if name == "download":
            report(Progress("downloading", "Downloading"))
            await asyncio.Event().wait()
        return await Library.fetch(library, name, role, report, **options)

    def host_of(model):
        choices = Choices(tmp_path / model, {Role.LLM: Choice(model=model)})
        return ModelHost(Role.LLM, tmp_path / model, library, Inventory(), choices)

    library.fetch, early, late = fetch, host_of(other), host_of("second")
    late.start(after=[early])
    early.start()
    await until(lambda: late.ready or late.runner.spec)
    assert early.ready == waits
    await asyncio.gather(early.close(), late.close())
