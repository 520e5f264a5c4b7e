"""Picking, changing and keeping models, in a real sidecar with a real Whisper."""

import psutil
import pytest

from devkit.models import model_path

from ..without_parser import running_sidecar
from .conftest import refusal, until

TINY = "OpenVINO/whisper-tiny-int8-ov"


@pytest.fixture
def hub(hub):
    files = {file.name: file.read_bytes() for file in model_path("whisper-tiny").iterdir()}
    hub.publish(TINY, files)
    hub.publish("someone/good", files)
    hub.publish("OpenVINO/whisper-base-int8-ov", files | {"openvino_encoder_model.xml": b"broken"})
    return hub


def model(sidecar):
    return sidecar.request("GET", "/api/status")["models"].get("stt")


def outcome(sidecar, role="stt"):
    def ended():
        change = sidecar.request("GET", "/api/models")["changes"][role]
        return change["state"] != "running" and change

    return until(ended)


def change(sidecar, **fields):
    sidecar.request("PUT", "/api/models/stt", fields)
    return outcome(sidecar)


def test_auto_takes_the_first_model_that_works_and_then_needs_no_hub(hub, tmp_path):
    hub.flowing.clear()
    with running_sidecar(stt="auto", data_dir=tmp_path, env=hub.env, ready=False) as sidecar:
        until(lambda: model(sidecar)["state"] == "downloading")
        assert sidecar.request("GET", "/health") == {"ready": False}
        hub.flowing.set()
        until(lambda: sidecar.request("GET", "/health")["ready"])
        assert model(sidecar)["name"] == "whisper-tiny"
        assert "Passing over whisper-base" in sidecar.log.read_text()

    hub.down = True
    hub.requests.clear()
    with running_sidecar(stt="auto", data_dir=tmp_path, env=hub.env) as sidecar:
        assert [each["id"] for each in sidecar.request("GET", "/v1/models")["data"]] == [
            "whisper-tiny"
        ]
    assert hub.requests == []


def test_a_failed_change_leaves_the_old_model_and_a_good_one_lasts(hub, tmp_path):
    def sidecar_with_tiny():
        return running_sidecar(stt=model_path("whisper-tiny"), data_dir=tmp_path, env=hub.env)

    with sidecar_with_tiny() as sidecar:
        for name, reason in [("someone/absent", "403"), ("whisper-base", "cannot run")]:
            assert reason in change(sidecar, model=name)["error"]
            assert (model(sidecar)["name"], model(sidecar)["state"]) == ("whisper-tiny", "ready")
            [problem] = sidecar.request("GET", "/api/status")["problems"]
            assert problem["message"].startswith(f"whisper-tiny runs instead of {name}. ")
            assert (problem["kind"], reason in problem["message"]) == ("change_failed", True)

        (tmp_path / "choices.json").unlink()
        (tmp_path / "choices.json").mkdir()
        assert "cannot be written" in change(sidecar, model="none")["error"]
        assert model(sidecar)["state"] == "ready"
        (tmp_path / "choices.json").rmdir()

        hub.flowing.clear()
        sidecar.request("PUT", "/api/models/stt", {"model": "whisper-tiny"})
        until(lambda: sidecar.request("GET", "/api/models")["changes"]["stt"]["detail"])
        assert model(sidecar)["state"] == "ready"
        assert refusal(sidecar, "POST", "/api/models/stt/restart")[0] == 429
        sidecar.request("PUT", "/api/models/stt", {"model": "someone/good"})
        hub.flowing.set()
        assert outcome(sidecar) == {"state": "done", "error": None, "param": None}
        assert sidecar.request("GET", "/api/status")["problems"] == []

    with sidecar_with_tiny() as sidecar:
        assert model(sidecar)["name"] == "someone/good"
        assert change(sidecar, model="none")["state"] == "done"
        assert model(sidecar) is None
        assert psutil.Process(sidecar.process.pid).children() == []


@pytest.mark.parametrize("name", ["someone/good", "auto"])
def test_a_value_that_openvino_refuses_is_blamed_on_the_properties(hub, name):
    with running_sidecar(stt=model_path("whisper-tiny"), env=hub.env) as sidecar:
        failed = change(sidecar, model=name, properties={"PERFORMANCE_HINT": "FAST"})
        assert (failed["state"], failed["param"]) == ("failed", "properties")
        assert "FAST" in failed["error"]
        assert model(sidecar)["state"] == "ready"


def test_a_draft_that_is_no_language_model_is_blamed_and_not_the_model(hub):
    with running_sidecar(llm=model_path("smollm2-135m"), env=hub.env) as sidecar:
        sidecar.request("PUT", "/api/models/llm", {"draft_model": "someone/good"})
        failed = outcome(sidecar, "llm")
        assert (failed["state"], failed["param"]) == ("failed", "draft_model")


def test_a_model_that_could_not_be_fetched_is_a_problem_until_it_can(hub):
    hub.down = True
    with running_sidecar(stt="someone/good", env=hub.env, ready=False) as sidecar:
        (problem,) = until(lambda: sidecar.request("GET", "/api/status")["problems"])
        assert "the hub cannot be reached" in problem["message"]

        hub.down = False
        sidecar.request("POST", "/api/models/stt/restart")
        sidecar.wait()
        assert sidecar.request("GET", "/api/status")["problems"] == []


def test_a_change_that_cannot_work_or_could_run_code_is_refused_at_once(hub):
    with running_sidecar(env=hub.env) as sidecar:
        for fields, param in [
            ({"model": str(model_path("whisper-tiny"))}, "model"),
            ({"model": "qwen3-4b"}, "model"),
            ({"device": "toaster"}, "device"),
            ({"pool_tokens": 512}, "pool_tokens"),
            ({"properties": {"CACHE_DIR": "cache"}}, "properties.CACHE_DIR"),
            ({"properties": {"extensions": "libx.so"}}, "properties.extensions"),
        ]:
            status, error = refusal(sidecar, "PUT", "/api/models/stt", fields)
            assert (status, error["param"]) == (400, param)
        assert sidecar.request("GET", "/api/models")["changes"] == {}
    assert hub.requests == []


def test_sigterm_ends_cleanly_with_a_worker_and_a_download_running(hub):
    hub.flowing.clear()
    voice = model_path("en_US-ljspeech-medium")
    with running_sidecar(stt="whisper-tiny", tts=voice, env=hub.env, ready=False) as sidecar:
        until(lambda: "is ready" in sidecar.log.read_text() and hub.requests)
        children = psutil.Process(sidecar.process.pid).children(recursive=True)

        sidecar.process.terminate()

        assert sidecar.process.wait() == 0
        assert len(children) >= 2
        assert not any(child.is_running() for child in children)
        assert "Traceback" not in sidecar.log.read_text()
