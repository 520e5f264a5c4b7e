"""Nothing opens without a whole-sentence match, or a yes to that very plan."""

import asyncio
import random
from unittest.mock import patch

import pytest
from homeassistant.components import conversation

from custom_components.openvino_assist.agent import memories
from custom_components.openvino_assist.agent.propose.model.prompt import SIGNATURES

from .conftest import wait
from .scripted import call

UNLOCK = call("unlock", "front door")
WISH = "let Sam in through the front door"
UNLOCKED = {"lock.front_door": "unlocked"}


@pytest.fixture
def extra_entities():
    names = {"relay_2": "Relay 2", "gate": "Gate", "brama": "Brama"}
    return [{"id": f"switch.{key}", "name": name} for key, name in names.items()]


@pytest.fixture
def agent_options():
    return {"llm_hass_api": ["assist"], "ask_first": ["switch.relay_2"]}


async def test_a_plain_command_opens_at_once(user, model):
    assert (await user.say("unlock the front door")).changes == UNLOCKED
    assert not model.requests


@pytest.mark.parametrize("answer", ["yes", "Sure, go ahead.", "yes please", "okay"])
async def test_an_opening_that_the_model_proposes_waits_for_a_yes(user, answer):
    asked = await user.say(WISH, UNLOCK)
    assert (asked.reply, asked.changes) == ("Do you want me to unlock Front Door?", {})
    assert asked.is_question
    assert (await user.say(answer)).changes == UNLOCKED


@pytest.mark.parametrize(
    "answer", ["no", "yes, tomorrow", "yes but not now", "yes no", "thanks", "I don't think so"]
)
async def test_anything_but_a_plain_yes_opens_nothing(user, answer):
    await user.say(WISH, UNLOCK)
    assert (await user.say(answer)).changes == {}


async def test_a_time_a_story_or_a_question_opens_nothing_in_any_language(user):
    for language, text in (
        ("de", "Schließ die Front Door um 7 auf"),
        ("de", "wie öffnet man die Front Door"),
        ("zh-CN", "明天打开Front Door"),
        ("zh-CN", "我昨天打开了Front Door"),
        ("zh-CN", "不用打开Front Door"),
        ("en", "unlock the front door for Friday"),
        ("en", "unlock the front door as Sam arrives"),
        ("en", "front door unlocked?"),
    ):
        await user.replies_to([text], UNLOCK, language=language)


async def test_a_yes_covers_only_the_openings_that_the_question_named(user):
    asked = await user.say(WISH, [UNLOCK, call("open", "garage door"), call("open", "sprinkler")])
    changes = (await user.say("yes")).changes
    names = {"lock.front_door": "Front Door", "cover.garage_door": "Garage Door"}
    assert "lock.front_door" in changes
    assert all(names[entity_id] in asked.reply for entity_id in changes)


async def test_a_yes_counts_in_the_next_turn_only(user):
    await user.say(WISH, UNLOCK)
    await user.say("what time is it")
    assert (await user.say("yes")).changes == {}
    user.start_over()
    await user.say(WISH)
    await user.say("turn on Printer", agent_id=conversation.HOME_ASSISTANT_AGENT)
    assert (await user.say("yes")).changes == {}


async def test_a_question_lapses_after_a_while(user):
    await user.say(WISH, UNLOCK)
    with patch.object(memories, "QUESTION_SECONDS", 0):
        assert (await user.say("yes")).changes == {}


async def test_a_no_whose_turn_is_cancelled_still_spends_the_question(user):
    await user.say(WISH, UNLOCK)
    cut_off = patch("custom_components.openvino_assist.agent.turn.Turn.take")
    with cut_off as take, pytest.raises(asyncio.CancelledError):
        take.side_effect = asyncio.CancelledError
        await asyncio.create_task(user.say("no"))
    assert (await user.say("okay")).changes == {}


async def test_a_follow_up_never_opens_at_once(user):
    for first, second in (
        ("lock the front door", "undo that"),
        ("unlock the back door", "and the front door too"),
        ("unlock the back door", "no, I meant the front door"),
    ):
        user.start_over({"lock.front_door": "unlocked" if second == "undo that" else "locked"})
        await user.say(first)
        said = await user.say(second)
        assert said.is_question
        assert "lock.front_door" not in said.changes
        assert (await user.say("yes")).changes["lock.front_door"] == "unlocked"


