"""What a turn is taken in: the home, the room, the speaker, and what has been said before."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import Context, HomeAssistant

from .act import Caller, Rights, Schedule, async_get_schedule, async_rights
from .home import Entities, Entity, Home, Place, Scope, async_area_of, select
from .home.kinds import READINGS
from .language import Language
from .meaning import Request
from .options.ask_first import async_ask_first
from .options.settings import Settings
from .plan import Problem, Step, Unmet
from .tools import Toolbox
from .wording import Wording, async_wording

type Messages = tuple[Mapping[str, Any], ...]


@dataclass(frozen=True)
class Question:
    """What the agent has asked: whether to take some steps, or what settles a problem."""

    steps: tuple[Step, ...] = ()
    problem: Problem | None = None
    asked_at: float = 0
    later: tuple[Problem, ...] = ()  # What is to be asked once this is answered.


@dataclass(frozen=True)
class Memory:
    """What a conversation remembers. A turn takes one and returns the next."""

    requests: tuple[Request, ...] = ()  # Those of the last turn, for "and the office too".
    recent: frozenset[str] = frozenset()  # The entities that "it" means.
    undo: tuple[Step, ...] = ()
    retraction: tuple[Step, ...] = ()  # What takes back the last request, for its correction.
    waiting: tuple[str, ...] = ()  # The jobs that the last turn has left for later.
    reply: str = ""
    question: Question | None = None  # It lasts for one turn.
    offer: str = ""  # What someone else has just asked in this conversation.
    # As the language model has seen them, by its prompt. They only grow, and so stay cached.
    messages: Mapping[str, Messages] = field(default_factory=dict)
    seen: int = 1  # How much of the chat log it has taken in; the first entry is the prompt.


@dataclass(frozen=True)
class Situation:
    """All that the steps before acting may look at."""

    hass: HomeAssistant
    home: Home
    say: Wording
    caller: Caller
    context: Context
    schedule: Schedule
    settings: Settings
    ask_first: frozenset[str] = frozenset()  # Entity ids, as they are now.
    area: Place | None = None
    memory: Memory = field(default_factory=Memory)
    toolbox: Toolbox = field(default_factory=Toolbox)
    rights: Rights = field(default_factory=Rights)

    @property
    def language(self) -> Language:
        """Return the conversation's language."""
        return self.home.language

    def find(
        self, request: Request, verb: str = "check", pool: Iterable[Entity] | None = None
    ) -> Entities:
        """Return the entities that a request's target means, or raise Unmet."""
        among = None if pool is None else frozenset(pool)
        scope = Scope(self.area, self.memory.recent, request.state, among)
        found = select(request.target, verb, self.home, scope)
        if found.trouble == "ambiguous":
            raise Unmet("which", found.entities, asks="target")
        # A room that has no thermometer is not unknown.
        is_known = request.kind in READINGS and not any(p.unknown for p in request.target.things)
        if found.trouble == "missing" and (not found.words or (is_known and verb == "check")):
            raise Unmet("cannot_tell" if verb == "check" else "cannot_do")
        if found.trouble:
            raise Unmet(found.trouble, found.entities, words=found.words)
        return found.entities


async def async_situation(
    hass: HomeAssistant,
    home: Home,
    caller: Caller,
    context: Context,
    settings: Settings,
    memory: Memory,
) -> Situation:
    """Return the situation in which someone speaks."""
    area_id = async_area_of(hass, caller.satellite_id, caller.device_id)
    return Situation(
        hass,
        home,
        await async_wording(hass, home, caller.language),
        caller,
        context,
        await async_get_schedule(hass),
        settings,
        async_ask_first(hass, settings.ask_first),
        next((area for area in home.areas if area.id == area_id), None),
        memory,
        rights=await async_rights(hass, caller.user_id),
    )
