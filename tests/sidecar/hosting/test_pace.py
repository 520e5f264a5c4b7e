"""`auto` keeps the quicker of an integrated GPU and the CPU."""

import pytest

from devkit.models import model_path

from ..devices import machines
from ..devices.machines import IGPU


@pytest.mark.parametrize(("slow_gpu", "kept"), [(True, "CPU"), (False, IGPU)])
async def test_both_are_timed_once_and_the_quicker_is_kept(slow_gpu, kept, machine, start):
    machine.set(devices=machines.IGPU_ONLY)
    machine.inject("rehearsal", "0.2", how="dawdle", accelerated=slow_gpu)
    first = (await start()).status()
    (machine.folder / "journal").write_text("")
    second = (await start()).status()

    assert (first["device"], first["fallback"], start.last.problems()) == (kept, False, [])
    assert {each["device"]: each["seconds"] >= 0.2 for each in first["timings"]} == {
        IGPU: slow_gpu,
        "CPU": not slow_gpu,
    }
    assert second == first
    assert (len(machine.plans), machine.events("rehearsal")) == (1, [])


async def test_a_retry_times_them_again(machine, start):
    machine.set(devices=machines.IGPU_ONLY)
    machine.inject("rehearsal", "0.2", how="dawdle", accelerated=True)
    runner = await start()
    machine.set(faults=[])
    machine.inject("rehearsal", "0.2", how="dawdle", accelerated=False)

    await runner.retry_preferred()

    assert runner.status()["device"] == IGPU


@pytest.mark.parametrize(
    ("devices", "device"), [(machines.IGPU_ONLY, "GPU"), (machines.LAPTOP, "auto")]
)
async def test_a_chosen_gpu_and_a_card_are_not_timed(devices, device, machine, start):
    machine.set(devices=devices)

    assert (await start(device=device)).status()["timings"] == []
    assert len(machine.plans) == 1


async def test_a_timing_that_fails_leaves_the_model_on_the_gpu(machine, start):
    machine.set(devices=machines.IGPU_ONLY)
    machine.inject("rehearsal", how="SIGKILL", accelerated=False)
    status = (await start()).status()

    assert (status["device"], status["fallback"], status["timings"]) == (IGPU, False, [])


async def test_a_real_language_model_can_be_timed(machine, start):
    machine.set(devices=machines.IGPU_ONLY, real=True, rehearses=True)
    runner = await start(path=model_path("smollm2-135m"), pool_tokens=512)

    assert [each["seconds"] > 0 for each in runner.status()["timings"]] == [True, True]
