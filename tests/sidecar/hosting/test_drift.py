"""The watch on a model's speed."""

import pytest

from ovassist.hosting.drift import DriftWatch

from ..devices import machines
from .inject.messages import Op
from .machine import until


@pytest.mark.parametrize(
    ("samples", "fall"),
    [
        ([(900, 30), (930, 10), (960, 3)], (30, 3)),
        ([(900, 30), (900, 14), (900, 14), (900, 14)], (30, 14)),
        ([(900, 30), (900, 3), (900, 29), (900, 3)], None),
        ([(900, 30), (900, 20), (900, 18), (900, 17)], None),
        ([(500, 30), (8000, 9), (8100, 8), (8200, 8)], None),
        ([(900, 30), (900, 3), (900, 3), (900, 28)], None),
    ],
    ids=["collapse", "lasting", "blips", "mild", "longer context", "recovered"],
)
def test_only_a_lasting_fall_at_like_context_counts(samples, fall):
    watch = DriftWatch()
    for sample in samples:
        watch.note(*sample)
    assert watch.fall == fall


async def test_a_fall_is_reported_and_mended_by_one_restart_when_idle(machine, start):
    runner = await start(timing={"idle_before_mending": 0.05})
    pid = runner.pid

    for speed in (30, 10, 3):
        runner.note_speed(900, speed)
    [problem] = runner.problems()
    assert "from 30.0 to 3.0 tokens/s" in problem["message"]
    await until(lambda: runner.ready and runner.pid != pid)

    runner.note_speed(900, 3)
    await runner.call(Op("compute", {"seconds": 0.1}))
    runner.note_speed(900, 29)
    status = runner.status()
    assert (status["restarts"], status["last_fault"]["kind"]) == (1, "slowdown")
    assert runner.problems() == []


async def test_memory_on_an_excluded_gpu_is_reported(machine, start, tmp_path):
    machine.set(devices=machines.TWO_CARDS)
    runner = await start(device="A770")
    fdinfo = tmp_path / f"root/proc/{runner.pid}/fdinfo"
    fdinfo.mkdir(parents=True)
    for client, gpu in enumerate((machines.ARC, machines.SECOND_ARC)):
        (fdinfo / str(client)).write_text(
            f"drm-pdev:\t{gpu}\ndrm-client-id:\t{client}\ndrm-resident-local0:\t900 MiB\n"
        )

    [problem] = runner.problems()

    assert problem["message"].endswith("it was not given: Intel Arc A750 Graphics.")
