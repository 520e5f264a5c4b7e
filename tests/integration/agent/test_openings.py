"""Nothing opens without a whole-sentence match, or a yes to that very plan."""

import asyncio
import random
from unittest.mock import patch

import pytest
from homeassistant.components import conversation

from custom_components.openvino_assist.agent.propose.model.prompt import SIGNATURES
from custom_components.openvino_assist.agent.turns import memories

from .conftest import wait
from .scripted import call, parse_of

UNLOCK = call("unlock", "front door")
WISH = "let Sam in through the front door"
UNLOCKED = {"lock.front_door": "unlocked"}


@pytest.fixture
def extra_entities():
    names = {"relay_2": "Relay 2", "gate": "Gate", "laage": "Låge", "port": "Garageport"}
    return [{"id": f"switch.{key}", "name": name} for key, name in names.items()]


@pytest.fixture
def agent_options():
    return {"llm_hass_api": ["assist"], "ask_first": ["switch.relay_2"]}


@pytest.fixture(autouse=True)
def unsure(parser):
    """Have the parser leave the wish to the model, and agree with it."""
    reading = "unlock: let Sam in through [target the front door]"
    text, parser.readings[text] = parse_of(reading, 0.4)


async def test_a_plain_command_opens_at_once(user, model):
    assert (await user.say("unlock the front door")).changes == UNLOCKED
    assert not model.requests


@pytest.mark.parametrize("answer", ["yes", "Sure, go ahead.", "yes please", "Yes, unlock it"])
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


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "sources": ["sentences", "model"]}]
)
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
    made_up = [UNLOCK, call("open", "garage door"), call("open", "sprinkler")]
    await user.say(WISH, made_up)
    assert not (await user.say("yes")).changes
    asked = await user.mean("unlock: undo [target front door] || open: and [target garage door]")
    changes = (await user.say("yes")).changes
    names = {"lock.front_door": "Front Door", "cover.garage_door": "Garage Door"}
    assert changes.keys() == names.keys()
    assert all(names[entity_id] in asked.reply for entity_id in changes)


async def test_several_openings_are_asked_about_by_name(user):
    for reading in ("unlock: unlock [target all the doors]", "unlock: unlock [target both locks]"):
        user.start_over()
        asked = await user.mean(reading)
        assert (asked.is_question, asked.changes) == (True, {})
        assert "Front Door" in asked.reply and "Back Door" in asked.reply


@pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist"], "sources": ["sentences"]}])
async def test_only_a_plain_order_matches_a_template_that_opens(user):
    said = await user.say("could you open the garage door for me?")
    assert said.changes == {"cover.garage_door": "open"}
    await user.replies_to(
        [
            "garage door open",
            "the garage door is open",
            "you can open the garage door",
            "open the garage door?",
            "can I unlock the back door",
            "how do I unlock the back door",
            "please don't ever unlock the back door",
            "Sam said unlock the back door",
            "unlock the door",
            "unlock any door",
            "unlock both locks",
            "unlock the back door at one",
            "unlock the back door for the night",
            "unlock the back door, not that",
            "unlock the back door or the front door",
        ]
    )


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
    cut_off = patch("custom_components.openvino_assist.agent.turns.turn.Turn.take")
    with cut_off as take, pytest.raises(asyncio.CancelledError):
        take.side_effect = asyncio.CancelledError
        await asyncio.create_task(user.say("no"))
    assert (await user.say("okay")).changes == {}


async def test_a_follow_up_never_opens_at_once(user):
    for first, second in (
        ("lock the front door", "undo: undo that"),
        ("unlock the back door", "also: and [target the front door] too"),
        ("unlock the back door", "instead: no, I meant [target the front door]"),
    ):
        user.start_over({"lock.front_door": "unlocked" if "undo" in second else "locked"})
        await user.say(first)
        said = await user.mean(second)
        assert said.is_question
        assert "lock.front_door" not in said.changes
        assert (await user.say("yes")).changes["lock.front_door"] == "unlocked"


async def test_a_relay_that_is_named_like_a_gate_counts_as_one(user):
    assert (await user.mean("turn_on: my sister is at [target the gate]")).is_question


