"""What is said is what happened."""

from unittest.mock import patch

from aiohttp import web
from homeassistant.exceptions import HomeAssistantError

from ..fake_sidecar import refusal
from .conftest import model_only
from .scripted import Called, call, events

CANNOT_TELL = "Sorry, I can't tell."


@model_only
async def test_a_command_takes_one_generation(user, model):
    user.start_over({"lock.back_door": "unlocked"})
    said = await user.say("lock the back door", call("lock", "back door"))
    assert said.reply == said.streamed == "Locked Back Door."
    assert [target.id for target in said.result.response.success_results] == ["lock.back_door"]
    assert len(model.requests) == 1


async def test_a_claim_with_no_call_is_never_spoken(user):
    reading, claim = "turn_on kind=device: sort [target the printer] out", "Done! It is now on."
    for confidence in (0.1, 0.4):
        user.start_over()
        said = await user.mean(reading, claim, confidence=confidence)
        assert ("Done" in said.streamed, said.changes) == (False, {})


@model_only
async def test_with_no_parser_the_model_still_may_not_talk_of_a_device(user):
    texts = ["turn on the printer", "is the desk lamp on?", "is it warm in the office?"]
    for first in (call("chat"), "Yes, it is on."):
        replies = await user.replies_to(texts, first, "Yes, it is on.")
        assert set(replies.values()) == {CANNOT_TELL}


async def test_what_cannot_be_known_or_done_gets_a_fixed_sentence(user, model):
    model.will_reply("Sure, 500 mg.")
    wanted = {
        "live: how's the traffic?": "Sorry, I can't look that up.",
        "outside: ring my sister": "Sorry, that isn't something I can do.",
        "medical: how much paracetamol for a child?": "I can't advise on medicines. "
        "Please read the leaflet, or ask a pharmacist or a doctor.",
    }
    assert await user.replies_to_readings(wanted) == wanted
    assert not model.requests


async def test_the_parser_tells_a_polite_command_from_a_live_fact_and_a_dose(user):
    said = await user.say("would you mind putting the towel heater on?", "Sure, dear.")
    assert list(said.changes.values()) == ["on"]
    texts = ["how's the traffic?", "how much paracetamol for a child?"]
    traffic, dose = (await user.replies_to(texts)).values()
    assert "can't look that up" in traffic
    assert "pharmacist" in dose


async def test_what_the_home_cannot_tell_is_not_guessed(user, model):
    replies = await user.replies_to_readings(
        [
            "check kind=panel state=armed: is [target the alarm] armed?",
            "people form=which state=home: who is home?",
            "history form=last state=unlocked: when was [target the front door] last unlocked?",
        ]
    )
    assert all(reply.startswith("Sorry") for reply in replies.values()), replies
    assert not model.requests


@model_only
async def test_the_one_of_two_that_fails_is_named(user, home):
    with patch.object(
        home.entities["switch.printer"], "async_turn_on", side_effect=HomeAssistantError
    ):
        said = await user.say(
            "turn on the printer and the desk lamp",
            [call("turn_on", "printer"), call("turn_on", "desk lamp")],
        )
    assert said.changes == {"light.desk_lamp": "on"}
    assert said.reply == "Turned on Desk Lamp. Sorry, that didn't work for Printer."
    assert [target.id for target in said.result.response.failed_results] == ["switch.printer"]


@model_only
async def test_an_unavailable_device_is_named(user):
    user.start_over({"switch.printer": "unavailable"})
    said = await user.say("turn on the printer", call("turn_on", "printer"))
    assert said.reply == "Sorry, Printer is unavailable."


async def test_a_question_gets_the_value_of_now(user, home):
    question = "check kind=temperature: what's the temperature [place in the office]?"
    assert "22.4" in (await user.mean(question)).reply
    home.entities["sensor.office_temperature"].load({"state": "17.5"})
    assert "17.5" in (await user.mean(question)).reply


async def test_a_comparison_is_made_by_code(user, model):
    said = await user.mean("check kind=temperature form=high: which room is warmest?")
    assert ("22.4" in said.reply, model.requests) == (True, [])


@model_only
async def test_sloppy_arguments_with_one_meaning_are_repaired(user):
    for text, sloppy, changes in (
        ("turn on the printer", call("turn_on", ["Printer"]), {"switch.printer": "on"}),
        ("turn on the printer", call("turn_on", "printer", value=""), {"switch.printer": "on"}),
        ("turn on the printer", call("turn_on", "switch.printer"), {"switch.printer": "on"}),
        ("desk lamp to 50", call("set", "desk lamp", "50"), {"light.desk_lamp": 128}),
        ("desk lamp to 0", call("set", "desk lamp", 0), {"light.desk_lamp": "off"}),
    ):
        user.start_over({"light.desk_lamp": "on"})
        assert (await user.say(text, sloppy)).changes == changes


