"""Starts a sidecar and Home Assistant with a simulated home, and speaks a few commands."""

import argparse
import asyncio
import re
import shutil
import signal
import sys
from contextlib import suppress

from homeassistant.const import __version__

from devkit.instance.assistant import add_assistant
from devkit.instance.client import Json, connect
from devkit.instance.process import ROOT, USERNAME, Instance, running_home_assistant
from devkit.models import MODEL_CACHE
from devkit.sidecar import RunningSidecar, running_sidecar

from .commands import play

FOLDER = ROOT / ".demo"


def main() -> int:
    """Run the demo, and return its exit status."""
    parser = argparse.ArgumentParser("scripts/demo", description=__doc__)
    parser.add_argument("--once", action="store_true", help="exit after the commands")
    for kind in ("llm", "stt", "tts"):
        parser.add_argument(f"--{kind}", default="auto", help="as for `ovassist serve`")
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    # Every run starts a new home; only the models are kept.
    shutil.rmtree(FOLDER, ignore_errors=True)
    data = FOLDER / "sidecar"
    data.mkdir(parents=True)
    (MODEL_CACHE / "models").mkdir(parents=True, exist_ok=True)
    (data / "models").symlink_to(MODEL_CACHE / "models")

    print(f"Starting the sidecar and Home Assistant {__version__}")
    with (
        running_sidecar(args.llm, args.stt, args.tts, data_dir=data, ready=False) as sidecar,
        running_home_assistant(FOLDER / "config") as instance,
    ):
        passed = asyncio.run(_set_up_and_speak(instance, sidecar))
        print("\nEvery command worked." if passed else "\nA command failed.")
        if not args.once:
            print(f"\nOpen {instance.url} and log in as {USERNAME}, password {instance.password}.")
            print("Press A there for Assist, or choose Voice health. Ctrl+C here ends the demo.")
            with suppress(KeyboardInterrupt):
                signal.pause()
    return 0 if passed else 1


async def _set_up_and_speak(instance: Instance, sidecar: RunningSidecar) -> bool:
    told: set[str] = set()

    def show(step: Json) -> None:
        for line in _lines(step):
            # A download gets a line for every tenth.
            if (gist := re.sub(r"\d%", "", line)) not in told:
                told.add(gist)
                print(line)

    async with connect(instance) as client:
        print("Adding the integration. The first run downloads and converts the models.")
        await add_assistant(client, sidecar, show)
        models = sidecar.request("GET", "/api/status")["models"].values()
        print("Ready:", ", ".join(f"{model['name']} on {model['device']}" for model in models))
        return await play(client, FOLDER)


def _lines(step: Json) -> list[str]:
    match step.get("step_id"):
        case "hardware":
            return [f"  {step['description_placeholders']['devices'].replace('- ', 'found ')}"]
        case "prepare":
            return [f"  {line}" for line in step["description_placeholders"].values()]
        case "warm_up":
            return ["  warming up"]
    return []


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except RuntimeError as error:
        sys.exit(f"error: {error}")
