"""How a sidecar comes by its parser."""

import asyncio
import shutil
from dataclasses import replace

import psutil
import pytest

from devkit.hub import running_hub
from devkit.models import PARSER, model_path
from devkit.sidecar import running_sidecar
from ovassist.models.catalogue import CATALOGUE
from ovassist.models.converter import Converter
from ovassist.models.progress import ignore
from ovassist.models.recipe import Recipe, Room

from ..hosting.machine import Machine
from ..server.conftest import refusal, until
from ..server.test_upgrade import RELEASED

PARSE = ("POST", "/api/parse", {"text": "Turn on the kitchen light."})


@pytest.fixture
def hub():
    with running_hub() as hub:
        yield hub


def state(sidecar, role):
    return sidecar.request("GET", "/api/status")["models"][role]["state"]


def test_a_released_data_folder_takes_up_the_parser_and_then_needs_no_hub(hub, tmp_path):
    data_dir = shutil.copytree(RELEASED, tmp_path / "data")
    shutil.copytree(model_path(PARSER), data_dir / "models" / PARSER)
    with running_sidecar(data_dir=data_dir, env=hub.env | {"OVASSIST_PARSER": ""}) as sidecar:
        assert sidecar.request(*PARSE)["requests"][0]["intent"] == "turn_on"
    assert hub.requests == []


def test_a_parser_that_cannot_be_fetched_is_a_problem_and_the_rest_goes_on(hub):
    tiny = model_path("whisper-tiny")
    with running_sidecar(stt=tiny, parser="auto", env=hub.env, ready=False) as sidecar:
        until(lambda: (state(sidecar, "parser"), state(sidecar, "stt")) == ("failed", "ready"))
        problems = sidecar.request("GET", "/api/status")["problems"]
        assert refusal(sidecar, *PARSE)[0] == 503

    (source,) = CATALOGUE[PARSER].sources
    (problem,) = (problem for problem in problems if problem["id"] == "parser_failed")
    assert source.repository in problem["message"]
    assert set(hub.requests) == {f"/api/models/{source.repository}/revision/{source.revision}"}


def test_a_sidecar_without_it_says_so():
    with running_sidecar(parser="none") as sidecar:
        assert sidecar.request("GET", "/api/status")["models"] == {}
        for route in ("parse", "rank"):
            code, error = refusal(sidecar, "POST", f"/api/{route}", {"text": "", "candidates": []})
            assert (code, error["message"]) == (503, "No parser model is loaded.")


def test_it_loads_while_the_language_models_load_stands_still(tmp_path):
    machine = Machine(tmp_path / "machine")
    machine.inject("load", how="SIGSTOP", times=1)
    llm = model_path("smollm2-135m")
    with running_sidecar(llm, parser="none", env=machine.env, ready=False) as sidecar:
        children = psutil.Process(sidecar.process.pid).children
        until(lambda: state(sidecar, "llm") == "loading")
        until(lambda: any(child.status() == psutil.STATUS_STOPPED for child in children()))
        shutil.copytree(model_path(PARSER), sidecar.data_dir / "models" / PARSER)

        sidecar.request("PUT", "/api/models/parser", {"model": "auto"})

        until(lambda: sidecar.request("GET", "/api/status")["changes"]["parser"]["state"] == "done")
        assert sidecar.request(*PARSE)["requests"]
        llm_status = sidecar.request("GET", "/api/status")["models"]["llm"]
        assert (llm_status["state"], llm_status["last_fault"]) == ("loading", None)


async def test_a_light_conversion_does_not_wait_for_another(tmp_path):
    converter, began, done = Converter(tmp_path), tmp_path / "began", tmp_path / "done"
    touch = "import pathlib, sys, time; pathlib.Path(sys.argv[-1]).touch()"
    endless = Recipe(program=("-c", f"{touch}; time.sleep(600)"), tools=(), room=Room(tools=0))
    light = replace(endless, program=("-c", touch), light=True)
    other = asyncio.create_task(converter.convert("large", tmp_path, began, endless, ignore))
    try:
        await asyncio.to_thread(until, began.exists)
        await asyncio.wait_for(converter.convert("small", tmp_path, done, light, ignore), 60)
        assert done.exists()
    finally:
        other.cancel()
        await asyncio.wait([other])
