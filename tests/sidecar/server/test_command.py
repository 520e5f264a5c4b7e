import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ovassist import __version__
from ovassist.api import serving
from ovassist.cli import main
from ovassist.cli.connection import listening_address, sidecar_url
from ovassist.common.roles import Role
from ovassist.hosting.settings import Choice

ROOT = Path(__file__).parents[3]
NO_MODELS = ["--llm=none", "--stt=none", "--tts=none", "--parser=none"]


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path, hub):
    for name in [name for name in os.environ if name.startswith("OVASSIST_")]:
        monkeypatch.delenv(name)
    for name, value in {"OVASSIST_DATA_DIR": str(tmp_path), **hub.env}.items():
        monkeypatch.setenv(name, value)


def test_options_come_from_flags_and_then_from_variables(monkeypatch):
    started = []

    async def serve(settings):
        started.append(settings)

    monkeypatch.setattr(serving, "serve", serve)
    for name, value in {
        "PORT": " 8000 ",
        "LLM": "a",
        "STT": "None",
        "TTS": "",
        "TOKEN": " t\n",
    }.items():
        monkeypatch.setenv(f"OVASSIST_{name}", value)

    main(["serve", "--llm=b", "--device=GPU", "--llm-properties=A=1, B=x,y,C=true"])

    assert (started[0].port, started[0].token) == (8000, "t")
    assert started[0].choices == {
        Role.LLM: Choice(model="b", device="GPU", properties={"A": 1, "B": "x,y", "C": True}),
        Role.STT: Choice(model="none", device="GPU"),
        Role.TTS: Choice(),
        Role.PARSER: Choice(),
    }


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--port=http", "--port: expected a whole number from 0 to 65535"),
        ("--wyoming-port=yes", "--wyoming-port: expected a port"),
        ("--pool-tokens=1", "--pool-tokens: expected a whole number"),
        ("--stt-properties=FAST", "--stt-properties: expected KEY=VALUE"),
        ("--log-level=loud", "--log-level: value must be one of"),
        ("--llm=/no/such/folder", "--llm: '/no/such/folder' is not a catalogue name"),
        ("--draft-model=smolm2-135m", "--draft-model: 'smolm2-135m' is not a catalogue name"),
        (
            "--tts=whisper-base",
            "--tts: whisper-base is a speech-to-text model, not a text-to-speech model",
        ),
    ],
)
def test_a_bad_option_is_named(capsys, option, message):
    assert main(["serve", "--port=0", *NO_MODELS, option]) == 1
    assert message in capsys.readouterr().err


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", f"--port={taken.getsockname()[1]}", *NO_MODELS]) == 1
    assert "Choose another --host or --port" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (None, "http://127.0.0.1:10870"),
        (" box ", "http://box:10870"),
        ("box:1/v1/", "http://box:1"),
        ("[::1]", "http://[::1]:10870"),
        ("::1", "http://[::1]:10870"),
        ("HTTP://Box:10870/V1", "http://box:10870"),
        ("0.0.0.0:1", "http://127.0.0.1:1"),
        ("https://box/", "https://box"),
    ],
)
def test_addresses_are_taken_as_people_type_them(typed, url):
    assert str(sidecar_url(typed)) == url


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 0.0.0.0", ("0.0.0.0", None)),
        ("::", ("::", None)),
        ("[::1]", ("::1", None)),
        ("LocalHost:8000", ("localhost", 8000)),
        ("http://0.0.0.0:10870/v1", ("0.0.0.0", 10870)),
    ],
)
def test_so_is_the_address_to_listen_on(typed, address):
    assert listening_address(typed) == address


def test_the_app_matches_the_package_and_hands_it_its_options(tmp_path):
    app = yaml.safe_load((ROOT / "sidecar/config.yaml").read_text())
    manifest = json.loads((ROOT / "custom_components/openvino_assist/manifest.json").read_text())
    token = "a 'b' $(c)"
    (tmp_path / "options.json").write_text(json.dumps(app["options"] | {"token": token}))

    printed = subprocess.check_output(
        [sys.executable, ROOT / "sidecar/launcher.py", "token"], text=True
    )

    assert printed == f"{token}\n"
    assert app["version"] == manifest["version"] == __version__
    assert app["discovery"] == [manifest["domain"], "wyoming"]


def test_damaged_app_options_are_named(tmp_path):
    (tmp_path / "options.json").write_text('{"llm": "auto",}')

    command = [sys.executable, ROOT / "sidecar/launcher.py", "token"]
    done = subprocess.run(command, capture_output=True, text=True)

    assert done.returncode == 1
    assert "options.json is damaged" in done.stderr
