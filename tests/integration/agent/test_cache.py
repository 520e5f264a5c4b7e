"""Home Assistant's half of what keeps the sidecar's cache warm."""

import asyncio
import json
from datetime import timedelta
from itertools import pairwise
from unittest.mock import patch

import pytest
from aiohttp import web
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import chat_session
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.openvino_assist.agent.propose.model import Guesses
from devkit.home import load_inventory

from ..fake_sidecar import refusal
from .conftest import AGENT
from .scripted import call, parse_of

WISH = "I could do with the desk lamp"
LAMP = call("turn_on", "desk lamp")


@pytest.fixture(autouse=True)
def unsure(parser):
    """Have the parser leave the wish, and its beginning, to the model."""
    for target in ("desk lamp", "desk"):
        text, parser.readings[text] = parse_of(
            f"turn_on: I could do with [target the {target}]", 0.4
        )


@pytest.fixture
def registered(sidecar):
    """Keep prefixes as the sidecar does, and return every one that was put for calls."""
    bodies, names = [], set()

    async def put(request):
        body = await request.json()
        if not body.get("dry_run"):
            bodies.extend([body] if body["tools"] else [])
            names.add(request.path.rpartition("/")[2])
            kept = [{"name": name, "tokens": 1, "warm": True} for name in names]
            sidecar.status["cache"]["prefixes"] = kept
        tokens = len(json.dumps(body["messages"]))
        return web.json_response({"tokens": tokens, "budget": sidecar.budget, "warm": True})

    sidecar.budget = 10**6
    sidecar.route("PUT", "/api/prefixes/*", put)
    return bodies


async def settle(hass, entry):
    """Let the status be polled and the quiet time after a change pass."""
    await entry.runtime_data.async_refresh()
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    await hass.async_block_till_done(wait_background_tasks=True)


def prefix_of(request):
    return request["messages"][: request["prefix_messages"]], request.get("tools", [])


async def test_every_room_uses_the_prefix_that_was_warmed(hass, registered, user, model, entry):
    await settle(hass, entry)
    for room in ("kitchen", "office", None, "kitchen"):
        user.start_over()
        await user.say(WISH, LAMP, room=room)
    (warmed,) = registered
    assert [prefix_of(r) for r in model.requests] == [(warmed["messages"], warmed["tools"])] * 4
    assert {request["messages"][-1]["content"] for request in model.requests} == {WISH}


async def test_talk_has_a_warm_prefix_without_calls(hass, registered, user, model, entry, sidecar):
    await settle(hass, entry)
    await user.mean("knowledge: who wrote Emma?", "Jane Austen.")
    warmed = sidecar.bodies("PUT", f"/api/prefixes/{next(iter(entry.subentries))}-talk")[-1]
    assert [prefix_of(request) for request in model.requests] == [(warmed["messages"], [])]
    assert [message["role"] for message in warmed["messages"]] == ["system"]


async def test_a_conversation_only_ever_grows_at_its_end(user, model):
    curt = {"room": "kitchen", "extra_system_prompt": "Be curt."}
    await user.say(WISH, LAMP, room="office")
    await user.say("turn on Printer", agent_id=conversation.HOME_ASSISTANT_AGENT)
    await user.say("turn off the printer", room="office")
    for _ in range(2):
        await user.mean("chat: how are you", "Hi.", **curt)
        await user.say(WISH, LAMP, **curt)
    key = user.conversation_id
    for session, count in ((key, 3), (f"{key}-talk", 2)):
        sent = [request["messages"] for request in model.requests if request["session"] == session]
        assert len(sent) == count
        assert all(later[: len(one)] == one for one, later in pairwise(sent))
        assert str(sent[-1]).count("Be curt.") == 1


@pytest.mark.parametrize(
    "agent_options",
    [
        {
            "llm_hass_api": ["assist"],
            "prompt": "Be kind.\n{% if true %}\nAt {{ now() }}\n{% endif %}",
        }
    ],
)
async def test_a_clock_in_the_instructions_spoils_only_itself(user, model):
    await user.try_each([WISH, WISH], LAMP)
    first, second = model.requests
    assert prefix_of(first) == prefix_of(second)
    assert first["messages"][0]["content"].startswith("Be kind.")
    assert f"At {dt_util.now().year}" in first["messages"][-1]["content"]


async def test_renaming_or_exposing_a_device_leaves_the_prefix_warm(hass, registered, user, entry):
    await settle(hass, entry)
    er.async_get(hass).async_update_entity("switch.printer", name="Plotter")
    async_expose_entity(hass, conversation.DOMAIN, "switch.freezer", True)
    await settle(hass, entry)
    said = await user.mean("turn_on: [target plotter] on || turn_off: and [target freezer] off")
    assert said.changes == {"switch.printer": "on", "switch.freezer": "off"}
    assert len(registered) == 1


