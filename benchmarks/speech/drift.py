"""Short synthetic commands in nine languages, on which Parakeet may take the wrong one."""

import asyncio
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from aiohttp import ClientSession

from custom_components.openvino_assist.client.connection import SidecarClient
from custom_components.openvino_assist.utterance.vocabulary import async_recognition_prompt
from devkit.core import running_core
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from . import ours
from .peers import PARAKEET, WHISPER
from .scoring import word_errors

COMMANDS = yaml.safe_load(Path(__file__).with_name("short_commands.yaml").read_bytes())
# Parakeet that is told no language is Parakeet as it comes.
_EARS = {PARAKEET: ("told", "not told"), WHISPER: ("told",)}


async def drift() -> None:
    """Print what each recogniser mishears, and how many commands it hears word for word."""
    if not shutil.which("espeak-ng"):
        raise SystemExit("The commands are spoken by espeak-ng. On Debian: apt install espeak-ng")
    async with running_core() as hass:
        prompts = {code: await async_recognition_prompt(hass, code) for code in COMMANDS}
    for model, ways in _EARS.items():
        with running_sidecar(stt=model_path(model), parser="none") as sidecar:
            async with ClientSession() as session:
                client = SidecarClient(session, sidecar.url, sidecar.token)
                for way in ways:
                    print(f"\n{model}, {way} the language", flush=True)
                    await _listen(client, prompts, is_told=way == "told")


async def _listen(client: SidecarClient, prompts: dict[str, str], *, is_told: bool) -> None:
    right, total = Counter[str](), Counter[str]()
    with TemporaryDirectory() as folder:
        file = Path(folder, "command.wav")
        for language, commands in COMMANDS.items():
            for command in commands:
                speak = ["espeak-ng", "-v", language, "-s", "145", "-w", str(file), command]
                await asyncio.to_thread(subprocess.run, speak, check=True)
                told = language if is_told else "auto"
                heard, _ = await ours.recognize(client, file, told, prompts[language])
                if is_wrong := bool(word_errors(command, heard, language)):
                    print(f"  {language}: {command!r} heard as {heard!r}")
                kind = "several words" if " " in command else "one word"
                right[kind] += not is_wrong
                total[kind] += 1
    print(", ".join(f"{kind}: {right[kind]} of {count}" for kind, count in total.items()))