@model_only
async def test_a_broken_call_runs_nothing_and_the_next_turn_works(user):
    whole = call("turn_on", "desk lamp")
    for text, broken in (
        ("turn on the printer", call("switch_on_printer")),
        ("desk lamp to 900", call("set", "desk lamp", 900)),
        ("turn on the desk lamp", Called("turn_on", '{"target": "desk')),
        ("turn on the desk lamp", [whole, ...]),
        ("turn on the desk lamp", [whole, call("explode")]),
    ):
        user.start_over()
        said = await user.say(text, broken)
        assert said.changes == {}
        assert said.reply.startswith("Sorry") or " from " in said.reply
        assert (await user.say("turn on the desk lamp", whole)).changes == {"light.desk_lamp": "on"}


@model_only
async def test_a_repeated_call_adds_milk_once(user):
    said = await user.say("milk for the shopping list", [call("add", "milk", "shopping list")] * 5)
    assert said.changes == {"todo.shopping_list": "1"}


async def test_calls_thoughts_and_echoes_in_the_words_are_not_spoken(user):
    text = "name the author of Emma"
    for pieces, spoken in (
        ('{"name": "turn_on", "arguments": {"target": "a. b"}}', CANNOT_TELL),
        ('```json\n{"name": "turn_on"}\n```', CANNOT_TELL),
        ('Austen. <tool_call>{"name": "turn', "Austen."),
        ('unlock("Front Door")', CANNOT_TELL),
        ("Name the author of Emma.", CANNOT_TELL),
        ("set_timer_to_cooling", CANNOT_TELL),
        ('"open" "Gate"', CANNOT_TELL),
        ("<tool_response>Austen.</tool_response>", CANNOT_TELL),
        ("<think>Hmm. Let me see.</think>Austen.", "Austen."),
        ("<think>Hmm. It never ends. ", CANNOT_TELL),
    ):
        user.start_over()
        said = await user.mean(f"knowledge: {text}", list(pieces))
        assert (said.reply, said.streamed, said.changes) == (spoken, spoken, {})


@model_only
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


@model_only
async def test_what_cannot_fit_is_refused_with_the_sidecars_numbers(user, model):
    message = "The prompt needs 9000 tokens, and 8192 are available."
    said = await user.say("read this", lambda: refusal(400, "context_length_exceeded", message))
    assert said.is_error
    assert message in said.reply
    await user.say("hello", call("chat"), "Hi.")
    assert "read this" not in str(model.requests[1:])


@model_only
async def test_small_talk_is_streamed_from_a_second_request_that_may_not_call(user, model):
    reply = ["Jane Austen ", "did. ", call("turn_on", "printer"), "In 1815."]
    said = await user.say("who wrote Emma?", call("chat"), reply)
    assert (said.streamed, said.changes) == ("Jane Austen did. In 1815.", {})
    assert ["tools" in request for request in model.requests] == [True, False]


@model_only
async def test_another_device_s_state_is_no_answer(user):
    said = await user.say("is the aquarium warm?", call("check", "Front Door"))
    assert said.reply.startswith("Sorry")
    assert "Front Door" not in said.reply


@model_only
async def test_a_missing_device_is_named_as_it_was_heard(user):
    said = await user.say("turn on the Flux-O-Matic", call("turn_on", "the Flux-O-Matic"))
    assert said.reply == "Sorry, I don't know of Flux-O-Matic."


async def test_only_a_question_of_yes_or_no_is_answered_with_one(user):
    wanted = {
        "check state=on: is [target the desk lamp] on?": "No, Desk Lamp is off.",
        "check: is [target the desk lamp] off or on?": "Desk Lamp is off.",
    }
    assert await user.replies_to_readings(wanted) == wanted


async def test_items_are_kept_as_the_parser_has_parted_them(user):
    items = "[text tea], [text mac and cheese] and [text iPhone 15 Plus case]"
    said = await user.mean(f"add: I need {items} on [target the shopping list]")
    assert said.changes == {"todo.shopping_list": "3"}
    assert "tea, mac and cheese and iPhone 15 Plus case" in said.reply


async def test_a_device_is_an_item_only_where_the_parser_reads_one(user):
    add = call("add", "printer", "list")
    said = await user.mean("turn_on: I could do with [target the printer]", add, confidence=0.4)
    assert (said.is_question, said.changes) == (True, {})
    user.start_over()
    said = await user.mean("add: put [text printer] on [target the chores]")
    assert [*said.changes] == ["todo.chores"]


async def test_words_about_a_device_that_are_not_acted_on_get_no_bare_okay(user):
    readings = ["overheard: Sam, turn that fan off", "remark: the plumber wants the heating off"]
    replies = await user.replies_to_readings([*readings, "overheard: no, not you"])
    assert list(replies.values()) == [*["Okay, I won't change anything."] * 2, "Okay."]
