"""Where a worker runs, what it sees there, and what is remembered about it."""

import json
from pathlib import Path

import pytest

from ovassist.common.errors import Unavailable
from ovassist.devices import memory

from ..devices import machines
from ..devices.machines import ARC, IGPU
from .machine import MESSAGES, until

NAMES = {name: properties["FULL_DEVICE_NAME"] for name, properties in machines.LAPTOP.items()}


@pytest.mark.parametrize(
    ("device", "sees", "called"),
    [
        ("auto", ["CPU", "GPU.1"], "GPU"),
        ("GPU.1", ["CPU", "GPU.1"], "GPU"),
        (IGPU, ["CPU", "GPU.0"], "GPU"),
        ("cpu", ["CPU"], "CPU"),
        ("HETERO:A770,Iris", ["CPU", "GPU.0", "GPU.1"], "HETERO:GPU.1,GPU.0"),
    ],
)
async def test_a_worker_sees_only_the_gpus_that_it_was_given(device, sees, called, machine, start):
    machine.set(devices=machines.LAPTOP)
    runner = await start(device=device)

    [load] = machine.events("load")
    assert (load["sees"], load["plan"]["device"]) == ([NAMES[name] for name in sees], called)
    assert not runner.status()["fallback"]


async def test_a_worker_that_is_shown_the_wrong_gpu_does_not_use_it(machine, start):
    machine.set(devices=machines.LAPTOP, ignores_order=True)
    runner = await start(device="A770")

    assert [plan["device"] for plan in machine.plans] == ["GPU.1"]
    assert runner.status()["last_fault"]["kind"] == "wrong_device"


@pytest.mark.parametrize("device", ["A770", "A750", "Iris", "HETERO:A750,Iris"])
@pytest.mark.parametrize("lists_the_card_too", [False, True])
async def test_the_mask_picks_the_card_among_two_drivers(
    device, lists_the_card_too, machine, start
):
    """The legacy driver has the integrated GPU, and the current one the cards."""
    gpus = [
        machines.LAPTOP["GPU.0"] | {"platforms": [0]},
        machines.TWO_CARDS["GPU.0"] | {"platforms": [0, 1] if lists_the_card_too else [1]},
        machines.TWO_CARDS["GPU.1"] | {"platforms": [1]},
    ]
    machine.set(devices=machines.CPU_ONLY | {f"GPU.{n}": gpu for n, gpu in enumerate(gpus)})
    status = (await start(device=device)).status()

    assert (status["fallback"], status["last_fault"]) == (False, None)


async def test_a_gpu_and_cpu_split_runs_without_paged_attention(machine, start):
    machine.set(devices=machines.LAPTOP)
    plan = (await start(device="HETERO:A770,CPU")).plan

    assert (plan.device, plan.attention) == ("HETERO:GPU,CPU", "sdpa")
    assert plan.properties == {"MODEL_DISTRIBUTION_POLICY": "PIPELINE_PARALLEL"}


async def test_an_experts_properties_stay_with_the_device_they_were_meant_for(machine, start):
    machine.set(devices=machines.IGPU_ONLY)
    machine.inject("load", MESSAGES["no_gpu_access"], accelerated=True)
    await start(properties={"GPU_QUEUE_THROTTLE": "LOW"})

    assert [plan["properties"] for plan in machine.plans] == [{"GPU_QUEUE_THROTTLE": "LOW"}, {}]


async def test_a_missing_device_is_explained_and_used_once_it_is_back(machine, start):
    runner = await start(device="A770")
    [problem] = runner.problems()
    assert "not found. (A770)" in problem["message"]

    machine.set(devices=machines.LAPTOP)
    await runner.retry_preferred()

    assert (runner.status()["device"], runner.problems()) == (ARC, [])


async def test_a_draft_whose_device_is_missing_runs_beside_its_model_and_says_so(start):
    runner = await start(draft_path="draft", draft_device="A770")

    assert runner.plan.draft_device == "CPU"
    assert "A770" in runner.problems()[0]["message"]


