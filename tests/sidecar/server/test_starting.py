"""A real sidecar whose devices are in trouble at its start."""

import signal

import psutil
import pytest

from devkit.models import model_path

from ..devices import machines
from ..hosting.machine import MESSAGES, Machine
from ..without_parser import running_sidecar
from .conftest import until


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "machine")


def model(sidecar):
    return sidecar.request("GET", "/api/status")["models"]["stt"]


def test_health_answers_while_a_driver_hangs_the_search_for_devices(machine):
    machine.inject("probe", how="SIGSTOP", times=1)
    with running_sidecar(stt=model_path("whisper-tiny"), env=machine.env, ready=False) as sidecar:
        [probe] = until(psutil.Process(sidecar.process.pid).children)
        until(lambda: probe.status() == psutil.STATUS_STOPPED)

        assert sidecar.request("GET", "/health") == {"ready": False}

        probe.send_signal(signal.SIGCONT)
        sidecar.wait()


def test_a_retry_after_a_failed_start_finds_the_device_that_is_back(machine):
    machine.inject("load", MESSAGES["device_memory"], accelerated=False)
    with running_sidecar(
        stt=model_path("whisper-tiny"), env=machine.env, options=["--device=A770"], ready=False
    ) as sidecar:
        until(lambda: model(sidecar)["state"] == "failed")
        machine.set(devices=machines.LAPTOP)

        sidecar.request("POST", "/api/models/stt/retry")

        until(lambda: model(sidecar)["state"] == "ready")
        assert (model(sidecar)["device"], model(sidecar)["fallback"]) == (machines.ARC, False)
