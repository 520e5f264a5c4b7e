"""Our voice assistant and the peers', side by side in one Home Assistant."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime
from typing import override

from devkit.instance.assistant import add_assistant
from devkit.instance.client import Client, Json
from devkit.sidecar import RunningSidecar

from ..peer import Peer
from ..sentences import Sentence, opposite
from .recordings import Recording
from .satellite import play

# For thread pools to stop spinning, and for what a side does after its reply.
REST_SECONDS = 0.3
# The integration asks for the sidecar's status every 3 s.
NOTICE_SECONDS = 4
WARM_UP_SECONDS = 1800


@dataclass(frozen=True, kw_only=True)
class Timing:
    """One spoken sentence. Times are seconds from its last word."""

    heard: str
    reply: str
    is_right: bool
    transcript: float | None
    change: float | None
    audio: float | None


class Assistant:
    """An Assist pipeline."""

    def __init__(self, client: Client, pipeline: str) -> None:
        self._client, self._pipeline = client, pipeline

    async def say(self, sentence: Sentence, recording: Recording, satellite: str) -> Timing:
        """Time a sentence from a satellite, in a new conversation."""
        client, light, changed = self._client, sentence.entity_id, None
        await client.command("assist_pipeline/pipeline/set_preferred", pipeline_id=self._pipeline)
        if light:
            turn = f"/api/services/light/turn_{opposite(sentence.state)}"
            await client.rest(turn, {"entity_id": light})
        await asyncio.sleep(REST_SECONDS)
        run = await play(client, satellite, recording)
        if light and (now := await client.rest(f"/api/states/{light}"))["state"] == sentence.state:
            changed = datetime.fromisoformat(now["last_changed"]).timestamp()

        def after_the_last_word(end: float | None) -> float | None:
            return end and end - run.last_word - self._untimed(run.last_word, end)

        response = run.data("intent-end").get("intent_output", {}).get("response", {})
        is_answered = run.first_audio and response.get("response_type") != "error"
        return Timing(
            heard=run.data("stt-end").get("stt_output", {}).get("text", "").strip(),
            reply=response.get("speech", {}).get("plain", {}).get("speech", ""),
            is_right=bool(is_answered and (changed or not light)),
            transcript=after_the_last_word(run.at("stt-end")),
            change=after_the_last_word(changed),
            audio=after_the_last_word(run.first_audio),
        )

    def _untimed(self, start: float, end: float) -> float:
        return 0


class Ours(Assistant):
    """The assistant that our set-up creates, as it creates it."""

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
                status = await self._status()
                await asyncio.sleep(NOTICE_SECONDS)
                cache = status.get("cache")
                if "llm" not in status["models"] or (cache and cache["prefixes"] and cache["warm"]):
                    return

    @override
    async def say(self, sentence: Sentence, recording: Recording, satellite: str) -> Timing:
        """Have each reply synthesised anew, and count an answer only if it is the model's."""
        await self._client.command("call_service", domain="tts", service="clear_cache")
        passes = await self._passes()
        timing = await super().say(sentence, recording, satellite)
        is_declined = not sentence.entity_id and await self._passes() == passes
        return replace(timing, is_right=False) if is_declined else timing

    async def _passes(self) -> int:
        model = (await self._status())["models"].get("llm")
        return int(model["metrics"]["passes"] or 0) if model else 0

    async def _status(self) -> Json:
        return dict(await asyncio.to_thread(self.sidecar.request, "GET", "/api/status"))


class Theirs(Assistant):
    """A recogniser on Wyoming, local intents, llama.cpp if there is one, and Piper."""

    relay: Peer | None = None

    @classmethod
    async def add(cls, client: Client, stt: str, agent: str, tts: str) -> "Theirs":
        """Make an assistant of these entities."""
        pipeline = await client.command(
            "assist_pipeline/pipeline/create",
            name="Peer",
            language="en",
            conversation_engine=agent,
            conversation_language="en",
            prefer_local_intents=True,
            stt_engine=stt,
            stt_language="en",
            tts_engine=tts,
            tts_language="en_US",
            tts_voice=None,
            wake_word_entity=None,
            wake_word_id=None,
        )
        return cls(client, pipeline["id"])

    @override
    async def say(self, sentence: Sentence, recording: Recording, satellite: str) -> Timing:
        if self.relay:
            self.relay.sentence = sentence
        return await super().say(sentence, recording, satellite)

    @override
    def _untimed(self, start: float, end: float) -> float:
        pauses = self.relay.pauses if self.relay else ()
        return sum(seconds for ended, seconds in pauses if start < ended <= end)


async def add_engine(client: Client, integration: str, platform: str, *answers: Json) -> str:
    """Add a peer's integration, and return its entity of a platform."""
    step = await client.run_flow(integration, *answers)
    if step["type"] != "create_entry":
        raise RuntimeError(f"A peer could not be added: {step}")
    return next(
        str(entity["entity_id"])
        for entity in await client.command("config/entity_registry/list")
        if entity["config_entry_id"] == step["result"]["entry_id"]
        and entity["entity_id"].startswith(f"{platform}.")
    )
