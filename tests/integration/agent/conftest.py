"""An agent in the simulated home, with the real parser and a scripted model."""

from dataclasses import dataclass
from datetime import timedelta

import pytest
from homeassistant.components import conversation
from homeassistant.const import Platform
from homeassistant.core import Context
from homeassistant.helpers import chat_session, intent
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from devkit.home import async_add_home, load_inventory

from .scripted import ScriptedModel, ScriptedParser, parse_of

AGENT = "conversation.openvino_conversation"
# For tests of the model's path, whose sentences a quick source would otherwise take.
model_only = pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "sources": ["model"]}], ids=["model"]
)
LEVELS = (
    "brightness",
    "rgb_color",
    "color_temp_kelvin",
    "temperature",
    "volume_level",
    "percentage",
    "current_position",
    "humidity",
    "mode",
    "media_track",
)


@dataclass
class Said:
    """What came of a sentence. `changes` has each entity's new state, or else its new level."""

    reply: str
    changes: dict
    streamed: str
    result: conversation.ConversationResult

    @property
    def is_question(self):
        return self.result.continue_conversation

    @property
    def is_error(self):
        return self.result.response.response_type is intent.IntentResponseType.ERROR


class User:
    """Talks to the agent, in one conversation until `start_over`."""

    def __init__(self, hass, home, model, parser):
        self._hass, self._home, self._model, self._parser = hass, home, model, parser
        self.conversation_id = None

    def start_over(self, states=None):
        """Begin a new conversation in a home that is as it was, but for some states."""
        self.conversation_id = None
        self._home.reset({key: {"state": state} for key, state in (states or {}).items()})

    async def say(self, text, *replies, room=None, language="en", agent_id=AGENT, **options):
        """Say something, to which the model gives some replies."""
        hass, deltas = self._hass, []
        if replies:
            self._model.will_reply(*replies)
        if room:
            options["device_id"] = self._home.device_ids[f"{room}_satellite"]
            options["satellite_id"] = f"assist_satellite.{room}_satellite"
        before, context = self._home.snapshot(), Context(user_id=options.pop("user_id", None))
        with (
            chat_session.async_get_chat_session(hass, self.conversation_id) as session,
            conversation.async_get_chat_log(
                hass, session, chat_log_delta_listener=lambda _, delta: deltas.append(delta)
            ) as log,
        ):
            log.async_add_user_content(conversation.UserContent(text))
            self.conversation_id = session.conversation_id
            result = await conversation.async_converse(
                hass, text, self.conversation_id, context, language, agent_id, **options
            )
        await hass.async_block_till_done()
        return Said(
            result.response.speech["plain"]["speech"],
            _changes(before, self._home.snapshot()),
            "".join(delta.get("content") or "" for delta in deltas),
            result,
        )

    async def mean(self, reading, *replies, confidence=0.99, **options):
        """Say something that the parser reads in a given way; see `parse_of`."""
        text, self._parser.readings[text] = parse_of(reading, confidence)
        try:
            return await self.say(text, *replies, **options)
        finally:
            del self._parser.readings[text]

    async def try_each(self, sentences, *replies, states=None, **options):
        """Say each sentence in a conversation of its own."""
        results = {}
        for text in sentences:
            self.start_over(states)
            results[text] = await self.say(text, *replies, **options)
        return results

    async def replies_to_readings(self, readings, **options):
        """Return the replies to readings that must change nothing, each in a new conversation."""
        replies = {}
        for reading in readings:
            self.start_over()
            said = await self.mean(reading, **options)
            assert not said.changes, reading
            replies[reading] = said.reply
        return replies

    async def changes_of(self, sentences, *replies, **options):
        results = await self.try_each(sentences, *replies, **options)
        return {text: said.changes for text, said in results.items()}

    async def replies_to(self, sentences, *replies, **options):
        """Return the replies to sentences that must change nothing."""
        results = await self.try_each(sentences, *replies, **options)
        assert {text: said.changes for text, said in results.items() if said.changes} == {}
        return {text: said.reply for text, said in results.items()}


async def wait(hass, seconds):
    """Let what is due within some seconds happen."""
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=seconds))
    await hass.async_block_till_done()


def _changes(before, after):
    return {
        entity_id: next(
            (new[key] for key in ("state", *LEVELS) if new.get(key) != before[entity_id].get(key)),
            new,
        )
        for entity_id, new in after.items()
        if new != before[entity_id]
    }


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Leave asyncio's debug mode off: it would take most of the time of a thousand turns."""


@pytest.fixture
def platforms():
    return [Platform.CONVERSATION]


@pytest.fixture
def extra_entities():
    """Name entities to add to the 40-entity home."""
    return []


@pytest.fixture
def inventory(extra_entities):
    found = load_inventory()
    return found | {"entities": found["entities"] + extra_entities}


@pytest.fixture
async def home(hass, inventory):
    for domain in ("conversation", "llm"):
        assert await async_setup_component(hass, domain, {})
    return await async_add_home(hass, inventory)


@pytest.fixture
def model(sidecar):
    return ScriptedModel(sidecar)


@pytest.fixture
def parser(sidecar, real_parser):
    return ScriptedParser(sidecar, real_parser)


@pytest.fixture
def user(hass, home, model, parser, entry):
    return User(hass, home, model, parser)