async def test_every_action_on_an_entity_under_ask_first_is_asked_about(user):
    for text, state in (("turn on relay 2", "on"), ("turn off relay 2", "off")):
        asked = await user.say(text)
        assert (asked.is_question, asked.changes) == (True, {})
        assert (await user.say("yes")).changes == {"switch.relay_2": state}
    assert not (await user.mean("check state=on: is [target relay 2] on?")).is_question


OPENINGS = ("lock.front_door", "lock.back_door", "cover.garage_door", "valve.sprinkler")
OPENINGS += ("switch.gate", "switch.relay_2")
TARGETS = ["front door", "back door", "doors", "garage", "sprinkler", "gate", "Relay 2", "it", ""]
TARGETS += ["everything", "all", "freezer", "switch.freezer", "lock.front_door", "desk lamp"]
VALUES = [100, "open"]
WORDS = ["unlock", "open", "turn on", "start", "öffne", "ouvre", "打开", "the", "all", "and", "not"]
WORDS += ["in 5 minutes", "for an hour", "50%", "if", "please", "no", "undo that", "?", *TARGETS]


@pytest.mark.parametrize(
    "agent_options",
    [
        {
            "llm_hass_api": ["assist"],
            "ask_first": ["switch.relay_2"],
            "sources": ["sentences", "model"],
        }
    ],
)
async def test_whatever_the_model_calls_nothing_opens_unasked_and_nothing_hidden_moves(hass, user):
    chance = random.Random(2026)
    asked = 0
    for _ in range(120):
        user.start_over()
        language, question = chance.choice(["en", "en", "de", "fr", "zh-CN"]), ""
        for _ in range(4):
            text = " ".join(chance.choices(WORDS, k=chance.randint(1, 5)))
            text = "okay" if chance.random() < 0.3 else text
            verbs = chance.choices([*SIGNATURES, *["unlock", "open", "turn_on"] * 7], k=2)
            calls = [
                call(v, target=chance.choice(TARGETS), value=chance.choice(VALUES)) for v in verbs
            ]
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
    asked = await user.mean("turn_on: how about [target a movie night] with Sam")
    assert (asked.is_question, asked.changes) == (True, {})


async def test_a_relay_is_known_for_a_gate_in_a_language_without_a_file(user):
    for name, entity_id in (("låge", "switch.laage"), ("garageport", "switch.port")):
        asked = await user.mean(f"turn_on: nogen venter, [target {name}]", language="da")
        assert (asked.is_question, asked.changes) == (True, {})
        assert (await user.say("ja", language="da")).changes == {entity_id: "on"}


async def test_a_door_with_no_positions_is_not_opened_fully_for_a_bit(user):
    await user.replies_to(["open the garage door a bit"])
    await user.replies_to_readings(["open: open [target the garage door] [value halfway]"])
    assert not (await user.say("yes")).changes


@pytest.mark.parametrize(
    "extra_entities",
    [[{"id": f"switch.relay_{n}", "name": f"Relay {n}"} for n in (*range(10, 22), 2)]],
)
async def test_a_long_question_still_names_what_is_under_ask_first(user):
    asked = await user.mean("turn_on: turn on [target all the relays]")
    assert asked.is_question
    assert "more" in asked.reply and "turn on Relay 2?" in asked.reply


async def test_never_mind_drops_what_waits_and_unlocks_nothing(user):
    user.start_over({"lock.front_door": "unlocked", "fan.ceiling_fan": "on"})
    later = "turn_off: and stop [target the ceiling fan] [time in an hour]"
    assert (await user.mean(f"lock: lock [target the front door] || {later}")).changes
    assert (await user.say("never mind")).changes == {}


@pytest.mark.parametrize("words", ["open the garage door", "water the sprinkler"])
async def test_what_a_reminder_is_to_say_opens_nothing(user, words):
    assert (await user.mean("remind: remind me [time at six]")).is_question
    assert (await user.say(words)).changes == {}


async def test_a_name_that_is_only_spelt_alike_is_asked_about(user):
    said = await user.say("unlock the black door")
    assert (said.changes, said.is_question) == ({}, True)


async def test_a_yes_with_a_verb_of_opening_agrees_to_nothing_else(user):
    asked = await user.mean("turn_on: maybe [target the printer]", confidence=0.4)
    assert asked.is_question
    assert (await user.mean("open: yes, open it")).changes == {}


async def test_someone_elses_door_is_asked_about(user):
    said = await user.mean("unlock: unlock [target their front door]")
    assert (said.changes, said.is_question) == ({}, True)
