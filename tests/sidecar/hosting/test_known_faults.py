"""Each message that users have reported, raised in a real worker at the moment it occurs."""

from dataclasses import dataclass, field

import pytest

from ovassist.common.errors import BadRequest, Unavailable
from ovassist.common.roles import Role

from ..devices import machines
from ..devices.machines import ARC, IGPU, NVIDIA, SECOND_ARC
from .inject.messages import Op
from .machine import LONG, MESSAGES


@dataclass
class Case:
    devices: dict
    spec: dict
    at: str
    when: dict
    kind: str
    ends_on: str
    plan: dict = field(default_factory=dict)
    how: str = "raise"


ACCELERATED = {"accelerated": True}
DRAFT = {"device": "A770", "draft_path": "draft", "draft_device": "A750"}
BOTH = {"device": "HETERO:GPU.0,GPU.1"}
NPU = {"device": "NPU"}
# fmt: off
RECOVERIES = {
    "mixed_stage": Case(machines.LAPTOP, {}, "second_prompt", {"attention": "paged"},
                        "paged_attention", ARC, {"attention": "sdpa"}),
    "watchdog": Case(machines.IGPU_ONLY, {}, "long_prefill", {"chunk_tokens": [256, 128]},
                     "gpu_reset", IGPU, {"chunk_tokens": 64, "attention": "paged"}),
    "abort_on_unload": Case(machines.IGPU_ONLY, {}, "long_prefill", {"chunk_tokens": 256},
                            "gpu_reset", IGPU, {"chunk_tokens": 128}, how="SIGABRT"),
    "draft_on_other_gpu": Case(machines.TWO_CARDS, DRAFT, "load", {"draft_elsewhere": True},
                               "multi_gpu", ARC, {"draft_path": "draft", "draft_device": "GPU"}),
    "hetero": Case(machines.TWO_CARDS, BOTH, "load", {"split": True},
                   "multi_gpu", ARC, {"device": "GPU", "properties": {}}),
    "foreign_gpu": Case(machines.WITH_NVIDIA, {"device": "GPU"}, "load", {"attention": "paged"},
                        "kernel_build", NVIDIA, {"attention": "sdpa"}),
    "multi_gpu_driver": Case(machines.TWO_CARDS, BOTH, "call", {"split": True},
                             "multi_gpu", ARC, how="SIGABRT"),
    "cross_gpu_copy": Case(machines.TWO_CARDS, {"device": "HETERO:A750,A770"}, "call",
                           {"split": True}, "multi_gpu", SECOND_ARC),
    "no_gpu_access": Case(machines.LAPTOP, {}, "load", ACCELERATED, "no_gpu_access", "CPU"),
    "buffer_too_large": Case(machines.LAPTOP, {}, "long_prefill", {"pool_tokens": 10240},
                             "buffer_too_large", ARC, {"pool_tokens": 5120}),
    "device_memory": Case(machines.IGPU_ONLY, {}, "load", ACCELERATED,
                          "out_of_memory", "CPU", {"pool_tokens": 10240}),
    "pool_too_large": Case(machines.CPU_ONLY, {}, "load", {"pool_tokens": [10240, 5120]},
                           "out_of_memory", "CPU", {"pool_tokens": 2560}),
    "npu_lost": Case(machines.WITH_NPU, NPU, "call", NPU, "device_lost", ARC),
    "npu_memory": Case(machines.WITH_NPU, NPU, "load", NPU, "out_of_memory", ARC),
    "npu_compile": Case(machines.WITH_NPU, NPU, "load", NPU, "npu_compile", ARC),
}
# fmt: on
REFUSALS = {
    "pool_too_small": ("context_length_exceeded", "raise pool_tokens", 2),
    "npu_prompt_limit": ("context_length_exceeded", "MAX_PROMPT_LEN", 1),
    "template": ("invalid_request", "chat template", 1),
}


def test_every_message_has_a_test():
    assert {*RECOVERIES, *REFUSALS, "no_rebar"} == set(MESSAGES)


