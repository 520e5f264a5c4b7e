"""The sidecar starts on a data folder that each release wrote."""

import json
import shutil
from pathlib import Path

import pytest

from devkit.models import model_path
from ovassist.api.identity import stored_token
from ovassist.hosting.library import Library

from ..without_parser import running_sidecar

RELEASED = Path(__file__).parents[2] / "released"


@pytest.fixture(params=["759da7d", "cb360d9"])
def released(request):
    return RELEASED / request.param / "data"


@pytest.fixture
def stored(released):
    return lambda name: json.loads((released / name).read_text())["data"]


@pytest.fixture
def data_dir(released, tmp_path):
    return shutil.copytree(released, tmp_path / "data")


def test_its_identity_choices_and_prefixes_hold_without_a_hub(hub, data_dir, stored):
    for name in ("smollm2-135m", "whisper-tiny"):
        shutil.copytree(model_path(name), data_dir / "models" / name, dirs_exist_ok=True)

    stt = stored("choices.json")["stt"]["replaced"].get("model", "auto")
    with running_sidecar("smollm2-135m", stt, data_dir=data_dir, env=hub.env) as sidecar:
        status = sidecar.request("GET", "/api/status")
        choice = sidecar.request("GET", "/api/models")["choices"]["llm"]

    identity = {"id": status["id"], "token": stored_token(data_dir)}
    assert stored("identity.json").items() <= identity.items()
    assert stored("choices.json")["llm"]["changed"].items() <= choice.items()
    assert status["models"]["stt"]["name"] == "whisper-tiny"
    prefixes = {prefix["name"] for prefix in status["cache"]["prefixes"]}
    assert prefixes == stored("state/prefixes.json").keys()
    assert (hub.requests, list(data_dir.rglob("*.damaged"))) == ([], [])


@pytest.mark.parametrize("released", ["759da7d"], indirect=True)
async def test_a_model_that_it_installed_counts_as_whole(data_dir, stored):
    manifest, folder = stored("models/whisper-tiny/ovassist.json"), data_dir / "models/whisper-tiny"
    (folder / "config.json").write_text("{}")
    for name, size in manifest["sizes"].items():
        with (folder / name).open("wb") as network:
            network.truncate(size)

    model = await Library(data_dir).fetch("whisper-tiny")

    assert model.origin == {key: manifest[key] for key in ("repository", "revision")}