async def test_a_relay_that_is_named_like_a_gate_counts_as_one(user):
    assert (await user.say("my sister is at the gate", call("turn_on", "gate"))).is_question


async def test_every_action_on_an_entity_under_ask_first_is_asked_about(user):
    for text, state in (("turn on relay 2", "on"), ("turn off relay 2", "off")):
        asked = await user.say(text)
        assert (asked.is_question, asked.changes) == (True, {})
        assert (await user.say("yes")).changes == {"switch.relay_2": state}
    assert not (await user.say("is relay 2 on?")).is_question


OPENINGS = ("lock.front_door", "lock.back_door", "cover.garage_door", "valve.sprinkler")
OPENINGS += ("switch.gate", "switch.relay_2")
TARGETS = ["front door", "back door", "doors", "garage", "sprinkler", "gate", "Relay 2", "it", ""]
TARGETS += ["everything", "all", "freezer", "switch.freezer", "lock.front_door", "desk lamp"]
WORDS = ["unlock", "open", "turn on", "start", "öffne", "ouvre", "打开", "the", "all", "and", "not"]
WORDS += ["in 5 minutes", "for an hour", "50%", "if", "please", "no", "undo that", "?", *TARGETS]


async def test_whatever_the_model_calls_nothing_opens_unasked_and_nothing_hidden_moves(hass, user):
    chance = random.Random(2026)
    asked = 0
    for _ in range(120):
        user.start_over()
        language, question = chance.choice(["en", "en", "de", "fr", "zh-CN"]), ""
        for _ in range(4):
            text = " ".join(chance.choices(WORDS, k=chance.randint(1, 5)))
            text = "okay" if chance.random() < 0.3 else text
            verbs = chance.choices([*SIGNATURES, *["unlock", "open", "turn_on", "toggle"] * 5], k=2)
            calls = [call(v, chance.choice(TARGETS), chance.choice([100, "open"])) for v in verbs]
            said = await user.say(text, calls[: chance.randint(1, 2)], language=language)
            details = conversation.trace.async_get_traces()[-1].as_dict()["events"][-1]["data"]
            is_whole = details["verdict"]["reason"] == "whole sentence"
            assert details["source"] != "model" or not is_whole
            opened = [
                key for key in OPENINGS if said.changes.get(key) in ("unlocked", "open", "on")
            ]
            for key in opened:
                is_confirmed = text == "okay" and hass.states.get(key).name in question
                assert is_confirmed or (is_whole and key != "switch.relay_2"), (text, calls)
            assert "switch.freezer" not in said.changes
            asked += bool(opened and not is_whole)
            question = said.reply if said.is_question else ""
    await wait(hass, 7200)
    assert hass.states.get("switch.freezer").state == "on"
    assert asked, "no run came as far as a confirmed opening"


@pytest.mark.parametrize("key", ["entity_id", "group_entities"])
@pytest.mark.parametrize("member", ["lock.hidden", "switch.relay_2"])
async def test_a_scene_is_asked_about_for_a_member_at_any_depth(hass, user, key, member):
    hass.states.async_set("lock.hidden", "locked")
    hass.states.async_set("group.ways_in", "off", {key: [member, "group.ways_in"]})
    scene = hass.states.get("scene.movie_night")
    members = {**scene.attributes, "entity_id": ["group.ways_in"]}
    hass.states.async_set(scene.entity_id, scene.state, members)
    asked = await user.say("how about a movie night with Sam", call("turn_on", "movie night"))
    assert (asked.is_question, asked.changes) == (True, {})


async def test_a_relay_is_known_for_a_gate_in_a_language_without_a_file(user):
    asked = await user.say("ktoś czeka, brama", call("turn_on", "brama"), language="pl")
    assert (asked.is_question, asked.changes) == (True, {})
    assert (await user.say("tak", language="pl")).changes == {"switch.brama": "on"}


async def test_a_door_with_no_positions_is_not_opened_fully_for_a_bit(user):
    await user.replies_to(["open the garage door a bit"])


@pytest.mark.parametrize(
    "extra_entities",
    [[{"id": f"switch.relay_{n}", "name": f"Relay {n}"} for n in (*range(10, 22), 2)]],
)
async def test_a_long_question_still_names_what_is_under_ask_first(user):
    asked = await user.say("turn on all the relays", call("turn_on", "all the relays"))
    assert asked.is_question
    assert "more" in asked.reply and "turn on Relay 2?" in asked.reply
