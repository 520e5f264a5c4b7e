"""The reports behind this project, through a real sidecar with OpenVINO in its workers.

Pretend GPUs fail as the real ones did; what they compute is computed on the CPU.
"""

import pytest

from tests.support.random_model import random_model_path

from ..devices import machines
from ..without_parser import running_sidecar
from .machine import MESSAGES

FIRST_REPORT = (8507, 8531, 8556, 10448)
PREFIX_TOKENS = 8480
LARGE_POOL = "--pool-tokens=16384"


def ask(sidecar, system, user, max_tokens=4, **options):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    body = {"model": "any", "messages": messages, "max_tokens": max_tokens, **options}
    return sidecar.request("POST", "/v1/chat/completions", body)


def send_first_report(sidecar):
    """Send prompts of the report's lengths on one prefix; each word is one token."""
    frame = ask(sidecar, "on", "on")["usage"]["prompt_tokens"] - 2
    system = " ".join(("on", "off", "up", "down")[n * n % 7 % 4] for n in range(PREFIX_TOKENS))
    replies = [
        ask(sidecar, system, " ".join([word] * (length - PREFIX_TOKENS - frame)))
        for length, word in zip(FIRST_REPORT, ("red", "green", "blue", "white"), strict=True)
    ]
    assert tuple(reply["usage"]["prompt_tokens"] for reply in replies) == FIRST_REPORT
    assert all(reply["choices"][0]["message"]["content"] for reply in replies)
    return [reply["usage"]["prompt_tokens_details"]["cached_tokens"] for reply in replies]


def explanation(sidecar):
    status = sidecar.request("GET", "/api/status")
    assert status["ready"]
    return status["models"]["llm"], " ".join(problem["message"] for problem in status["problems"])


@pytest.fixture
def serve(machine):
    def serve(devices, *options):
        machine.set(devices=devices, real=True)
        return running_sidecar(random_model_path(), env=machine.env, options=options)

    return serve


def test_the_first_reports_prompts_on_a_sound_device():
    with running_sidecar(random_model_path(), options=["--device=CPU", LARGE_POOL]) as sidecar:
        cached = send_first_report(sidecar)
        model, _ = explanation(sidecar)

    assert min(cached[1:]) >= PREFIX_TOKENS - 32
    assert (model["restarts"], model["last_fault"]) == (0, None)


def test_an_arc_card_that_crashes_on_every_second_prompt(machine, serve):
    machine.inject("second_prompt", MESSAGES["mixed_stage"], attention="paged")
    with serve(machines.LAPTOP, LARGE_POOL) as sidecar:
        cached = send_first_report(sidecar)
        model, words = explanation(sidecar)

    assert min(cached[2:]) >= PREFIX_TOKENS - 32
    assert (model["device"], model["restarts"]) == (machines.ARC, 1)
    assert "now runs on Intel Arc A770 Graphics with SDPA" in words


def test_an_igpu_that_aborts_after_a_long_prefill(machine, serve):
    machine.inject("long_prefill", MESSAGES["watchdog"], chunk_tokens=256)
    machine.inject("long_prefill", MESSAGES["abort_on_unload"], "SIGABRT", chunk_tokens=128)
    with serve(machines.IGPU_ONLY) as sidecar:
        assert ask(sidecar, "on " * 2100, "Hello")["choices"][0]["message"]["content"]
        model, words = explanation(sidecar)

    assert (model["device"], model["restarts"]) == (machines.IGPU, 2)
    assert "smaller steps" in words


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        (["--device=GPU.1"], "A770 Graphics."),
        (["--device=HETERO:GPU.0,GPU.1"], "A770 Graphics."),
        (["--device=GPU.0", "--draft-device=GPU.1"], "the draft model on the same device."),
    ],
    ids=["second GPU", "two GPUs", "draft on another GPU"],
)
def test_loads_that_fail_with_several_gpus(options, ending, machine, serve):
    second = machines.TWO_CARDS["GPU.1"]["FULL_DEVICE_NAME"]
    machine.inject("load", MESSAGES["hetero"], split=True)
    machine.inject("load", MESSAGES["draft_on_other_gpu"], draft_elsewhere=True)
    machine.inject("load", MESSAGES["draft_on_other_gpu"], on=second)
    draft = [f"--draft-model={random_model_path()}"] if "draft" in ending else []
    with serve(machines.TWO_CARDS, *options, *draft) as sidecar:
        assert ask(sidecar, "Be brief.", "Hello")["choices"][0]["message"]["content"]
        model, words = explanation(sidecar)

    assert (model["device"], model["fallback"]) == (machines.ARC, True)
    assert "several GPUs" in words
    assert ending in words


def test_a_server_that_slows_down_request_by_request(machine, serve):
    with serve(machines.TWO_CARDS, "--device=A770") as sidecar:
        for seconds in ("0", "0.2", "0.6"):
            machine.set(faults=[])
            machine.inject("token", seconds, "dawdle")
            ask(sidecar, "Be brief.", "Hello", max_tokens=5)
        _, words = explanation(sidecar)

    assert "has slowed from" in words
    assert not [load for load in machine.events("load") if "A750" in str(load["sees"])]
