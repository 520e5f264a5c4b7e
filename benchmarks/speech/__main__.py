"""scripts/bench speech [FOLDER]: the sidecar and its peers take turns on the same input."""

import argparse
import asyncio
import logging
import tempfile
from collections.abc import Awaitable, Sequence
from pathlib import Path
from statistics import median

import psutil
from aiohttp import ClientSession

from custom_components.openvino_assist.client.connection import SidecarClient
from devkit.models import model_path
from devkit.sidecar import RunningSidecar, running_sidecar

from . import ours
from .drift import drift
from .home import prompt_for
from .peers import PARAKEET, VOICE, WHISPER, Peers, running_parakeet_peer, running_peers
from .recognition import NOISE_DECIBELS, Contest, compare, copies, rested
from .sentences import COMMANDS, LONG_REPLIES, SHORT_REPLIES

PARTS = ("recognition", "noise", "synthesis", "sharing", "languages")


async def synthesis(client: SidecarClient, peers: Peers) -> None:
    """Print the time to first audio, and how far the rest stays ahead of playback."""
    await peers.first_audio("One moment, please.")
    await ours.speak(client, "One moment, please.")
    print(f"\n{'First audio, median ms':24}piper-tts   ours  ratio  least ms ahead of playback")
    for name, sentences in (("short sentence", SHORT_REPLIES), ("long sentence", LONG_REPLIES)):
        takes = [
            (await rested(peers.first_audio(text)), await rested(ours.speak(client, text)))
            for text in sentences
        ]
        theirs = median(seconds for seconds, _ in takes)
        first = median(spoken.first_audio for _, spoken in takes)
        margin = min(spoken.margin for _, spoken in takes)
        print(f"{name:24}{1000 * theirs:9.0f}{1000 * first:7.0f}{first / theirs:7.2f}", end="")
        print(f"{1000 * margin:28.0f}")


async def sharing(client: SidecarClient, files: list[Path], language: str, prompt: str) -> None:
    """Print how speech and a language model fare when both want every core."""
    tokens = 0

    async def write() -> None:
        nonlocal tokens
        messages = [{"role": "user", "content": "Tell me a very long story."}]
        while True:
            body = {"messages": messages, "stream": True}
            async with client.stream("POST", "/v1/chat/completions", json=body) as response:
                async for line in response.content:
                    tokens += b'"content"' in line

    async def tokens_per_second[T](work: Awaitable[T]) -> tuple[T, float]:
        clock = asyncio.get_running_loop().time
        before, began = tokens, clock()
        return await work, (tokens - before) / (clock() - began)

    async def converse() -> list[tuple[float, ours.Spoken]]:
        return [
            (
                (await ours.recognize(client, file, language, prompt))[1],
                await ours.speak(client, f"Well, {text}"),
            )
            for file, text in zip(files, LONG_REPLIES, strict=False)
        ]

    writing = asyncio.create_task(write())
    await asyncio.sleep(2)
    _, alone = await tokens_per_second(asyncio.sleep(3))
    turns, shared = await tokens_per_second(converse())
    writing.cancel()
    print(
        f"\nWhile a language model writes: {1000 * median(t[0] for t in turns):.0f} ms for a file, "
        f"first audio of a long sentence in {1000 * median(t[1].first_audio for t in turns):.0f} ms"
        f" and at least {1000 * min(t[1].margin for t in turns):.0f} ms ahead. "
        f"The model keeps {shared / alone:.0%} of its speed."
    )


async def recognition(
    contest: Contest, base: Peers, files: list[Path], scratch: Path, parts: Sequence[str]
) -> None:
    """Print how all hear the recordings as they are, and in noise."""
    async with running_peers("whisper-small") as small, running_parakeet_peer() as parakeet:
        ears = contest.ears(base, small, parakeet)
        clean = copies(files, scratch / "clean", noisy=False)
        # First answers are slow.
        for ear in ears.values():
            await ear(clean[-1])
        if "recognition" in parts:
            await compare("As recorded", ears, clean, contest.language)
        if "noise" in parts:
            noisy = copies(files, scratch / "noisy", noisy=True)
            await compare(f"In noise at {NOISE_DECIBELS} dB", ears, noisy, contest.language)
            await contest.without_speech(scratch)
        for name, ear in contest.live_ears().items() if "recognition" in parts else ():
            await compare("After a stream's end", {name: ear}, clean, contest.language)


def memory(name: str, sidecar: RunningSidecar) -> None:
    """Print what the only worker of a sidecar holds."""
    workers = psutil.Process(sidecar.process.pid).children()
    print(f"The worker of {name} holds {sum(w.memory_info().rss for w in workers) / 1e6:.0f} MB.")


async def run(sidecar: RunningSidecar, files: list[Path], args: argparse.Namespace) -> None:
    """Run the chosen parts."""
    transcripts = [file.stem for file in files] or COMMANDS
    prompt = await prompt_for(transcripts, args.folder, args.language)
    async with ClientSession() as session, running_peers() as peers:
        client = SidecarClient(session, sidecar.url, sidecar.token)
        with tempfile.TemporaryDirectory() as scratch:
            if not files:
                print("With no FOLDER the commands are synthetic, which understates word errors.")
                files = [Path(scratch, f"{command}.wav") for command in COMMANDS]
                for file in files:
                    await ours.record(client, file.stem, file)
            if {"recognition", "noise"} & set(args.parts):
                with running_sidecar(stt=model_path(PARAKEET)) as second:
                    parakeet = SidecarClient(session, second.url, second.token)
                    sidecars = {"Parakeet": parakeet, "Whisper base": client}
                    contest = Contest(sidecars, args.language, prompt)
                    await recognition(contest, peers, files, Path(scratch), args.parts)
                    memory("Parakeet", second)
            if "synthesis" in args.parts:
                await synthesis(client, peers)
            if "sharing" in args.parts:
                await sharing(client, files, args.language, prompt)


def main() -> None:
    """Start a sidecar, and measure it."""
    parser = argparse.ArgumentParser(prog="scripts/bench speech", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="WAV files named by their transcript")
    parser.add_argument("--language", default="en", help="the language of the recordings")
    parser.add_argument("--only", dest="parts", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    files = sorted(args.folder.glob("[!.]*.wav", case_sensitive=False)) if args.folder else []
    if args.folder and not files:
        parser.error(f"{args.folder} holds no WAV file")
    logging.basicConfig(level=logging.ERROR)
    if "languages" in args.parts:
        asyncio.run(drift())
    if set(args.parts) == {"languages"}:
        return
    llm = model_path("smollm2-135m") if "sharing" in args.parts else "none"
    with running_sidecar(llm, model_path(WHISPER), model_path(VOICE)) as sidecar:
        asyncio.run(run(sidecar, files, args))


main()
