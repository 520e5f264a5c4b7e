"""What is said is what happened."""

from unittest.mock import patch

import pytest
from aiohttp import web
from homeassistant.exceptions import HomeAssistantError

from ..fake_sidecar import refusal
from .conftest import model_only
from .scripted import Called, call, events

pytestmark = model_only

NOTHING_DONE = "Sorry, I didn't understand that, so I haven't done anything."


async def test_a_command_takes_one_generation(user, model):
    said = await user.say("lock the back door", call("lock", "back door"))
    assert said.reply == said.streamed == "Locking."
    assert [target.id for target in said.result.response.success_results] == ["lock.back_door"]
    assert len(model.requests) == 1


async def test_a_claim_with_no_call_is_never_spoken(user):
    for claim in (
        "Done!",
        "I've turned on the printer.",
        "Of course. The printer is now on.",
        "Turning on the printer",
        "Printer on.",
        "I'll switch it on.",
        "The door has been unlocked.",
        "I've gone ahead and unlocked the door for you.",
    ):
        for text in ("turn on the printer", "I have something to print", "sort the printer out"):
            user.start_over()
            said = await user.say(text, list(claim))
            assert (said.streamed, said.changes) == (NOTHING_DONE, {}), (text, claim)


async def test_the_one_of_two_that_fails_is_named(user, home):
    with patch.object(
        home.entities["switch.printer"], "async_turn_on", side_effect=HomeAssistantError
    ):
        said = await user.say(
            "turn on the printer and the desk lamp",
            [call("turn_on", "printer"), call("turn_on", "desk lamp")],
        )
    assert said.changes == {"light.desk_lamp": "on"}
    assert said.reply == "Turned on the light. Sorry, that didn't work for Printer."
    assert [target.id for target in said.result.response.failed_results] == ["switch.printer"]


async def test_an_unavailable_device_is_named(user):
    user.start_over({"switch.printer": "unavailable"})
    said = await user.say("turn on the printer", call("turn_on", "printer"))
    assert said.reply == "Sorry, Printer is unavailable."


async def test_a_question_gets_the_value_of_now(user, home):
    question = "what's the temperature in the office?"
    assert "22.4" in (await user.say(question, call("check", "office temperature"))).reply
    home.entities["sensor.office_temperature"].load({"state": "17.5"})
    assert (await user.say(question)).reply == "Office Temperature is 17.5°C."
    assert (await user.say(question, "It is 22.4 degrees.")).reply == "Sorry, I can't tell."


async def test_a_question_that_takes_reasoning_gives_the_model_only_its_facts(user, model):
    question = "which room has the highest temperature?"
    said = await user.say(question, call("check", "temperature"), ["The office", "."])
    facts = model.requests[-1]["messages"][-1]["content"]
    assert said.reply == "The office."
    assert "22.4" in facts
    assert "18.9" in facts
    assert "Light" not in facts


async def test_sloppy_arguments_with_one_meaning_are_repaired(user):
    for text, sloppy, changes in (
        ("turn on the printer", call("turn_on", ["Printer"]), {"switch.printer": "on"}),
        ("turn on the printer", call("turn_on", "printer", value=""), {"switch.printer": "on"}),
        ("turn on the printer", call("turn_on", "switch.printer"), {"switch.printer": "on"}),
        ("turn on the printer", call("switch_on_printer"), {"switch.printer": "on"}),
        ("desk lamp to 50", call("set", "desk lamp to 50"), {"light.desk_lamp": 128}),
        ("desk lamp to 50", call("set", "desk lamp", "50"), {"light.desk_lamp": 128}),
        ("desk lamp to 0", call("set", "desk lamp", 0), {"light.desk_lamp": "off"}),
    ):
        user.start_over({"light.desk_lamp": "on"})
        assert (await user.say(text, sloppy)).changes == changes


async def test_a_broken_call_runs_nothing_and_the_next_turn_works(user):
    whole = call("turn_on", "desk lamp")
    for text, broken in (
        ("desk lamp to 900", call("set", "desk lamp", 900)),
        ("turn on the desk lamp", Called("turn_on", '{"target": "desk')),
        ("turn on the desk lamp", [whole, ...]),
        ("turn on the desk lamp", [whole, call("explode")]),
    ):
        user.start_over()
        said = await user.say(text, broken)
        assert said.changes == {}
        assert said.reply.startswith("Sorry")
        assert (await user.say("turn on the desk lamp", whole)).changes == {"light.desk_lamp": "on"}


async def test_a_model_that_repeats_itself_is_stopped(user, model):
    said = await user.say("if the weather is gloomy, turn on the printer", call("check", "weather"))
    assert said.reply == "Sorry, I kept repeating myself, so I stopped."
    assert len(model.requests) == 2


async def test_a_repeated_call_adds_milk_once(user):
    said = await user.say("add milk", [call("add", "milk", "shopping list")] * 5)
    assert said.changes == {"todo.shopping_list": "1"}


