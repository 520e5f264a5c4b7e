"""From the end of speech to the first audio of the reply, by stage."""

import asyncio
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from homeassistant.components.assist_pipeline.vad import VoiceCommandSegmenter

from benchmarks.speech import ours
from benchmarks.speech.peers import running_peers
from custom_components.openvino_assist.utterance.vocabulary import async_recognition_prompt

from .rig import REST_SECONDS, Rig

COMMANDS = 7
STAGES = ("Home Assistant's wait for silence", "Recognition", "Agent", "First audio")


async def voice(rig: Rig, peer_turn: float | None) -> None:
    """Print our stages beside the peers'; `peer_turn` is llama.cpp's warm command, if known."""
    silence, client = VoiceCommandSegmenter().silence_seconds, rig.client
    our_rows, their_rows, right = [], [], 0
    async with rig.agent() as agent, running_peers() as peers:
        hints = await async_recognition_prompt(agent.hass, "en")
        with TemporaryDirectory() as folder:
            file = Path(folder, "command.wav")
            for sentence in islice(rig.commands, COMMANDS + 1):
                await ours.record(client, sentence.text, file)
                chunks = ours.as_pipeline_sends(file)
                text, hearing = await ours.recognize_live(client, chunks, "en", hints)
                turn = await agent.say(replace(sentence, text=text))
                speaking = (await ours.speak(client, turn.reply)).first_audio
                our_rows.append((silence, hearing, turn.seconds, speaking))
                right += turn.is_right

                await asyncio.sleep(REST_SECONDS)
                _, hearing = await peers.recognize(file)
                await asyncio.sleep(REST_SECONDS)
                speaking = await peers.first_audio(turn.reply)
                their_rows.append((silence, hearing, peer_turn or 0.0, speaking))

    # The peers' first answers are slow.
    mine, theirs = ([*map(median, zip(*rows[1:], strict=True))] for rows in (our_rows, their_rows))
    print(f"{'Median seconds':34}   ours  peers")
    for stage, our, their in zip(STAGES, mine, theirs, strict=True):
        print(f"{stage:34}{our:7.2f}" + (f"{their:7.2f}" if their else ""))
    print(f"{'Sum':34}{sum(mine):7.2f}" + (f"{sum(theirs):7.2f}" if peer_turn else ""))
    print(f"Right: {right} of {len(our_rows)}")
