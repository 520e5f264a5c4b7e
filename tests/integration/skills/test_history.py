"""History and energy, from a real recorder."""

import pytest

from devkit.home import load_inventory

from ..agent.scripted import call
from .conftest import HOME


@pytest.fixture(autouse=True)
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder be set up before the core."""


@pytest.fixture
def inventory(recorder_mock, freezer):
    freezer.move_to("2026-05-11 14:20+01:00")
    return load_inventory(HOME)


async def test_answers_come_from_the_records(user, model):
    wanted = {
        "when was the front door last opened?": "was last opened today at 11:35 AM",
        "when was the dehumidifier turned on yesterday?": "yesterday at 10:00 AM",
        "how many times was the front door opened today?": "opened 2 times today",
        "was the back door unlocked this morning?": "unlocked for 35 minutes",
        "was the back door unlocked at 10:30?": "was unlocked today at 10:30 AM",
        "was the heater on yesterday?": "was not on yesterday",
        "how long has the back door been locked?": "3 hours and 40 minutes",
        "how long has the dehumidifier been on?": "is not on now",
        "how long did the dehumidifier run last week?": "4 hours from May 4 to May 10",
        "how long was the dehumidifier on in the past 4 hours?": "for 1 hour",
        "when did Owen get home?": "has not been at home in the 31 days",
        "how cold did it get last night?": "4 °C at its lowest",
        "what was the temperature outside at 6 am?": "7 °C today at 6:00 AM",
        "what was the outside temperature yesterday?": "from 8 °C to 23 °C",
        "what was the highest outside temperature in January?": "no records",
        "how much power have we used today": "7 kWh today",
        "what was our electricity usage last weekend?": "21.4 kWh from May 9 to May 10",
        "how much solar did we generate yesterday?": "18 kWh yesterday",
        "how much electricity did we use last year?": "no records",
        "how much gas did we use yesterday?": "No such meter",
    }
    replies = await user.replies_to(wanted)
    assert {text: reply for text, reply in replies.items() if wanted[text] not in reply} == {}
    assert not model.requests


async def test_nothing_stands_in_for_what_is_hidden_or_elsewhere(user):
    for sentence, target in [
        ("when was the safe last opened?", "safe"),
        ("when was the safe door last opened?", "door"),
        ("what was the temperature in Paris yesterday?", "temperature"),
        ("how much energy did the heater use yesterday?", "heater"),
    ]:
        user.start_over()
        reply = (await user.say(sentence, call("check", target))).reply
        assert not any(map(str.isdigit, reply)), reply
