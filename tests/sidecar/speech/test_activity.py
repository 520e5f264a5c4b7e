"""The gate against silence: on which processors it runs, and on which threads."""

import asyncio
import shutil
import subprocess
import sys
import threading

import pytest

from ovassist.speech.activity import Activity
from ovassist.speech.precedence import stepwise
from ovassist.speech.silero import Detector

from .audio import silence

GATE = """
import asyncio, sys, threading, psutil
from ovassist.speech.activity import Activity

def native_threads():
    return psutil.Process().num_threads() - threading.active_count()

async def main():
    activity, threads = Activity(), native_threads()
    await activity.follow(sys.stdin.buffer.read())
    print(activity.has_speech, native_threads() - threads)

asyncio.run(main())
"""


def gate(audio, *emulator):
    """Return whether a new process finds speech, and how many native threads that leaves behind."""
    return subprocess.check_output([*emulator, sys.executable, "-c", GATE], input=audio).split()


@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-user")
def test_speech_is_found_on_a_processor_without_avx(command, monkeypatch):
    monkeypatch.delenv("OPENBLAS_CORETYPE", raising=False)  # It names the real processor.
    assert gate(command, "qemu-x86_64", "-cpu", "Denverton")[0] == b"True"


def test_no_pool_of_threads_is_left_to_spin(command):
    assert gate(command) == [b"True", b"0"]


async def test_even_one_frame_is_rated_off_the_event_loop(monkeypatch):
    threads, rate = [], Detector.__call__

    def noting(self, frames):
        threads.append(threading.current_thread())
        return rate(self, frames)

    monkeypatch.setattr(Detector, "__call__", noting)
    await Activity().follow(silence(0.04))
    assert len(threads) == 1
    assert threads != [threading.current_thread()]


async def test_a_stream_is_rated_like_the_whole_recording(command):
    audio, whole, streamed = (command + silence(9)) * 3, Activity(), Activity()
    await whole.follow(audio)
    for end in range(0, len(audio) + 7001, 7001):
        await streamed.follow(audio[:end])
    assert whole.spans() == streamed.spans() != []


async def test_long_work_stops_at_the_step_in_which_it_is_cancelled():
    loop, begun, release = asyncio.get_running_loop(), asyncio.Event(), threading.Event()
    done = []

    def steps():
        for number in range(100):
            if number == 5:
                loop.call_soon_threadsafe(begun.set)
                release.wait()
            yield done.append(number)

    work = asyncio.create_task(stepwise(steps()))
    await begun.wait()
    assert await stepwise(iter("a")) == ["a"]
    work.cancel()
    release.set()
    assert await stepwise(iter("queued behind it")) == list("queued behind it")
    assert done == [0, 1, 2, 3, 4, 5]
