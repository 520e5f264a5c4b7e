"""A family that the product has never heard of, in a real sidecar."""

import json
from pathlib import Path

import openai
import psutil

from devkit.hub import running_hub
from ovassist import audio

from ..without_parser import running_sidecar

CONFIG = json.dumps({"model_type": "toy", "architectures": ["Toy"]}).encode()
SPEECH = Path(audio.__file__).with_name("samples") / "morning.wav"
WITH_TOY = {"PYTHONPATH": str(Path(__file__).with_name("inject"))}


def heard(sidecar):
    with openai.OpenAI(
        base_url=f"{sidecar.url}/v1", api_key=sidecar.token, max_retries=0
    ) as client:
        return client.audio.transcriptions.create(model="any", file=SPEECH, language="tok").text


def test_one_package_is_fetched_converted_self_tested_served_killed_and_recovered():
    with running_hub() as hub:
        hub.publish("someone/toy", {"config.json": CONFIG, "model.safetensors": b"toki pona"})
        with running_sidecar(stt="someone/toy", env=hub.env | WITH_TOY) as sidecar:
            assert heard(sidecar) == "TOKI PONA"
            [problem] = sidecar.request("GET", "/api/status")["problems"]
            assert "with more care" in problem["message"]
            assert "It was careless" in problem["message"]

            [worker] = psutil.Process(sidecar.process.pid).children()
            worker.kill()

            assert heard(sidecar) == "TOKI PONA"
            model = sidecar.request("GET", "/api/status")["models"]["stt"]
            listed = sidecar.request("GET", "/api/models")["catalogue"][-1]

    assert (model["state"], model["restarts"]) == ("ready", 1)
    assert model["last_fault"]["kind"] == "killed"
    assert (listed["name"], listed["kind"], listed["installed"]) == ("someone/toy", "stt", True)
