"""Commands that leave something out."""

import pytest

from .conftest import model_only
from .scripted import call

LIGHTS = call("turn_on", "lights")


@pytest.fixture
def extra_entities():
    return [{"id": "lock.side_door", "name": "Side Door", "state": "locked"}]


@pytest.mark.parametrize("joint", [", except", " but", ". Except", ". But not"])
@model_only
async def test_the_guard_applies_an_exception_that_the_model_has_dropped(user, joint):
    said = await user.say(
        f"Turn on all the lights{joint} the desk lamp", call("turn_on", "all lights")
    )
    assert said.changes["light.floor_lamp"] == "on"
    assert "light.desk_lamp" not in said.changes


async def test_an_exception_does_not_make_one_device_all_the_others(user):
    doors = ["unlock the door, not the back door", "unlock the doors except the back door"]
    replies = await user.replies_to(doors, call("unlock", "door"))
    replies |= await user.replies_to(["turn on the light, not the fan"], LIGHTS)
    assert all(reply.endswith("?") for reply in replies.values())