@pytest.mark.parametrize("name", RECOVERIES)
async def test_the_caller_sees_only_answers_and_the_user_gets_an_explanation(name, machine, start):
    case = RECOVERIES[name]
    machine.set(devices=case.devices)
    machine.inject(case.at, MESSAGES[name], case.how, **case.when)
    # As on the Iris Xe, a destructor would take the process down.
    machine.inject("unload", MESSAGES["abort_on_unload"], "SIGABRT")
    runner = await start(**case.spec)

    for _ in range(3):
        assert await runner.call(Op("generate", LONG)) == {"echo": LONG}

    status = runner.status()
    assert (status["state"], status["device"], status["fallback"]) == ("ready", case.ends_on, True)
    assert status["last_fault"]["kind"] == case.kind
    assert case.plan.items() <= machine.plans[-1].items()
    [problem] = runner.problems()
    assert (problem["id"], problem["model"]) == ("llm_fallback", "llm")
    assert f"now runs on {status['device_name']}" in problem["message"]
    assert problem["remedy"]


@pytest.mark.parametrize("name", REFUSALS)
async def test_a_request_that_is_to_blame_is_refused_by_name(name, machine, start):
    code, words, workers = REFUSALS[name]
    machine.set(devices=machines.WITH_NPU)
    machine.inject("long_prefill", MESSAGES[name])
    runner = await start(device="NPU" if "npu" in name else "auto")

    with pytest.raises(BadRequest, match=words) as refusal:
        await runner.call(Op("generate", LONG))

    assert refusal.value.code == code
    assert await runner.call(Op("generate")) == {"echo": {}}
    assert machine.plans == [machine.plans[0]] * workers
    assert runner.status()["last_fault"] is None


async def test_the_drivers_warning_about_resizable_bar_reaches_the_user(machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("load", MESSAGES["no_rebar"], "print")
    runner = await start()

    assert await runner.call(Op("generate")) == {"echo": {}}
    [problem] = start.inventory.problems()
    assert problem["id"] == f"no_resizable_bar_{ARC}"
    assert "firmware" in problem["remedy"]


async def test_a_fault_that_the_self_test_provokes_never_meets_a_request(machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("self_test", MESSAGES["mixed_stage"], attention="paged")
    runner = await start()

    assert (runner.plan.attention, runner.status()["restarts"]) == ("sdpa", 0)


async def test_wrong_output_walks_its_remedies_in_order(machine, start):
    machine.set(devices=machines.IGPU_ONLY)
    machine.inject("self_test", "WrongOutput: !!!!", accelerated=True)
    await start()

    assert [
        (plan["device"], bool(plan["properties"]), plan["prefix_caching"], plan["attention"])
        for plan in machine.plans
    ] == [
        ("GPU", False, True, "paged"),
        ("GPU", False, True, "paged"),
        ("GPU", True, True, "paged"),
        ("GPU", True, False, "paged"),
        ("GPU", True, False, "sdpa"),
        ("CPU", False, True, "paged"),
    ]


@pytest.mark.parametrize("kind", [Role.STT, Role.TTS])
async def test_speech_models_go_to_the_next_device_and_then_the_cpu(kind, machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("call", MESSAGES["watchdog"], accelerated=True)
    runner = await start(kind, device="A770")

    assert await runner.call(Op("speak")) == {"echo": {}}
    assert runner.status()["device"] == "CPU"
    assert len(machine.plans) == {Role.STT: 3, Role.TTS: 2}[kind]


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("Unsupported property FOO by CPU plugin", "bad_property"),
        ("Unable to read the model", "bad_model"),
    ],
)
async def test_a_mistake_that_no_device_can_mend_fails_at_once(message, kind, machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("load", message)

    with pytest.raises(Unavailable, match=message):
        await start()

    assert len(machine.plans) == 1
    assert start.last.status()["last_fault"]["kind"] == kind
    assert [problem["kind"] for problem in start.last.problems()] == ["failed"]
