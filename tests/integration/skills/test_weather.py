"""The weather, from whichever forecasts a service has."""

import pytest


def entry(condition, degrees, **more):
    return {"condition": condition, "native_temperature": degrees, **more}


# The hours begin at 14:00, so it rains tomorrow from 15:00 to 17:00.
FORECASTS = {
    "forecast": [entry("sunny", 18), entry("rainy", 15, native_templow=8)],
    "twice_daily_forecast": [
        *(entry("sunny", 18), entry("clear-night", 2)),
        *(entry("rainy", 15), entry("cloudy", 8)),
    ],
    "hourly_forecast": [
        *[entry("sunny", 18)] * 10,
        *[entry("cloudy", 8)] * 15,
        *[entry("rainy", 15, precipitation_probability=80)] * 2,
        *[entry("cloudy", 12)] * 7,
    ],
}


@pytest.fixture
def extra_entities():
    now = {"native_temperature": 17.5, "native_temperature_unit": "°C"}
    return [{"id": "weather.home", "name": "Forecast Home", "state": "sunny", "attributes": now}]


def offer(home, key):
    home.reset({"weather.home": {"attributes": {key: FORECASTS[key]}}})


@pytest.mark.parametrize("key", FORECASTS)
async def test_tomorrow_is_answered_from_any_forecast(home, user, key):
    offer(home, key)
    reply = (await user.mean("weather: the outlook [time tomorrow]")).reply
    assert reply.startswith("The forecast tomorrow is ")
    assert reply.endswith("rainy, between 8°C and 15°C.")
    reply = (await user.mean("weather form=rain: will it rain [time tomorrow]")).reply
    assert reply.startswith("Yes, rain is forecast tomorrow.")
    reply = (await user.mean("weather form=rain: will it rain")).reply
    assert reply == "No, no rain is forecast today."
    reply = (await user.mean("weather: the outlook [time next month]")).reply
    assert reply == "I have no forecast for that time."


async def test_an_hour_is_told_only_from_a_forecast_that_has_hours(home, user):
    question = "weather form=rain: will it rain [time tomorrow at 9]"
    offer(home, "hourly_forecast")
    assert (await user.mean(question)).reply == "No, no rain is forecast tomorrow at 9:00 AM."
    offer(home, "forecast")
    assert (await user.mean(question)).reply == "Yes, rain is forecast tomorrow."


async def test_without_a_forecast_only_the_present_is_told(user):
    wanted = {
        "weather: how is it out": "It's 17.5°C and sunny.",
        "check: how about [target the weather]": "It's 17.5°C and sunny.",
        "weather form=rain: will it rain [time tomorrow]": "I have no forecast for that time.",
        "weather: how is it in [target Paris]": "Sorry, I can't look that up.",
    }
    assert await user.replies_to_readings(wanted) == wanted
