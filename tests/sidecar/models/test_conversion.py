"""The steps of a conversion, with stand-ins for the tools. The real ones make the test models."""

import asyncio
import json
from pathlib import Path

import pytest

from ovassist.common.errors import BadRequest
from ovassist.common.roles import Role
from ovassist.families import whisper
from ovassist.models import converter
from ovassist.models.process import child
from ovassist.models.progress import FetchFailed
from ovassist.models.recipe import Recipe

from .files import CONVERTED, ORIGINAL, write


class Tools:
    def __init__(self):
        self.commands = []
        self.scripts = {}

    def __call__(self, *command, **options):
        if command[0] == "rm":
            return child(*command, **options)
        self.commands.append(line := " ".join(map(str, command)))
        script = next((script for part, script in self.scripts.items() if part in line), None)
        if script is None and " export " in line:
            write(Path(command[-1]), CONVERTED)
        return child("sh", "-c", script or "true", **options)

    def ran(self, part):
        return [command for command in self.commands if part in command]


@pytest.fixture
def tools(monkeypatch):
    monkeypatch.setattr(converter, "child", tools := Tools())
    monkeypatch.setattr(converter, "available_memory", lambda: 16 * 10**9)
    return tools


def leftovers(library):
    return [*library.folder.glob(".converter-*"), *library.folder.glob(".partial/*")]


async def test_one_environment_converts_every_model_and_is_deleted(hub, library, tools, tmp_path):
    hub.publish("HuggingFaceTB/SmolLM2-135M-Instruct", ORIGINAL)
    own = write(tmp_path / "own", ORIGINAL)
    write(library.folder / ".converter-of-a-killed-process", ORIGINAL)

    async with library.converter.kept():
        for name in ("smollm2-135m", str(own)) * 2:
            await library.fetch(name, trusted=True)

    assert len(tools.ran(" venv ")) == 1
    first, second = tools.ran(" export ")
    assert "--task text-generation-with-past --weight-format int8" in first
    assert "--weight-format int4" in second
    assert not tools.ran("-m pip")
    assert leftovers(library) == []
    assert {file.name for file in own.iterdir()} == set(ORIGINAL)


async def test_a_recipe_gets_its_own_tools_and_torch_is_installed_once(library, tools, monkeypatch):
    recipe = Recipe(program=("mine.py", "export"), tools=("transformers==9",))
    monkeypatch.setattr(
        whisper.FAMILY, "recipe", lambda config, _: config["model_type"] == "mine" and recipe
    )
    config = json.dumps({"model_type": "mine", "architectures": []}).encode()

    async with library.converter.kept():
        await library.fetch(write(library.folder / "usual", ORIGINAL).name)
        await library.fetch(write(library.folder / "odd", ORIGINAL | {"config.json": config}).name)

    *_, usual_tools, usual, own_tools, own = tools.commands
    assert "optimum-intel==" in usual_tools and "optimum_cli" in usual
    assert "transformers==9" in own_tools and "optimum" not in own_tools and "mine.py" in own
    assert len(tools.ran("--torch-backend=cpu")) == 1


async def test_pip_finds_torch_where_the_cpu_index_is_unreachable(library, tools):
    tools.scripts["--torch-backend=cpu"] = "exit 2"
    await library.fetch(write(library.folder / "own", ORIGINAL).name)
    assert "torch==" in tools.ran("-m pip install")[0]


@pytest.mark.parametrize(
    ("script", "message"),
    [("echo No space left; exit 1", "failed: No space left"), ("kill -9 $$", "lack of memory")],
)
async def test_a_failed_conversion_says_why_and_keeps_the_download(
    hub, library, tools, script, message
):
    hub.publish("someone/model", ORIGINAL)
    tools.scripts[" export "] = script
    with pytest.raises(FetchFailed, match=message):
        await library.fetch("someone/model")
    assert library.installed() == []

    tools.scripts, hub.bytes_sent = {}, 0
    await library.fetch("someone/model")
    assert hub.bytes_sent == 0


async def test_too_little_memory_is_noticed_before_the_download(hub, library, tools, monkeypatch):
    monkeypatch.setattr(converter, "available_memory", lambda: 2 * 10**9)
    with pytest.raises(FetchFailed, match=r"needs 5\.6 GB of memory and 2\.0 GB is free"):
        await library.fetch("smollm2-1.7b")
    assert hub.requests == []


async def test_a_conversion_gives_way_to_commands(library, tools, tmp_path):
    seen = tmp_path / "seen"
    tools.scripts[" export "] = f"sleep 0.5; (nice; cat /proc/$$/oom_score_adj) >{seen}; false"
    with pytest.raises(FetchFailed):
        await library.fetch(str(write(tmp_path / "original", ORIGINAL)), trusted=True)
    niceness, badness = map(int, seen.read_text().split())
    assert (niceness >= 15, badness) == (True, 1000)


async def test_stopping_ends_the_conversion_and_deletes_its_tools(library, tools):
    tools.scripts[" export "] = "sleep 600"
    fetch = asyncio.create_task(library.fetch(write(library.folder / "own", ORIGINAL).name))
    while not tools.ran(" export "):
        await asyncio.sleep(0.01)
    fetch.cancel()
    await asyncio.wait([fetch])
    assert leftovers(library) == []


@pytest.mark.parametrize(
    "files",
    [
        {"config.json": b"["},
        {"config.json": json.dumps({"model_type": "bert", "architectures": ["Bert"]}).encode()},
        {"model.safetensors.index.json": b'{"weight_map": {"w": "../../x.safetensors"}}'},
        {"adapter_config.json": b"{}"},
    ],
)
async def test_weights_that_are_unfit_or_lie_elsewhere_are_not_converted(library, tools, files):
    with pytest.raises(BadRequest):
        await library.fetch(write(library.folder / "own", ORIGINAL | files).name)
    assert tools.commands == []


@pytest.mark.parametrize("name", ["qwen3-0.6b", "someone/model", "{own}"])
async def test_weights_for_the_npu_become_symmetric_int4(hub, library, tools, tmp_path, name):
    hub.publish("OpenVINO/Qwen3-0.6B-int4-ov", CONVERTED)
    hub.publish("Qwen/Qwen3-0.6B", ORIGINAL)
    hub.publish("someone/model", ORIGINAL)
    name = name.format(own=write(tmp_path / "own", ORIGINAL))

    await library.fetch(name, Role.LLM, trusted=True, on_npu=True)

    [export] = tools.ran(" export ")
    assert "--weight-format int4 --sym --group-size -1" in export


async def test_a_model_for_the_npu_is_kept_beside_the_usual_one(hub, library, tools):
    hub.publish("HuggingFaceTB/SmolLM2-135M-Instruct", ORIGINAL)
    usual = await library.fetch("smollm2-135m", Role.LLM)
    npu = await library.fetch("smollm2-135m", Role.LLM, on_npu=True)

    assert (usual.name, npu.name) == ("smollm2-135m", "smollm2-135m-npu")
    assert await library.fetch(npu.name, Role.LLM, on_npu=True) == npu
    assert len(tools.ran(" export ")) == 2