async def expose_a_script(hass):
    script = {"description": "Makes a pot of tea", "sequence": []}
    assert await async_setup_component(hass, "script", {"script": {"brew_tea": script}})
    async_expose_entity(hass, conversation.DOMAIN, "script.brew_tea", True)


async def test_a_new_tool_is_warmed_unasked(hass, registered, user, entry):
    await settle(hass, entry)
    await expose_a_script(hass)
    await settle(hass, entry)
    assert ["brew_tea" in str(body) for body in registered] == [False, True]


async def test_new_instructions_are_warmed_unasked(hass, registered, user, entry):
    agent = next(iter(entry.subentries.values()))
    hass.config_entries.async_update_subentry(entry, agent, data=agent.data | {"prompt": "Rhyme."})
    await hass.async_block_till_done()
    await settle(hass, entry)
    assert registered[-1]["messages"][0]["content"].startswith("Rhyme.")


async def test_a_sidecar_that_lost_the_prefix_gets_it_again(hass, registered, user, entry, sidecar):
    await settle(hass, entry)
    sidecar.status["cache"]["prefixes"] = []
    await settle(hass, entry)
    assert registered == [registered[0]] * 2


async def test_a_refused_prefix_is_offered_again(hass, registered, user, entry, sidecar):
    await settle(hass, entry)
    await sidecar.stop()
    await expose_a_script(hass)
    await settle(hass, entry)
    await sidecar.start()
    await settle(hass, entry)
    assert "brew_tea" in str(registered[-1])


async def test_instructions_that_cannot_fit_are_reported(
    hass, registered, user, entry, sidecar, caplog
):
    sidecar.budget = 500  # Enough for talk, and not for calls.
    sidecar.status["models"]["llm"]["name"] = "tiny"
    await settle(hass, entry)
    agent = next(iter(entry.subentries))
    sidecar.status["cache"]["prefixes"] = [{"name": f"{agent}-talk", "tokens": 1, "warm": True}]
    await settle(hass, entry)
    assert caplog.text.count("the model has room for 500") == 1


async def test_a_removed_agent_gives_up_its_prefixes(hass, user, entry, sidecar):
    agent = next(iter(entry.subentries))
    hass.config_entries.async_remove_subentry(entry, agent)
    await hass.async_block_till_done()
    assert all(sidecar.bodies("DELETE", f"/api/prefixes/{n}") for n in (agent, f"{agent}-talk"))


async def test_an_agent_removed_while_it_gets_ready_registers_nothing(
    hass, registered, user, entry
):
    may_go_on = asyncio.Event()

    async def load_slowly(*_):
        await may_go_on.wait()

    with patch.object(conversation, "async_prepare_agent", load_slowly):
        await hass.config_entries.async_reload(entry.entry_id)
        registered.clear()
        await hass.config_entries.async_remove(entry.entry_id)
        may_go_on.set()
        await hass.async_block_till_done()
    assert not registered


async def test_a_listening_satellites_session_is_made_ready(hass, user, model, sidecar):
    sidecar.reply("POST", "/api/prepare", {}, 202)
    for _ in range(2):
        hass.states.async_set("assist_satellite.office_satellite", "listening")
        await conversation.async_prepare_agent(hass, AGENT, "en")
        await user.say(WISH, LAMP, room="office")
    (ready,) = sidecar.bodies("POST", "/api/prepare")  # A first turn has only the warm prefix.
    assert ready["messages"] == model.requests[1]["messages"][:-1]
    assert ready["session"] == user.conversation_id


async def test_a_satellite_hears_that_the_model_is_warming_up(user, model):
    def cold():
        return refusal(503, "warming_up", "The model is still warming up.")

    said = await user.mean("chat: how are you", cold, room="office")
    assert (said.is_error, said.changes) == (True, {})
    assert "still warming up" in said.reply
    assert model.requests[0]["priority"] == "voice"
    assert model.requests[0]["max_wait"] > 0


@pytest.mark.parametrize("inventory", [load_inventory(size=1000)], ids=["1000"])
async def test_a_thousand_entities_all_work_from_a_short_prompt(hass, user, model, inventory):
    lights = [entity for entity in inventory["entities"] if entity["id"].startswith("light.")]
    for light in (lights[0], lights[-1]):
        said = await user.say(f"turn on the {light['name']}", call("turn_on", light["name"]))
        assert said.changes == {light["id"]: "on"}
    await user.say(WISH, LAMP)
    messages = model.requests[-1]["messages"]
    assert sum(len(message["content"] or "") for message in messages) < 6000


