"""Sets up the best that a user can have without us, and Home Assistant as it is installed."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack
from pathlib import Path
from statistics import median

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT

from benchmarks.speech.peers import WHISPER
from devkit.home import load_inventory
from devkit.instance.client import Client

from ..peer import Peer
from ..sentences import Sentence
from . import wyoming
from .assistants import Theirs, add_engine
from .recordings import Recording


class Peers:
    """Starts each peer's servers when it is first asked for. All share Piper and llama.cpp."""

    def __init__(self, client: Client, folder: Path, stack: AsyncExitStack) -> None:
        self._client, self._folder, self._stack = client, folder, stack
        self._voice, self._agent = "", HOME_ASSISTANT_AGENT
        self._ears: dict[tuple[str, float | None], str] = {}
        self._relay: Peer | None = None
        self._recogniser = ""

    async def start(self, llama_url: str | None) -> None:
        """Add Piper, and llama.cpp if there is one."""
        self._voice = await self._add("tts", lambda: wyoming.piper(self._folder))
        if llama_url:
            self._relay = Peer(llama_url, is_cold=True)
            url = await self._stack.enter_async_context(self._relay.listening())
            answers = ({"base_url": f"{url}/v1"}, {"chat_model": "peer"})
            self._agent = await add_engine(self._client, "llama_cpp", "conversation", *answers)

    async def choose(
        self, trial: Sequence[tuple[Sentence, Recording]], satellite: str, wait: float
    ) -> None:
        """Find the quicker recogniser. The first command of the trial only warms it up."""
        seconds = {}
        for model in wyoming.RECOGNISERS:
            theirs = await self._assistant(model, wait, HOME_ASSISTANT_AGENT)
            timings = [await theirs.say(*take, satellite) for take in trial]
            seconds[model] = median(timing.transcript or float("inf") for timing in timings[1:])
            print(f"The peer's transcript takes {seconds[model]:.2f} s with {model}", flush=True)
        self._recogniser = min(seconds, key=seconds.__getitem__)

    async def best(self, wait: float, *, with_model: bool) -> Theirs:
        """Return the assistant with the quicker recogniser, which ends utterances itself."""
        agent = self._agent if with_model else HOME_ASSISTANT_AGENT
        theirs = await self._assistant(self._recogniser, wait, agent)
        theirs.relay = self._relay if with_model else None
        return theirs

    async def as_installed(self) -> Theirs:
        """Return Whisper, Home Assistant's own end of speech and agent, and Piper."""
        return await self._assistant(WHISPER, None, HOME_ASSISTANT_AGENT)

    async def _assistant(self, model: str, wait: float | None, agent: str) -> Theirs:
        # All that it needs to hear right, and no more, since a longer prompt would slow it.
        lights = (e["name"] for e in load_inventory()["entities"] if e["id"].startswith("light."))
        prompt = f"{'. '.join(lights)}."
        if (model, wait) not in self._ears:
            self._ears[model, wait] = await self._add(
                "stt", lambda: wyoming.recogniser(self._folder, model, prompt, wait)
            )
        return await Theirs.add(self._client, self._ears[model, wait], agent, self._voice)

    async def _add(self, platform: str, server: Callable[[], AbstractContextManager[int]]) -> str:
        port = await asyncio.to_thread(lambda: self._stack.enter_context(server()))
        address = {"host": "127.0.0.1", "port": port}
        return await add_engine(self._client, "wyoming", platform, address)
