"""One agent: what lasts between its turns, and how a turn is put together from that."""

from functools import partial

from homeassistant.components import assist_pipeline, conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..coordinator import SidecarCoordinator
from .act import Caller
from .home import Home, HomeWatcher
from .language import Language, load_language
from .options.instructions import with_nicknames
from .options.settings import Settings
from .propose import Parser, Proposer
from .propose.model import Briefer, Guesses, Model, Warmer
from .say import Voice
from .situation import Memory, async_situation
from .turns.memories import Memories
from .turns.turn import Turn


class Agent:
    """Keeps the home indexed and the model warm, and makes turns."""

    def __init__(self, coordinator: SidecarCoordinator, subentry: ConfigSubentry) -> None:
        self._hass: HomeAssistant = coordinator.hass
        self._coordinator, self._id = coordinator, subentry.subentry_id
        self.settings = Settings.of(subentry.data)
        self.memories = Memories()
        self._briefer = Briefer(self._hass, self.settings)
        self._homes = HomeWatcher(
            self._hass, partial(with_nicknames, instructions=self._briefer.fixed)
        )
        self._warmer = Warmer(coordinator, self._id, self._briefer, self._get_ready)
        self._parser, self._guesses = Parser(coordinator), Guesses(coordinator)
        self._languages: dict[str, Language] = {}
        self._spoken: str | None = None
        self._entity_id = ""

    @callback
    def start(self, entity_id: str) -> list[CALLBACK_TYPE]:
        """Begin to watch the home and the sidecar, and return what stops it."""
        self._entity_id = entity_id
        return [*self._homes.start(self._warmer.reconsider), *self._warmer.start()]

    async def async_stop(self) -> None:
        """Return once nothing more will be sent to the sidecar unasked."""
        await self._warmer.async_stop()

    async def turn(
        self, speaker: conversation.ConversationInput, log: conversation.ChatLog, memory: Memory
    ) -> Turn:
        """Return a turn that has not been taken yet."""
        hass, settings = self._hass, self.settings
        code = hass.config.language if speaker.language == MATCH_ALL else speaker.language
        home = await self.home(code)
        if code != self._spoken:
            self._spoken = code
            self._warmer.schedule()
        caller = Caller(
            self._id, code, speaker.device_id, speaker.satellite_id, speaker.context.user_id
        )
        situation = await async_situation(hass, home, caller, speaker.context, settings, memory)
        model = Model(self._coordinator, self._briefer, self._guesses, speaker, situation)
        proposer = Proposer(speaker, situation, self._parser, model)
        return Turn(situation, proposer, Voice(log, self._entity_id))

    async def home(self, code: str) -> Home:
        """Return the home as this agent may see it, with its words in a language."""
        if code not in self._languages:
            self._languages[code] = await self._hass.async_add_executor_job(load_language, code)
        language = self._languages[code]
        return await self._homes.get(language) if self.settings.has_home else Home(language)

    async def _get_ready(self) -> Language:
        """Load all that the next turn will need, and return the language that it will be in."""
        hass = self._hass
        pipelines = assist_pipeline.async_get_pipelines(hass) if _has_pipelines(hass) else []
        ours = (p.language for p in pipelines if p.conversation_engine == self._entity_id)
        code = self._spoken or next(ours, hass.config.language)
        await conversation.async_prepare_agent(hass, conversation.HOME_ASSISTANT_AGENT, code)
        return (await self.home(code)).language


def _has_pipelines(hass: HomeAssistant) -> bool:
    return assist_pipeline.DOMAIN in hass.config.components
