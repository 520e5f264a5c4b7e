"""scripts/bench speech [FOLDER]: the sidecar and its peers take turns on the same input."""

import argparse
import asyncio
import logging
import tempfile
import wave
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from aiohttp import ClientSession

from custom_components.openvino_assist.client import SidecarClient
from devkit.models import model_path
from devkit.sidecar import running_sidecar

from . import noise, ours
from .home import prompt_for
from .peers import VOICE, WHISPER, Peers, running_peers
from .scoring import word_errors, words
from .sentences import COMMANDS, LONG_REPLIES, SHORT_REPLIES

PARTS = ("recognition", "noise", "synthesis", "sharing")
# Thread pools spin for a moment after their work, which would slow whoever is next.
_REST_SECONDS = 0.2
_PEER = "faster-whisper"


async def rested[T](work: Awaitable[T]) -> T:
    """Let the cores fall idle, and then do the work."""
    await asyncio.sleep(_REST_SECONDS)
    return await work


async def recognition(
    client: SidecarClient, peers: Peers, files: list[Path], language: str, prompt: str
) -> None:
    """Print the time and the word errors of each way to hear the files."""
    await peers.recognize(files[-1], language)
    await ours.recognize(client, files[-1], language, prompt)
    seconds: dict[str, list[float]] = defaultdict(list)
    errors: dict[str, int] = defaultdict(int)
    for file in files:
        chunks = ours.as_pipeline_sends(file)
        for name, work in {
            _PEER: peers.recognize(file, language),
            "ours, whole file": ours.recognize(client, file, language, prompt),
            f"{_PEER}, our hints": peers.recognize(file, language, initial_prompt=prompt),
            f"{_PEER}, greedy": peers.recognize(file, language, beam_size=1),
            "ours, real time": ours.recognize_live(client, chunks, language, prompt),
        }.items():
            text, took = await rested(work)
            seconds[name].append(took)
            if wrong := word_errors(file.stem, text):
                print(f"  {name}: {file.stem!r} heard as {text!r}")
            errors[name] += wrong
    total = sum(len(words(file.stem)) for file in files)
    print(f"\nRecognition of {len(files)} files, {total} words; ratios are to {_PEER}")
    print(f"{'':28}median ms  ratio  worst ms  word errors  ratio")
    for name, times in seconds.items():
        share = f"{errors[name] / errors[_PEER]:.2f}" if errors[_PEER] else "-"
        print(
            f"{name:28}{1000 * median(times):9.0f}{median(times) / median(seconds[_PEER]):7.2f}"
            f"{1000 * max(times):10.0f}{errors[name]:13}{share:>7}"
        )


async def without_speech(client: SidecarClient, folder: Path, language: str, prompt: str) -> None:
    """Print how many sounds became text, as a file or as a stream."""
    clips, wrong = noise.clips(), 0
    for name, pcm in clips.items():
        with wave.open(str(file := folder / "noise.wav"), "wb") as output:
            output.setparams((1, 2, noise.RATE, 0, "NONE", ""))
            output.writeframes(pcm)
        whole, _ = await ours.recognize(client, file, language, prompt)
        streamed, _ = await ours.recognize_live(client, [pcm], language, prompt)
        if text := whole or streamed:
            print(f"  {name} heard as {text!r}")
            wrong += 1
    print(f"\nClips without speech that gave text: {wrong} of {len(clips)}")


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


async def run(url: str, token: str, files: list[Path], args: argparse.Namespace) -> None:
    """Run the chosen parts."""
    transcripts = [file.stem for file in files] or COMMANDS
    prompt = await prompt_for(transcripts, args.folder, args.language)
    async with ClientSession() as session, running_peers() as peers:
        client = SidecarClient(session, url, token)
        with tempfile.TemporaryDirectory() as scratch:
            if not files:
                print("With no FOLDER the commands are synthetic, which understates word errors.")
                files = [Path(scratch, f"{command}.wav") for command in COMMANDS]
                for file in files:
                    await ours.record(client, file.stem, file)
            if "recognition" in args.parts:
                await recognition(client, peers, files, args.language, prompt)
            if "noise" in args.parts:
                await without_speech(client, Path(scratch), args.language, prompt)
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
    llm = model_path("smollm2-135m") if "sharing" in args.parts else "none"
    with running_sidecar(llm, model_path(WHISPER), model_path(VOICE)) as sidecar:
        asyncio.run(run(sidecar.url, sidecar.token, files, args))


main()
