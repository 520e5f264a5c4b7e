"""A sidecar and a Home Assistant that can each be restarted, and timed turns between them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from dataclasses import dataclass
from statistics import median

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant

from custom_components.openvino_assist.client.connection import SidecarClient
from devkit.core import add_agent, remove_agent, running_core, wait_until_warm
from devkit.home import SimulatedHome, async_add_home, load_inventory
from devkit.sidecar import RunningSidecar

from .peer import Peer
from .relay import Relay, Round
from .sentences import Sentence, commands, opposite

# Thread pools spin for a moment after their work, which would slow whoever is next.
REST_SECONDS = 0.2


@dataclass(frozen=True)
class Turn:
    """One sentence, from handing it to Home Assistant until the reply is back."""

    seconds: float
    rounds: Sequence[Round]
    is_right: bool
    reply: str
    conversation_id: str | None

    @property
    def computed(self) -> int:
        """The prompt tokens that were not in the cache."""
        return sum(round_.prompt - round_.cached for round_ in self.rounds)

    @property
    def generated(self) -> int:
        """The tokens that the model wrote."""
        return sum(round_.generated for round_ in self.rounds)


def seconds(turns: Sequence[Turn]) -> float:
    """Return the median time."""
    return median(turn.seconds for turn in turns)


def summary(turns: Sequence[Turn]) -> str:
    """Return the medians of some turns as one line."""
    prompt = median(max((round_.prompt for round_ in turn.rounds), default=0) for turn in turns)
    return (
        f"{seconds(turns):7.2f} s  prompt {prompt:5.0f}"
        f"  computed {median(turn.computed for turn in turns):5.0f}"
        f"  generated {median(turn.generated for turn in turns):3.0f}"
        f"  right {sum(turn.is_right for turn in turns)} of {len(turns)}"
    )


@dataclass(frozen=True)
class Agent:
    """A conversation agent in a running home."""

    hass: HomeAssistant
    home: SimulatedHome
    entity_id: str
    relay: Relay

    async def say(
        self, sentence: Sentence, room: str | None = "kitchen", after: Turn | None = None
    ) -> Turn:
        """Time a sentence from a room's satellite, or from a phone if there is no room."""
        before = sentence.state if sentence.is_question else opposite(sentence.state)
        await self.hass.services.async_call(
            "light", f"turn_{before}", {"entity_id": sentence.entity_id}, blocking=True
        )
        if isinstance(self.relay, Peer):
            self.relay.sentence = sentence
        await asyncio.sleep(REST_SECONDS)
        known, self.relay.untimed = len(self.relay.rounds), 0.0
        began = time.perf_counter()
        result = await conversation.async_converse(
            self.hass,
            sentence.text,
            after and after.conversation_id,
            Context(),
            agent_id=self.entity_id,
            device_id=self.home.device_ids[f"{room}_satellite"] if room else None,
            satellite_id=f"assist_satellite.{room}_satellite" if room else None,
        )
        took = time.perf_counter() - began - self.relay.untimed
        reply = result.response.speech["plain"]["speech"]
        if result.response.error_code:
            raise RuntimeError(f"{self.entity_id} failed at {sentence.text!r}: {reply}")
        is_right = self.hass.states.is_state(sentence.entity_id, sentence.state)
        if sentence.is_question:
            is_right &= not {"yes", "on"}.isdisjoint(reply.lower().replace(".", " ").split())
        return Turn(took, self.relay.rounds[known:], is_right, reply, result.conversation_id)


class Rig:
    """The sidecar under test, behind a relay."""

    sidecar: RunningSidecar
    relay: Relay
    url: str

    def __init__(self, launch: Callable[[], AbstractContextManager[RunningSidecar]]) -> None:
        self.commands = commands(load_inventory())
        self._launch = launch
        self._process = ExitStack()

    @property
    def client(self) -> SidecarClient:
        """A client that goes to the sidecar directly."""
        return SidecarClient(self.relay.session, self.sidecar.url, self.sidecar.token)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Start the sidecar, and stop it afterwards."""
        self.relay = Relay("")
        with self._process:
            await self.restart()
            async with self.relay.listening() as self.url:
                yield

    async def restart(self) -> None:
        """Stop the sidecar's process, and start another on the same data."""
        await asyncio.to_thread(self._process.close)
        self.sidecar = await asyncio.to_thread(self._process.enter_context, self._launch())
        self.relay.target = self.sidecar.url

    @asynccontextmanager
    async def agent(self, size: int = 0, *, only_model: bool = True) -> AsyncIterator[Agent]:
        """Start a Home Assistant, and yield our agent as soon as it is reported warm."""
        async with running_core() as hass:
            home = await async_add_home(hass, load_inventory(size=size))
            options = {"sources": ["model"]} if only_model else {}
            entity_id = await add_agent(hass, self.url, self.sidecar.token, **options)
            await wait_until_warm(hass)
            yield Agent(hass, home, entity_id, self.relay)
            await remove_agent(hass)
