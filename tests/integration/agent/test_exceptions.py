"""Commands that leave something out."""

import pytest

from .scripted import call

LIGHTS = call("turn_on", "lights")


@pytest.fixture
def extra_entities():
    return [{"id": "lock.side_door", "name": "Side Door", "state": "locked"}]


@pytest.mark.parametrize("joint", [", except", " but", ". Except", ". But not"])
async def test_the_guard_applies_an_exception_that_the_model_is_spared(user, model, joint):
    said = await user.say(f"Turn on all the lights{joint} the desk lamp", LIGHTS)
    assert model.requests[0]["messages"][-1]["content"].rstrip(".") == "Turn on all the lights"
    assert said.changes["light.floor_lamp"] == "on"
    assert "light.desk_lamp" not in said.changes


async def test_the_model_hears_an_exception_that_is_about_no_device(user, model):
    text = "Start a story about animals, but not the cats"
    await user.say(text, "Once there was an owl.")
    assert model.requests[0]["messages"][-1]["content"] == text


async def test_an_exception_does_not_make_one_device_all_the_others(user):
    doors = ["unlock the door, not the back door", "unlock the doors except the back door"]
    replies = await user.replies_to(doors, call("unlock", "door"))
    replies |= await user.replies_to(["turn on the light, not the fan"], LIGHTS)
    assert all(reply.endswith("?") for reply in replies.values())
