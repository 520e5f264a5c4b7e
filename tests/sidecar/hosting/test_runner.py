"""Calls, crashes, hangs and restarts, with real worker processes."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest

from ovassist.common.errors import BadRequest, DeviceFault, Unavailable
from ovassist.common.roles import Role
from ovassist.hosting.recovery import Recovery
from ovassist.hosting.timing import Timing
from ovassist.hosting.verdicts import Verdicts
from ovassist.workers.watchdog import HangLimits

from ..devices import machines
from ..specs import spec
from .inject.messages import Op
from .machine import LONG, MESSAGES, until

IMPATIENT = {"call_on_cpu": HangLimits(idle=0.4, working=60)}
SECRET = "the alarm code is 4711"


async def test_calls_run_in_order_and_carry_bytes_both_ways(start):
    runner = await start()
    audio, heard = os.urandom(3_000_000), []

    results = await asyncio.gather(
        runner.call(Op("stream", {"n": 0}, audio), heard.append),
        *(runner.call(Op(f"op{n}", {"n": n, "text": "ż\ud800"})) for n in (1, 2, 3)),
    )

    assert heard == [({"part": 1}, audio)]
    assert [result["echo"]["n"] for result in results] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("how", "kind"),
    [
        ("raise", "error"),
        ("bug", "bug"),
        ("SIGABRT", "crash"),
        ("SIGSEGV", "crash"),
        ("SIGKILL", "killed"),
        ("SIGSTOP", "hang"),
        ("hang", "hang"),
    ],
)
async def test_one_fault_is_retried_unseen_and_quotes_no_prompt(how, kind, machine, start, caplog):
    caplog.set_level(logging.DEBUG)
    machine.inject("call", f"cannot handle '{SECRET}'", how, times=1)
    runner = await start(timing=IMPATIENT)
    changes = []
    runner.subscribe(lambda: changes.append(runner.ready))

    assert await runner.call(Op("generate")) == {"echo": {}}

    status = runner.status()
    assert (status["restarts"], status["fallback"], changes) == (1, False, [False, True])
    assert status["last_fault"]["kind"] == kind
    assert len(machine.events("self_test")) == 1
    assert "4711" not in f"{status} {runner.problems()} {caplog.text}"


async def test_a_hang_that_spins_is_ended_too(machine, start):
    machine.inject("call", how="spin")
    runner = await start(timing={"call_on_cpu": HangLimits(idle=0.4, working=0.6)})

    with pytest.raises(DeviceFault, match="stopped making progress"):
        await runner.call(Op("generate"), retry=False)


async def test_slow_honest_work_is_no_hang(start):
    runner = await start(timing=IMPATIENT)

    await runner.call(Op("compute", {"seconds": 1.2}))

    assert runner.status()["restarts"] == 0


async def test_a_call_that_had_sent_output_gets_an_error_and_is_not_run_again(machine, start):
    machine.inject("after_output", how="SIGABRT")
    runner = await start()

    with pytest.raises(DeviceFault, match="crashed"):
        await runner.call(Op("stream"), on_event=lambda *_: None)

    assert await runner.call(Op("generate")) == {"echo": {}}
    assert [call["op"] for call in machine.events("call")] == ["stream", "generate"]


async def test_a_bad_request_is_no_device_fault(start):
    runner = await start()
    pid = runner.pid

    with pytest.raises(BadRequest, match="is empty") as refusal:
        await runner.call(Op("refuse"))

    assert (refusal.value.param, runner.pid, runner.ready) == ("text", pid, True)


async def test_a_caller_who_hangs_up_or_fails_stops_the_job_and_keeps_the_worker(start):
    runner = await start()
    pid, began = runner.pid, asyncio.Event()
    call = asyncio.create_task(runner.call(Op("until_cancelled"), lambda *_: began.set()))
    await began.wait()
    call.cancel()
    with pytest.raises(ZeroDivisionError):
        await runner.call(Op("until_cancelled"), on_event=lambda *_: 1 / 0)

    assert await runner.call(Op("generate", {"n": 2})) == {"echo": {"n": 2}}
    assert runner.pid == pid


async def test_a_worker_that_dies_while_idle_is_replaced_without_a_request(start):
    runner = await start()
    pid = runner.pid

    os.kill(pid, signal.SIGKILL)

    await until(lambda: runner.ready and runner.pid != pid)
    assert runner.status()["last_fault"]["kind"] == "killed"


async def test_scattered_crashes_leave_the_settings_alone_and_leak_nothing(machine, start):
    runner = await start(timing={"first_delay": 1000})
    descriptors, tasks = psutil.Process().num_fds(), len(asyncio.all_tasks())

    for _ in range(5):
        os.kill(runner.pid, signal.SIGABRT)
        for _ in range(3):
            await runner.call(Op("generate"))

    assert machine.plans == [machine.plans[0]] * 6
    assert psutil.Process().num_fds() <= descriptors
    assert len(asyncio.all_tasks()) <= tasks


async def test_an_unknown_crash_on_every_second_prompt_ends_on_settings_that_work(
    machine, start, tmp_path
):
    machine.set(devices=machines.LAPTOP)
    machine.inject("second_prompt", how="SIGSEGV", attention="paged")
    runner = await start()

    for _ in range(6):
        await runner.call(Op("generate", LONG))

    assert (runner.plan.attention, runner.status()["device"]) == ("sdpa", machines.ARC)
    await until(lambda: "sdpa" in (tmp_path / "state/verdicts-llm.json").read_text())


async def test_a_request_that_fails_everywhere_moves_no_model_for_good(machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("long_prefill", "Something unheard of")
    runner = await start()

    with pytest.raises(DeviceFault):
        await runner.call(Op("generate", LONG))
    await runner.call(Op("generate"))

    status = (await start()).status()
    assert (status["device"], status["fallback"]) == (machines.ARC, False)


async def test_neither_our_own_bug_nor_a_kill_while_idle_moves_a_model(machine, start):
    machine.set(devices=machines.LAPTOP)
    machine.inject("long_prefill", how="bug")
    runner = await start()

    with pytest.raises(DeviceFault, match="error of its own"):
        await runner.call(Op("generate", LONG))
    for _ in range(2):
        await runner.wait_ready()
        os.kill(pid := runner.pid, signal.SIGKILL)
        await until(lambda pid=pid: runner.ready and runner.pid != pid)

    assert machine.plans == [machine.plans[0]] * 7


def test_restarts_back_off_up_to_a_limit():
    delays = [Timing().delay(strikes) for strikes in (1, 2, 3, 4, 5, 20, 5000)]
    assert delays == [0, 0, 1, 2, 4, 300, 300]


async def test_a_crash_loop_pauses_and_callers_are_refused_in_time(machine, start):
    runner = await start(Role.TTS, timing={"first_delay": 1000, "wait_for_recovery": 30})
    machine.inject("call", how="SIGSEGV")

    with pytest.raises(Unavailable, match="crashed"):
        await runner.call(Op("speak"))

    assert len(machine.plans) == 3
    assert runner.status()["state"] == "failed"


async def test_a_model_that_failed_everywhere_comes_back_by_itself(machine, start):
    machine.inject("load", MESSAGES["no_gpu_access"])
    with pytest.raises(Unavailable, match="cannot be opened"):
        await start()
    with pytest.raises(Unavailable, match="cannot run"):
        await start.last.call(Op("generate"))

    machine.set(faults=[])

    await until(lambda: start.last.ready)
    assert start.last.problems() == []


@pytest.mark.parametrize("step", ["after", "climb_down", "drop_other_caches"])
async def test_an_error_in_the_recovery_itself_is_reported_and_tried_again(
    step, start, monkeypatch
):
    runner = await start(timing={"wait_for_recovery": 10})
    with monkeypatch.context() as broken:
        broken.setattr(Recovery, step, lambda *_: 1 / 0)
        os.kill(runner.pid, signal.SIGKILL)
        async with asyncio.timeout(20):
            await until(lambda: runner.failed)

        (problem,) = runner.problems()
        assert "error of its own. (ZeroDivisionError" in problem["message"]
        with pytest.raises(Unavailable, match="cannot run"):
            await runner.call(Op("generate"))

    await until(lambda: runner.ready)
    assert await runner.call(Op("generate")) == {"echo": {}}
    assert runner.problems() == []


async def test_a_restart_lets_the_running_call_finish_and_holds_the_next(machine, start):
    runner = await start()
    pid, began = runner.pid, asyncio.Event()
    running = asyncio.create_task(runner.call(Op("until_told"), lambda *_: began.set()))
    await began.wait()
    restart = asyncio.create_task(runner.restart())
    await until(lambda: not runner.ready)
    waiting = asyncio.create_task(runner.call(Op("generate")))
    (machine.folder / "go").touch()

    await asyncio.gather(running, restart, waiting)

    assert [call["pid"] for call in machine.events("call")] == [pid, runner.pid]


async def test_a_load_that_hangs_can_be_replaced_or_unloaded(machine, start):
    runner = await start()
    machine.inject("load", how="hang", path="stuck")
    stuck, good = (spec(path) for path in ("stuck", "good"))

    for end in (lambda: runner.load(good), runner.unload):
        loads = len(machine.plans)
        loading = asyncio.create_task(runner.load(stuck))
        await until(lambda loads=loads: len(machine.plans) > loads)
        await end()
        with pytest.raises(Unavailable):
            await loading

    with pytest.raises(Unavailable, match="No language model is loaded"):
        await runner.call(Op("generate"))


async def test_queued_callers_wait_for_a_stuck_recovery_once_and_not_each_in_turn(machine, start):
    runner = await start(timing={"wait_for_recovery": 1})
    machine.inject("call", how="SIGKILL")
    machine.inject("load", how="hang")

    first, *queued = (asyncio.create_task(runner.call(Op("generate"))) for _ in range(4))
    await asyncio.wait([first])
    for _ in range(100):
        await asyncio.sleep(0)

    assert all(call.done() for call in queued)
    assert {type(call.exception()) for call in (first, *queued)} == {Unavailable}


async def test_a_change_while_a_verdict_is_stored_leaves_no_worker(machine, start, monkeypatch):
    storing, stored = threading.Event(), threading.Event()
    monkeypatch.setattr(Verdicts, "remember", lambda *_: (storing.set(), stored.wait(120)))
    loading = asyncio.create_task(start())
    await until(storing.is_set)

    await start.last.unload()
    stored.set()

    with pytest.raises(Unavailable):
        await loading
    assert not psutil.pid_exists(machine.events("load")[0]["pid"])


async def test_a_worker_does_not_get_the_token(machine, start, monkeypatch):
    monkeypatch.setenv("OVASSIST_TOKEN", "secret")
    await start()

    assert "OVASSIST_TOKEN" not in machine.events("load")[0]["env"]


async def test_not_even_a_frozen_worker_outlives_a_killed_sidecar(machine):
    program = """
import asyncio, os, signal
from ovassist.workers.process import Worker
from ovassist.hosting.timing import Timing
from ovassist.workers.messages.loading import Probe
async def main():
    worker = await Worker.start({})
    await worker.request(Probe(), Timing().load)
    os.kill(worker.pid, signal.SIGSTOP)
    print(worker.pid, flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
asyncio.run(main())
"""
    pid = int(subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE).stdout)

    def is_gone():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await until(is_gone)