@pytest.fixture
async def mended(machine, start):
    """A model that needed SDPA, on a machine whose fault has gone since."""
    machine.set(devices=machines.LAPTOP)
    machine.inject("self_test", MESSAGES["mixed_stage"], attention="paged")
    runner = await start()
    machine.set(faults=[])
    (machine.folder / "journal").write_text("")
    return runner


async def test_the_next_start_goes_straight_to_what_worked_and_still_says_why(
    mended, machine, start
):
    runner = await start()

    assert [plan["attention"] for plan in machine.plans] == ["sdpa"]
    assert not machine.events("self_test")
    assert runner.problems() == mended.problems() != []


@pytest.mark.parametrize("change", ["driver", "openvino", "model", "damaged", "user"])
async def test_the_preferred_way_is_tried_afresh(change, mended, machine, start, tmp_path):
    if change == "driver":
        machine.set(
            devices={**machines.LAPTOP, "GPU.1": machines.LAPTOP["GPU.1"] | {"driver": "2"}}
        )
    elif change == "openvino":
        machine.set(openvino="2")
    elif change == "model":
        (tmp_path / "model").mkdir()
        (tmp_path / "model/openvino_model.bin").touch()
    elif change == "damaged":
        stored = tmp_path / "state/verdicts-llm.json"
        stored.write_text(stored.read_text().replace("sdpa", "unheard of"))

    await (mended.retry_preferred() if change == "user" else start())

    assert [plan["attention"] for plan in machine.plans] == ["paged"]
    assert len(machine.events("self_test")) == 1
    assert start.last.problems() == []


async def test_a_compiled_model_is_kept_until_another_has_loaded(machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("load", "Unable to read the model", path="broken")
    compiled = Path((await start()).plan.cache_dir)
    compiled.mkdir(parents=True)

    with pytest.raises(Unavailable):
        await start(path="broken")
    assert compiled.exists()

    await start(path="other")
    await until(lambda: not compiled.exists())


@pytest.fixture
def large_model(tmp_path):
    """A gigabyte of weights, in a sparse file, with SmolLM2-1.7B's cache."""
    (tmp_path / "model").mkdir()
    with (tmp_path / "model/openvino_model.bin").open("wb") as weights:
        weights.truncate(10**9)
    config = {"num_hidden_layers": 24, "num_attention_heads": 32, "hidden_size": 2048}
    (tmp_path / "model/config.json").write_text(json.dumps(config))


@pytest.mark.parametrize("devices", [machines.CPU_ONLY, machines.TWO_CARDS], ids=["cpu", "card"])
async def test_a_model_that_cannot_fit_is_refused_before_a_worker_starts(
    devices, large_model, machine, start, monkeypatch
):
    machine.set(devices=devices)
    monkeypatch.setattr(memory, "available_memory", lambda: 15 * 10**8)

    with pytest.raises(Unavailable, match=r"needs 2\.2 GB and the system has 1\.5 GB free"):
        await start()

    assert machine.plans == []


async def test_a_passing_shortage_shrinks_the_pool_for_this_start_only(
    large_model, start, monkeypatch
):
    monkeypatch.setattr(memory, "available_memory", lambda: 3 * 10**9)
    assert (await start(pool_tokens=32768)).plan.pool_tokens == 16384

    monkeypatch.setattr(memory, "available_memory", lambda: 8 * 10**9)
    assert (await start(pool_tokens=32768)).plan.pool_tokens == 32768


async def test_the_pool_is_fitted_to_the_cards_own_memory(large_model, machine, start, monkeypatch):
    monkeypatch.setattr(memory, "available_memory", lambda: 23 * 10**8)
    machine.set(devices=machines.TWO_CARDS)

    assert (await start(device="A750", pool_tokens=65536)).plan.pool_tokens == 32768
