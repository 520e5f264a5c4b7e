"""Our voice assistant and the peer's, side by side in one Home Assistant."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import override

from devkit.instance.assistant import add_assistant
from devkit.instance.client import Client
from devkit.sidecar import RunningSidecar

from ..peer import Peer
from ..sentences import Sentence, opposite
from .recordings import Recording
from .satellite import Run, play, type_in

# For thread pools to stop spinning, and for what a side does after its reply.
REST_SECONDS = 1
# The integration asks for the sidecar's status every 3 s.
NOTICE_SECONDS = 4
WARM_UP_SECONDS = 1800


@dataclass(frozen=True, kw_only=True)
class Timing:
    """One spoken command. Times are seconds from its last word, but for the agent's own."""

    heard: str
    by_model: bool
    passes: int
    transcript: float | None
    agent: float | None
    change: float | None
    audio: float | None


class Assistant:
    """An Assist pipeline."""

    name: str

    def __init__(self, client: Client, pipeline: str) -> None:
        self._client, self._pipeline = client, pipeline

    async def say(self, sentence: Sentence, recording: Recording | None, room: str) -> Timing:
        """Time a command from a room's satellite in a new conversation; unrecorded, it is typed."""
        client, light = self._client, {"entity_id": sentence.entity_id}
        await client.command("assist_pipeline/pipeline/set_preferred", pipeline_id=self._pipeline)
        await client.rest(f"/api/services/light/turn_{opposite(sentence.state)}", light)
        await asyncio.sleep(REST_SECONDS)
        passes = await self._passes()
        satellite = f"assist_satellite.{room}_satellite"
        run = await (
            play(client, satellite, recording)
            if recording
            else type_in(client, satellite, sentence.text)
        )
        passes = await self._passes() - passes
        state = await client.rest(f"/api/states/{sentence.entity_id}")
        changed = datetime.fromisoformat(state["last_changed"]).timestamp()

        def since(start: float | None, end: float | None) -> float | None:
            return end - start - self._untimed(start, end) if start and end else None

        return Timing(
            heard=run.data("stt-end").get("stt_output", {}).get("text", "").strip(),
            by_model=self._is_by_model(run, passes),
            passes=passes,
            transcript=since(run.last_word, run.at("stt-end")),
            agent=since(run.at("intent-start"), run.at("intent-end")),
            change=since(run.last_word, changed) if state["state"] == sentence.state else None,
            audio=since(run.last_word, run.first_audio),
        )

    async def _passes(self) -> int:
        raise NotImplementedError

    def _is_by_model(self, run: Run, passes: int) -> bool:
        return passes > 0

    def _untimed(self, start: float, end: float) -> float:
        return 0


class Ours(Assistant):
    """The assistant that our set-up creates, as it creates it."""

    name = "ours"
    sidecar: RunningSidecar

    @classmethod
    async def add(cls, client: Client, sidecar: RunningSidecar) -> "Ours":
        """Add the integration, and return its assistant once it is warm."""
        await add_assistant(client, sidecar)
        ours = cls(client, (await client.command("assist_pipeline/pipeline/get"))["id"])
        await ours.follow(sidecar)
        return ours

    async def follow(self, sidecar: RunningSidecar) -> None:
        """Wait until a sidecar that has just started is warm, and Home Assistant knows."""
        self.sidecar = sidecar
        async with asyncio.timeout(WARM_UP_SECONDS):
            while True:
                status = await asyncio.to_thread(sidecar.request, "GET", "/api/status")
                await asyncio.sleep(NOTICE_SECONDS)
                cache = status.get("cache")
                if "llm" not in status["models"] or (cache and cache["prefixes"] and cache["warm"]):
                    return

    @override
    async def _passes(self) -> int:
        models = (await asyncio.to_thread(self.sidecar.request, "GET", "/api/status"))["models"]
        return int(models["llm"]["metrics"]["passes"] or 0) if "llm" in models else 0

    @override
    def _is_by_model(self, run: Run, passes: int) -> bool:
        # The model may also work ahead for a sentence that it is not asked about in the end.
        return run.data("done")["source"] == "model" if "done" in run.events else passes > 0


class Theirs(Assistant):
    """faster-whisper, local intents, llama.cpp if there is one, and Piper."""

    name = "peer"
    relay: Peer | None = None

    @classmethod
    async def add(cls, client: Client, ports: Sequence[int], llama_url: str | None) -> "Theirs":
        """Add the peers' integrations, and make an assistant of them."""
        steps = [await client.run_flow("wyoming", {"host": "127.0.0.1", "port": p}) for p in ports]
        if llama_url:
            answers = ({"base_url": f"{llama_url}/v1"}, {"chat_model": "peer"})
            steps.append(await client.run_flow("llama_cpp", *answers))
        if failed := [step for step in steps if step["type"] != "create_entry"]:
            raise RuntimeError(f"A peer could not be added: {failed}")
        engines = {
            entity["entity_id"].partition(".")[0]: entity["entity_id"]
            for entity in await client.command("config/entity_registry/list")
            if entity["platform"] in ("wyoming", "llama_cpp")
        }
        pipeline = await client.command(
            "assist_pipeline/pipeline/create",
            name="Peer",
            language="en",
            conversation_engine=engines.get("conversation", "conversation.home_assistant"),
            conversation_language="en",
            prefer_local_intents=True,
            stt_engine=engines["stt"],
            stt_language="en",
            tts_engine=engines["tts"],
            tts_language="en_US",
            tts_voice=None,
            wake_word_entity=None,
            wake_word_id=None,
        )
        return cls(client, pipeline["id"])

    @override
    async def say(self, sentence: Sentence, recording: Recording | None, room: str) -> Timing:
        if self.relay:
            self.relay.sentence = sentence
        return await super().say(sentence, recording, room)

    @override
    async def _passes(self) -> int:
        """Count one pass for each token that llama.cpp writes; the first reads the prompt too."""
        return sum(round_.generated for round_ in self.relay.rounds) if self.relay else 0

    @override
    def _untimed(self, start: float, end: float) -> float:
        pauses = self.relay.pauses if self.relay else ()
        return sum(seconds for ended, seconds in pauses if start < ended <= end)
