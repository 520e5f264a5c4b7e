"""Commands that leave something out."""

import pytest

from .conftest import model_only
from .scripted import call


@pytest.fixture
def extra_entities():
    return [{"id": "lock.side_door", "name": "Side Door", "state": "locked"}]


async def test_an_exception_is_left_out(user):
    said = await user.mean("turn_on: turn on [target all the lights] but [except the desk lamp]")
    assert said.changes["light.floor_lamp"] == "on"
    assert "light.desk_lamp" not in said.changes


async def test_an_exception_that_the_parser_has_dropped_is_asked_about(user):
    readings = [
        f"turn_on: [target all the lights] on, bar the {n}" for n in ("desk lamp", "office")
    ]
    replies = await user.replies_to_readings(readings)
    assert all(reply.endswith("?") for reply in replies.values())


@model_only
async def test_an_exception_that_the_model_has_dropped_is_asked_about(user):
    texts = [f"Turn on all the lights{joint} the desk lamp" for joint in (" but", ". Except")]
    replies = await user.replies_to(texts, call("turn_on", "all lights"))
    assert all(reply.endswith("?") for reply in replies.values())


async def test_an_exception_does_not_make_one_device_all_the_others(user):
    replies = await user.replies_to_readings(
        [
            "unlock: unlock [target the door], not [except the back door]",
            "unlock: unlock [target the doors] except [except the back door]",
            "turn_on: turn on [target the light], not [except the fan]",
        ]
    )
    assert all(reply.endswith("?") for reply in replies.values())


@pytest.mark.parametrize("extra_entities", [[{"id": "media_player.sonos", "name": "Bedroom"}]])
async def test_a_room_is_left_out_although_a_speaker_has_its_name(user):
    said = await user.mean("turn_on: turn on [target all the lights] but [except the bedroom]")
    assert "light.floor_lamp" in said.changes
    assert "light.bedside_lamp" not in said.changes


@pytest.mark.parametrize("things", ["everything", "all the lights"])
async def test_in_here_keeps_a_wide_word_to_the_room(user, things):
    user.start_over(
        dict.fromkeys(("light.desk_lamp", "light.office_light", "light.floor_lamp"), "on")
    )
    reading = f"turn_off: [target {things}] off in here but [except the desk lamp]"
    assert (await user.mean(reading, room="office")).changes == {"light.office_light": "off"}
