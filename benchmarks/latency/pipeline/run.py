"""Starts all sides, and lets them take turns."""

import argparse
import asyncio
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, ExitStack
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from homeassistant.components.assist_pipeline import VadSensitivity

from devkit.home import load_inventory
from devkit.instance.client import connect
from devkit.instance.process import ROOT, running_home_assistant
from devkit.sidecar import RunningSidecar, free_port

from ..endurance import proportional, resident
from ..sentences import Sentence, commands, hints, questions
from .assistants import Assistant, Ours, Theirs
from .peers import Peers
from .recordings import Recording, record
from .table import FIRST, INSTALLED, OURS, PEER, Table, setting_for

PYTHONS = {"oldest": ROOT / ".venv/ha/bin/python", "newest": ROOT / ".venv/demo/bin/python"}
SATELLITES = {
    VadSensitivity.DEFAULT: "assist_satellite.kitchen_satellite",
    VadSensitivity.AGGRESSIVE: "assist_satellite.office_satellite",
}
_SENTENCES = {"plain": commands, "aggressive": commands, "free": hints, "talk": questions}
_FOR_THE_PEERS_MODEL = ("free", "talk")
_TRIAL = 4

type Script = Mapping[str, Sequence[tuple[Sentence, Recording]]]
type Launch = Callable[..., AbstractContextManager[RunningSidecar]]


def pipeline(launch: Launch, args: argparse.Namespace) -> None:
    """Measure on a release of Home Assistant."""
    home, script = load_inventory(), {}
    for kind in {"plain", "free", *args.commands}:
        # The last is for warming up.
        sentences = list(islice(cycle(_SENTENCES[kind](home)), max(args.rounds + 1, _TRIAL)))
        recordings = record(sentence.text for sentence in sentences)
        script[kind] = [(sentence, recordings[sentence.text]) for sentence in sentences]
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), launch, script, args))


async def _measure(folder: Path, launch: Launch, script: Script, args: argparse.Namespace) -> None:
    table, sidecar = Table(), ExitStack()
    port, env = free_port(), {"OVASSIST_TOKEN": secrets.token_hex(16)}

    def restart() -> RunningSidecar:
        sidecar.close()
        return sidecar.enter_context(launch(data_dir=folder / "sidecar", port=port, env=env))

    async with AsyncExitStack() as stack:
        stack.enter_context(sidecar)
        stack.callback(table.print)
        python = PYTHONS[args.release]
        running = running_home_assistant(folder / "config", python, entities=args.entities)
        instance = await asyncio.to_thread(stack.enter_context, running)
        client = await stack.enter_async_context(connect(instance))
        print(f"Home Assistant {(await client.rest('/api/config'))['version']}", flush=True)
        for setting, satellite in SATELLITES.items():
            await client.command("simulated_home/detection", entity_id=satellite, setting=setting)
        ours = await Ours.add(client, await asyncio.to_thread(restart))
        for take in islice(cycle(script[kind := args.commands[0]]), args.restarts):
            await ours.follow(await asyncio.to_thread(restart))
            table.add(kind, FIRST, await ours.say(*take, SATELLITES[setting_for(kind)]))

        peers = None if args.alone else Peers(client, folder, stack)
        if peers:
            await peers.start(args.peer)
            wait = VadSensitivity.to_seconds(VadSensitivity.DEFAULT)
            await peers.choose(script["plain"][:_TRIAL], SATELLITES[VadSensitivity.DEFAULT], wait)
        for kind in args.commands:
            rivals = await _rivals(peers, kind, script, has_model=bool(args.peer)) if peers else {}
            await _take_turns(table, kind, script[kind][: args.rounds], {OURS: ours, **rivals})
            print(f"The machine's load is {os.getloadavg()[0]:.1f}", flush=True)
        summed, shared = (measure(ours.sidecar) / 1e9 for measure in (resident, proportional))
        print(f"The sidecar holds {summed:.2f} GB as summed RSS, and {shared:.2f} GB as PSS")


async def _rivals(peers: Peers, kind: str, script: Script, *, has_model: bool) -> dict[str, Theirs]:
    """Return those who can answer a kind of sentence, once they have given a first, slow answer."""
    setting, needs_model = setting_for(kind), kind in _FOR_THE_PEERS_MODEL
    if needs_model and not has_model:
        return {}
    rivals = {PEER: await peers.best(VadSensitivity.to_seconds(setting), with_model=needs_model)}
    if kind == "plain":
        rivals[INSTALLED] = await peers.as_installed()
    for rival in rivals.values():
        if not rival.relay or rival.relay.is_cold:
            await rival.say(*script["free" if needs_model else kind][-1], SATELLITES[setting])
        if rival.relay and rival.relay.is_cold:
            await rival.relay.warm_up()
    return rivals


async def _take_turns(
    table: Table,
    kind: str,
    takes: Sequence[tuple[Sentence, Recording]],
    sides: Mapping[str, Assistant],
) -> None:
    for sentence, recording in takes:
        answer = ""
        for side, assistant in sides.items():
            # To a question, the peer's model gives the words that ours has given.
            asked = replace(sentence, answer=answer)
            timing = await assistant.say(asked, recording, SATELLITES[setting_for(kind)])
            table.add(kind, side, timing)
            answer = answer or timing.reply
