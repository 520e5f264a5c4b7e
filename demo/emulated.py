"""Speaks one command to a sidecar that an emulator runs, for `scripts/without-avx2`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from devkit.instance.assistant import add_assistant
from devkit.instance.client import connect
from devkit.instance.process import Instance, running_home_assistant
from devkit.instance.voice import speak
from devkit.models import model_path
from devkit.sidecar import RunningSidecar, running_sidecar

from .commands import OFFICE

LONGEST_STEP = 3600


def main(program: Path) -> bool:
    """Return whether the command was carried out and answered aloud."""
    stt, tts = model_path("whisper-tiny"), model_path("en_US-ljspeech-medium")
    print("Starting the sidecar under emulation")
    with (
        running_sidecar(stt=stt, tts=tts, program=program, ready=False) as sidecar,
        tempfile.TemporaryDirectory() as folder,
    ):
        sidecar.wait(timeout=LONGEST_STEP)
        for model in sidecar.request("GET", "/api/status")["models"].values():
            print(f"Ready: {model['name']} on {model['device_name']}")
        with running_home_assistant(Path(folder, "config")) as instance:
            return asyncio.run(_set_up_and_speak(instance, sidecar))


async def _set_up_and_speak(instance: Instance, sidecar: RunningSidecar) -> bool:
    async with connect(instance) as client:
        await add_assistant(client, sidecar)
        turn = await speak(client, "Turn on the desk lamp.", OFFICE, None, limit=LONGEST_STEP)
        lamp = (await client.states())["light.desk_lamp"]["state"]
    print(f"  heard    {turn.transcript}")
    print(f"  lamp     {lamp}")
    print(f"  replied  {turn.reply} ({len(turn.audio)} bytes of audio)")
    return lamp == "on" and bool(turn.audio)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
