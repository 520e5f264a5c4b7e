"""Nothing moves that was not meant, and no request is dropped, over several turns."""

import pytest

from .conftest import wait

UNLOCK = "unlock: would you be so kind as to unlock [target the front door]"
LIGHTS = "turn_on kind=light: put [target the lights] on for us"


@pytest.mark.parametrize(
    "text",
    [
        "unlock the front door at one",
        "unlock the front door at 2",
        "unlock the front door for one",
        "unlock the front door and",
        "turn on the sprinkler at one",
        "open the other garage door",
    ],
)
async def test_a_template_opens_nothing_with_a_word_left_over(user, text):
    assert not (await user.say(text)).changes


async def test_a_correction_of_a_question_takes_no_earlier_command_back(user):
    await user.say("turn on the desk lamp")
    await user.mean("check state=on: would [target the printer] be on?")
    assert not (await user.mean("instead: no, I meant [target the freezer]")).changes


async def test_a_correction_takes_back_only_the_request_that_it_replaces(user):
    await user.mean("turn_on: [target desk lamp] on || turn_on: and [target printer] on")
    said = await user.mean("instead: no, [target the coffee maker]")
    assert said.changes == {"switch.printer": "off", "switch.coffee_maker": "on"}


async def test_a_correction_that_needs_a_question_still_takes_the_command_back(user):
    await user.say("turn on the printer")
    said = await user.mean("instead: no, [target the lamp]")
    assert said.is_question
    assert said.changes == {"switch.printer": "off"}


async def test_a_correction_of_what_is_asked_about_keeps_the_rest(user):
    await user.mean(f"turn_on: [target desk lamp] on || {UNLOCK}")
    assert not (await user.mean("instead: no, [target the back door]")).changes
    assert (await user.say("yes")).changes.keys() == {"light.desk_lamp", "lock.back_door"}


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("turn_on: [target desk lamp] on [time in ten minutes]", "in 8 minutes"),
        ("turn_on: [target desk lamp] on [length for ten minutes]", "for 8 minutes"),
        ("turn_on: [target desk lamp] on [time at 7 pm]", "8:00 PM"),
        ("alarm_set: wake me [time on Friday at 7]", "8:00 AM"),
    ],
)
async def test_a_bare_figure_corrects_the_time_that_was_said(user, first, expected):
    await user.mean(first)
    assert expected in (await user.mean("instead: no, [value 8]")).reply


async def test_an_exception_holds_for_a_follow_up(user):
    await user.mean("turn_on kind=light: [target office lights] on but [except the desk lamp]")
    assert "light.desk_lamp" not in (await user.mean("also: and [place the office]")).changes


async def test_a_name_that_an_answer_leaves_over_is_not_moved_unasked(user):
    await user.mean(LIGHTS)
    assert not (await user.mean("also: [target all of them] but [drop the desk lamp]")).changes


async def test_the_time_in_an_answer_is_kept(hass, user):
    await user.mean(LIGHTS)
    assert not (await user.mean("also: [place the office], [time in ten minutes]")).changes
    await wait(hass, 601)
    assert hass.states.get("light.desk_lamp").state == "on"


async def test_a_second_question_is_asked_after_the_first(user):
    await user.mean(f"{UNLOCK} || {LIGHTS}")
    said = await user.say("yes")
    assert said.changes.keys() == {"lock.front_door"}
    assert said.is_question
    assert "light.desk_lamp" in (await user.say("the office")).changes


async def test_a_question_that_is_repeated_can_be_answered(user):
    await user.mean(UNLOCK)
    await user.mean("say_again: pardon?")
    assert (await user.say("yes")).changes.keys() == {"lock.front_door"}


async def test_a_yes_to_a_lapsed_question_says_that_nothing_was_done(user):
    await user.mean(UNLOCK)
    await user.mean("overheard: not you")
    said = await user.mean("agree: yes")
    assert not said.changes
    assert "haven't done anything" in said.reply


async def test_a_yes_beside_another_request_is_not_dropped(user):
    await user.mean(UNLOCK)
    said = await user.mean("agree: yes, || turn_on: and [target desk lamp] on")
    assert not said.changes
    assert (await user.say("yes")).changes.keys() == {"light.desk_lamp", "lock.front_door"}


async def test_a_deed_is_not_said_to_change_nothing(user):
    said = await user.mean("dont: leave the freezer, || turn_on: [target printer] on")
    assert said.reply == "Turned on Printer."


async def test_a_correction_that_is_not_understood_leaves_the_alarm_standing(user):
    await user.mean("alarm_set: wake me [time on Friday at 7]")
    assert "Cancelled" not in (await user.mean("instead: no, [time half past]")).reply
    await user.say("turn on the printer")
    assert "haven't done anything" in (await user.mean("instead: no, the opposite")).reply


async def test_calling_off_what_is_done_does_not_sound_like_an_undoing(user):
    await user.say("turn on the printer")
    assert (await user.mean("call_off: scrap that")).reply == "Okay, I won't change anything."


async def test_a_demonstrative_is_no_unknown_name(user):
    await user.mean("turn_on: allume [target Desk Lamp]", language="fr")
    said = await user.mean("instead kind=light: non, [target celle du Hallway]", language="fr")
    assert said.changes == {"light.desk_lamp": "off", "light.hallway_light": "on"}