async def test_calls_thoughts_and_echoes_in_the_words_are_not_spoken(user):
    text = "name the author of Emma"
    for pieces, spoken in (
        ('{"name": "turn_on", "arguments": {"target": "a. b"}}', NOTHING_DONE),
        ('```json\n{"name": "turn_on"}\n```', NOTHING_DONE),
        ('Austen. <tool_call>{"name": "turn', "Austen."),
        ('unlock("Front Door")', NOTHING_DONE),
        ("Name the author of Emma.", NOTHING_DONE),
        ("set_timer_to_cooling", NOTHING_DONE),
        ('"open" "Gate"', NOTHING_DONE),
        ("<tool_response>Austen.</tool_response>", NOTHING_DONE),
        ("<think>Hmm. Let me see.</think>Austen.", "Austen."),
        ("<think>Hmm. It never ends. ", NOTHING_DONE),
    ):
        user.start_over()
        said = await user.say(text, list(pieces))
        assert (said.reply, said.streamed, said.changes) == (spoken, spoken, {})


async def test_a_fault_in_mid_reply_runs_no_call(user):
    function = vars(call("turn_on", "printer"))
    begun = {"choices": [{"delta": {"tool_calls": [{"function": function}]}}]}
    for response in (
        lambda: events(begun),
        lambda: events(begun, {"error": {"code": "fault", "message": "The GPU hung."}}),
        lambda: web.Response(text="data: {nonsense\n\n"),
    ):
        said = await user.say("turn on the printer", response)
        assert said.is_error
        assert said.changes == {}


async def test_what_cannot_fit_is_refused_with_the_sidecars_numbers(user, model):
    message = "The prompt needs 9000 tokens, and 8192 are available."
    said = await user.say("read this", lambda: refusal(400, "context_length_exceeded", message))
    assert said.is_error
    assert message in said.reply
    await user.say("hello", "Hi.")
    assert "read this" not in str(model.requests[-1])


async def test_small_talk_is_streamed_from_a_second_request_that_may_not_call(user, model):
    reply = ["Jane Austen ", "did. ", call("turn_on", "printer"), "In 1815."]
    said = await user.say("who wrote Emma?", call("chat"), reply)
    assert (said.streamed, said.changes) == ("Jane Austen did. In 1815.", {})
    assert [request["tool_choice"] for request in model.requests] == ["auto", "none"]


async def test_a_choice_of_states_is_read_from_the_home_though_the_model_would_chat(user):
    for text, state in (
        ("Is the robot vacuum docked, cleaning or idle?", "docked"),
        ("Is the front door locked or unlocked?", "is locked"),
    ):
        assert state in (await user.say(text, call("chat"), "Who knows?")).reply


async def test_what_a_state_cannot_tell_is_not_answered_with_a_state(user):
    replies = await user.replies_to(["was the front door locked yesterday?"], call("check", "door"))
    assert "can't look back" in replies.popitem()[1]
    replies |= await user.replies_to(["is the aquarium warm?"], call("check", "Front Door"))
    assert set(replies.values()) == {"Sorry, I can't tell."}


async def test_a_missing_device_is_named_as_it_was_heard(user):
    said = await user.say("turn on the Flux-O-Matic", call("turn_on", "the Flux-O-Matic"))
    assert said.reply == "Sorry, I am not aware of any device called Flux-O-Matic."


async def test_only_a_question_of_yes_or_no_is_answered_with_one(user):
    lamp = call("check", "desk lamp")
    for language, text, reply in (
        ("en", "is the desk lamp on?", "No, Desk Lamp is off."),
        ("en", "is the desk lamp off or on?", "Desk Lamp is off."),
        ("en", "is the desk lamp on or is it off?", "Desk Lamp is off."),
        ("en", "can you tell me which desk lamp is on?", "Desk Lamp is off."),
        ("de", "Ist die Desk Lamp aus oder an?", "Desk Lamp ist aus."),
    ):
        assert await user.replies_to([text], lamp, language=language) == {text: reply}


async def test_a_pair_among_several_items_stays_one(hass, user):
    before = int(hass.states.get("todo.shopping_list").state)
    said = await user.say(
        "I need tea, mac and cheese and M&M's on the shopping list",
        call("add", "tea, mac and cheese and M&M's", "shopping list"),
    )
    assert said.changes == {"todo.shopping_list": str(before + 3)}


@pytest.mark.parametrize("item", ["Disney Plus", "plus size tights", "iPhone 15 Plus case"])
async def test_a_joint_within_a_name_parts_nothing(user, item):
    said = await user.say(f"put {item} on the shopping list", call("add", item, "shopping list"))
    assert said.reply == f"Added {item}."


async def test_a_device_is_an_item_only_where_a_list_is_spoken_of(user):
    add = call("add", "printer", "to do list")
    said = await user.say("I could do with the printer", add)
    assert (said.is_question, said.changes) == (True, {})
    user.start_over()
    assert [*(await user.say("put printer on my to do list", add)).changes] == ["todo.chores"]