async def test_a_very_long_conversation_drops_whole_turns_in_one_step(user, model, monkeypatch):
    monkeypatch.setattr("custom_components.openvino_assist.agent.turns.memories._MOST_MESSAGES", 60)
    for _ in range(40):
        await user.say(WISH, LAMP)
    histories = [request["messages"][request["prefix_messages"] :] for request in model.requests]
    sizes = [len(history) for history in histories]
    assert all(history[0]["role"] == "user" for history in histories)
    assert 0 < sum(now < before for before, now in pairwise(sizes)) < 4


async def test_a_call_made_during_the_pause_is_kept_only_if_the_words_stand(hass, user, model):
    agent = conversation.async_get_agent(hass, AGENT)
    for heard, requests in ((WISH, 1), ("I could do with the desk", 3)):
        user.start_over()
        model.will_reply(LAMP)
        await agent.async_foresee(heard, "en", None)
        await hass.async_block_till_done(wait_background_tasks=True)
        assert hass.states.get("light.desk_lamp").state == "off"
        assert (await user.say(WISH)).changes == {"light.desk_lamp": "on"}
        assert len(model.requests) == requests


async def pause_after(hass, user, text):
    with chat_session.async_get_chat_session(hass, user.conversation_id) as session:
        user.conversation_id = session.conversation_id
        await conversation.async_get_agent(hass, AGENT).async_foresee(text, "en", None)


class Held:
    """The first request to the model, which is refused once it is let go."""

    def __init__(self, sidecar, model):
        self.began, self.let_go, self.ended = (asyncio.Event() for _ in range(3))
        self._model = model
        sidecar.route("POST", "/v1/chat/completions", self._complete)

    async def _complete(self, request):
        if self.began.is_set():
            return await self._model._complete(request)
        self.began.set()
        try:
            await self.let_go.wait()
        finally:
            self.ended.set()
        return refusal(503, "warming_up", "The language model is restarting.")


@pytest.fixture
async def held(hass, user, sidecar, model):
    """Have the model at work on the words up to a pause."""
    held = Held(sidecar, model)
    await pause_after(hass, user, WISH)
    await asyncio.wait_for(held.began.wait(), 30)
    return held


@pytest.fixture
def turn_waits(monkeypatch):
    """Tell when a turn has come to take a guess."""
    event, take = asyncio.Event(), Guesses.take

    async def noting(*arguments):
        event.set()
        return await take(*arguments)

    monkeypatch.setattr(Guesses, "take", noting)
    return event


@pytest.mark.parametrize("is_the_end", [True, False])
async def test_the_model_is_freed_once_the_words_turn_out_plain(hass, user, held, is_the_end):
    text = "Turn on the desk lamp"
    await (user.say(text) if is_the_end else pause_after(hass, user, text))
    await asyncio.wait_for(held.ended.wait(), 30)


async def test_a_guess_is_not_kept_for_a_turn_that_has_other_tools(hass, user, model):
    model.will_reply(LAMP)
    await pause_after(hass, user, WISH)
    await hass.async_block_till_done(wait_background_tasks=True)
    fields = {"minutes": {"selector": {"number": {"min": 1, "max": 9}}}}
    config = {"script": {"brew": {"sequence": [], "fields": fields}}}
    assert await async_setup_component(hass, "script", config)
    async_expose_entity(hass, "conversation", "script.brew", True)
    await hass.async_block_till_done()
    await user.say(WISH)
    assert ["brew" in json.dumps(request["tools"]) for request in model.requests] == [False, True]


async def test_a_guess_that_failed_before_the_turn_is_tried_again(hass, user, held):
    held.let_go.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert (await user.say(WISH, LAMP)).changes == {"light.desk_lamp": "on"}


async def test_nobody_waits_twice_for_a_model_that_is_not_ready(user, model, held, turn_waits):
    saying = asyncio.create_task(user.say(WISH, LAMP))
    await turn_waits.wait()
    held.let_go.set()
    assert (await saying).reply == "Do you want me to turn on Desk Lamp?"
    assert len(model.requests) == 1


async def test_a_message_that_got_no_reply_is_left_out_of_the_conversation(user, model):
    await user.say(WISH, lambda: refusal(503, "warming_up", "Not yet."))
    await user.say(WISH, LAMP)
    assert model.requests[1]["messages"] == model.requests[0]["messages"]


async def test_a_turn_outlives_a_guess_that_is_cancelled(user, held, turn_waits):
    saying = asyncio.create_task(user.say(WISH, LAMP))
    await turn_waits.wait()
    (guess,) = (task for task in asyncio.all_tasks() if "assist guess" in task.get_name())
    guess.cancel()
    assert (await saying).changes == {"light.desk_lamp": "on"}
