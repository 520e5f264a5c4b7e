"""Starts both sides, and lets them take turns."""

import argparse
import asyncio
import secrets
import shlex
from collections.abc import Iterator, Mapping
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from devkit.home import load_inventory
from devkit.instance.client import connect
from devkit.instance.process import ROOT, running_home_assistant
from devkit.sidecar import RunningSidecar, free_port, running_sidecar

from ..peer import Peer
from ..sentences import Sentence, commands, hints
from .assistants import Assistant, Ours, Theirs
from .recordings import Recording, record
from .table import FIRST, OTHER_ROOM, TYPED, WARM, Table
from .wyoming import running_speech_peers

PYTHONS = {"oldest": ROOT / ".venv/ha/bin/python", "newest": ROOT / ".venv/demo/bin/python"}

type Script = Mapping[str, Iterator[tuple[Sentence, Recording]]]


def pipeline(models: list[Path | str], args: argparse.Namespace) -> None:
    """Measure on each release of Home Assistant."""
    home, wanted = load_inventory(), 2 * args.rounds + 2 * (args.restarts + 1) + 1
    makers = {"plain": commands, "model": hints}
    sentences = {kind: list(islice(cycle(makers[kind](home)), wanted)) for kind in args.commands}
    recordings = record(sentence.text for some in sentences.values() for sentence in some)
    # All that the peer needs to hear right, and no more, since a longer prompt would slow it.
    names = ". ".join(e["name"] for e in home["entities"] if e["id"].startswith("light."))
    options = [f"--initial-prompt={names}.", *shlex.split(args.peer_whisper)]
    with running_speech_peers(options) as ports:
        for release in args.releases:
            script = {
                kind: iter([(sentence, recordings[sentence.text]) for sentence in some])
                for kind, some in sentences.items()
            }
            with TemporaryDirectory() as folder:
                asyncio.run(_measure(Path(folder), release, models, ports, script, args))


async def _measure(
    folder: Path,
    release: str,
    models: list[Path | str],
    ports: list[int],
    script: Script,
    args: argparse.Namespace,
) -> None:
    table, sidecar = Table(), ExitStack()
    port, env = free_port(), {"OVASSIST_TOKEN": secrets.token_hex(16)}

    def restart() -> RunningSidecar:
        sidecar.close()
        return sidecar.enter_context(
            running_sidecar(
                *models, data_dir=folder / "sidecar", port=port, env=env, options=args.options
            )
        )

    async def say(kind: str, occasion: str, *sides: Assistant) -> None:
        sentence, recording = next(script[kind])
        room = "office" if occasion == OTHER_ROOM else "kitchen"
        for side in sides:
            timing = await side.say(sentence, None if occasion == TYPED else recording, room)
            table.add(kind, occasion, side.name, timing)

    async with AsyncExitStack() as stack:
        stack.enter_context(sidecar)
        running = running_home_assistant(
            folder / "config", PYTHONS[release], entities=args.entities
        )
        client = await stack.enter_async_context(
            connect(await asyncio.to_thread(stack.enter_context, running))
        )
        print(f"\nHome Assistant {(await client.rest('/api/config'))['version']}", flush=True)
        ours = await Ours.add(client, await asyncio.to_thread(restart))
        relay = Peer(args.peer, is_cold=True) if args.peer and "model" in script else None
        url = await stack.enter_async_context(relay.listening()) if relay else None
        theirs = await Theirs.add(client, ports, url)
        theirs.relay = relay
        await _warm_up(theirs, script)

        for start in range(args.restarts + 1):
            if start:
                await ours.follow(await asyncio.to_thread(restart))
            for occasion in (FIRST, OTHER_ROOM):
                # The kinds take turns at being the very first.
                for kind in sorted(script, reverse=start % 2 == 0):
                    await say(kind, occasion, ours)
        for number in range(args.rounds):
            for kind in script:
                sides = [ours, theirs] if kind == "plain" or relay else [ours]
                await say(kind, WARM, *sides[:: -1 if number % 2 else 1])
                await say(kind, TYPED, ours)
    table.print()
    if relay:
        print("The peer's replies were held to the length of right ones, and replaced by them.")


async def _warm_up(theirs: Theirs, script: Script) -> None:
    """Let the peers give their first, slow answers, and llama.cpp read the home."""
    for spoken in script.values():
        await theirs.say(*next(spoken), "kitchen")
    if theirs.relay:
        await theirs.relay.warm_up()
