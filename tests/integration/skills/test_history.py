"""History and energy, from a real recorder."""

import threading

import pytest
from homeassistant.components.recorder import history
from homeassistant.util import dt as dt_util

from devkit.home import load_inventory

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
        "history form=last state=open: when was [target the front door] last opened": (
            "was opened today at 11:35 AM"
        ),
        "history form=last state=on: when did [target the dehumidifier] start [time yesterday]": (
            "came on yesterday at 10:00 AM"
        ),
        "history form=times state=open: how often was [target the front door] open [time today]": (
            "opened 2 times today"
        ),
        "history state=unlocked: was [target the back door] unlocked [time this morning]": (
            "unlocked for 35 minutes"
        ),
        "history state=unlocked: was [target the back door] unlocked [time at 10:30]": (
            "was unlocked today at 10:30 AM"
        ),
        "history state=on: was [target the heater] on [time yesterday]": "was not on yesterday",
        "history form=since state=locked: how long has [target the back door] been locked": (
            "3 hours and 40 minutes"
        ),
        "history form=since state=on: how long has [target the dehumidifier] been on": (
            "is not on now"
        ),
        "history form=total state=on: how long did [target dehumidifier] run [time last week]": (
            "4 hours from May 4 to May 10"
        ),
        "history form=total: how long did [target dehumidifier] run [time in the past 4 hours]": (
            "for 1 hour"
        ),
        "history form=last state=home: when did [target Owen] get home": (
            "has not been at home in the 31 days"
        ),
        "history form=low kind=temperature: how cold did it get [time last night]": (
            "4°C at its lowest"
        ),
        "history kind=temperature: how warm was it [place outside] [time at 6 am]": (
            "7°C today at 6:00 AM"
        ),
        "history kind=temperature: how warm was it [place outside] [time yesterday]": (
            "between 8°C and 23°C"
        ),
        "history form=high kind=temperature: how hot was it [place outside] [time in January]": (
            "no records"
        ),
        "energy: how much power have we used [time today]": "7 kWh today",
        "energy: what was our usage [time last weekend]": "21.4 kWh from May 9 to May 10",
        "energy form=solar: how much solar did we make [time yesterday]": "18 kWh yesterday",
        "energy: what did [target the solar panels] count [time yesterday]": "18 kWh yesterday",
        "energy: how much electricity did we use [time last year]": "no records",
        "energy form=gas: how much gas did we use [time yesterday]": "No such meter",
    }
    replies = await user.replies_to_readings(wanted)
    assert {text: reply for text, reply in replies.items() if wanted[text] not in reply} == {}
    assert not model.requests


async def test_nothing_stands_in_for_what_is_hidden_or_elsewhere(user):
    replies = await user.replies_to_readings(
        [
            "history form=last state=open: when was [target the safe] last opened",
            "history form=last state=open: when was [target the safe door] last opened",
            "history form=last state=locked: when was [target the front door] last locked",
            "history kind=temperature: how warm was it [place in Paris] [time yesterday]",
            "energy: how much did [target the heater] use [time yesterday]",
        ]
    )
    assert [reply for reply in replies.values() if any(map(str.isdigit, reply))] == []


async def test_a_long_history_is_worked_through_beside_the_event_loop(user, monkeypatch):
    start = dt_util.start_of_local_day().timestamp() - 86400
    threads = set()

    class Row(dict):
        def __getitem__(self, key):
            threads.add(threading.current_thread())
            return super().__getitem__(key)

    rows = [Row(s=("off", "on")[n % 2], lu=start + n * 0.6) for n in range(144_000)]
    monkeypatch.setattr(history, "get_significant_states", lambda *_, **__: {"switch.heater": rows})
    said = await user.mean(
        "history form=times: how often did [target the heater] run [time yesterday]"
    )
    assert said.reply == "Heater came on 72000 times yesterday."
    assert threading.current_thread() not in threads
