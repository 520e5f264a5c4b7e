"""The sidecar starts on a data folder that the release wrote."""

import json
import shutil
from pathlib import Path

import pytest

from devkit.models import model_path
from devkit.sidecar import running_sidecar
from ovassist.api.identity import stored_token
from ovassist.hosting.library import Library

RELEASED = Path(__file__).parents[2] / "released/data"


def stored(name):
    return json.loads((RELEASED / name).read_text())["data"]


@pytest.fixture
def data_dir(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "data")


def test_its_identity_choices_and_prefixes_hold_without_a_hub(hub, data_dir):
    for name in ("smollm2-135m", "whisper-tiny"):
        shutil.copytree(model_path(name), data_dir / "models" / name, dirs_exist_ok=True)

    with running_sidecar("smollm2-135m", "auto", data_dir=data_dir, env=hub.env) as sidecar:
        status = sidecar.request("GET", "/api/status")
        choice = sidecar.request("GET", "/api/models")["choices"]["llm"]

    assert {"id": status["id"], "token": stored_token(data_dir)} == stored("identity.json")
    assert stored("choices.json")["llm"]["changed"].items() <= choice.items()
    assert status["models"]["stt"]["name"] == "whisper-tiny"
    prefixes = {prefix["name"] for prefix in status["cache"]["prefixes"]}
    assert prefixes == stored("state/prefixes.json").keys()
    assert (hub.requests, list(data_dir.rglob("*.damaged"))) == ([], [])


async def test_a_model_that_it_installed_counts_as_whole(data_dir):
    manifest, folder = stored("models/whisper-tiny/ovassist.json"), data_dir / "models/whisper-tiny"
    (folder / "config.json").write_text("{}")
    for name, size in manifest["sizes"].items():
        with (folder / name).open("wb") as network:
            network.truncate(size)

    model = await Library(data_dir).fetch("whisper-tiny")

    assert model.origin == {key: manifest[key] for key in ("repository", "revision")}
