"""The simulated home does what its fixtures say."""

from datetime import datetime, timedelta

import pytest
import yaml
from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder import get_instance, history, statistics
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from devkit.clock import pretending
from devkit.home import async_add_home

HOME = yaml.safe_load("""
time_zone: Europe/London
latitude: 51.5
longitude: 0
floors: []
areas: []
devices: []
entities:
  - {id: cover.slats, state: open, attributes: {supported_features: 255, current_tilt_position: 0}}
  - {id: climate.hall, state: heat, attributes: {preset_modes: [eco], fan_modes: [low]}}
  - {id: select.program, state: Quick, attributes: {options: [Quick, Eco]}}
  - {id: number.current, state: 6, attributes: {min: 6, max: 32}}
  - {id: media_player.tv, state: "on", attributes: {source_list: [HDMI 1]}}
  - {id: vacuum.robot, state: cleaning, attributes: {supported_features: 12312}}
  - {id: alarm_control_panel.open, state: armed_away}
  - {id: alarm_control_panel.coded, state: armed_away, attributes: {code: 1234}}
  - {id: calendar.family}
  - {id: switch.slow, state: "off", delay: 0.01}
  - {id: sun.sun}
""")
PAST = yaml.safe_load("""
now: 2026-05-11 20:20
entities:
  - id: lock.door
    state: locked
    history: {2026-05-01 00:00: locked, 2026-05-11 08:05: unlocked, 2026-05-11 08:07: locked}
  - id: sensor.grid
    state: 1000
    attributes: {device_class: energy, unit_of_measurement: kWh}
    energy: {source: grid, days: {2026-05-10: 12, 2026-05-11: 5}}
""")


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let a test start a recorder."""


async def call(hass, service, entity_id, **data):
    domain = entity_id.partition(".")[0]
    await hass.services.async_call(domain, service, {"entity_id": entity_id, **data}, True)


async def test_devices_obey_beyond_on_and_off_and_a_reset_undoes_it(hass):
    home = await async_add_home(hass, HOME)
    before = home.snapshot()
    for service, entity_id, data, name, value in (
        ("set_cover_tilt_position", "cover.slats", "tilt_position", "current_tilt_position", 30),
        ("set_preset_mode", "climate.hall", "preset_mode", "preset_mode", "eco"),
        ("set_fan_mode", "climate.hall", "fan_mode", "fan_mode", "low"),
        ("select_option", "select.program", "option", "state", "Eco"),
        ("set_value", "number.current", "value", "state", "16.0"),
        ("select_source", "media_player.tv", "source", "source", "HDMI 1"),
        ("stop", "vacuum.robot", None, "state", "idle"),
        ("alarm_disarm", "alarm_control_panel.open", None, "state", "disarmed"),
    ):
        await call(hass, service, entity_id, **({data: value} if data else {}))
        assert home.snapshot()[entity_id][name] == value
    home.reset()
    assert home.snapshot() == before
    assert "recorder" not in hass.config.components


async def test_a_panel_with_a_code_wants_it_and_does_not_show_it(hass):
    home = await async_add_home(hass, HOME)
    with pytest.raises(ServiceValidationError):
        await call(hass, "alarm_disarm", "alarm_control_panel.coded")
    assert "1234" not in str(home.snapshot()["alarm_control_panel.coded"])
    await call(hass, "alarm_disarm", "alarm_control_panel.coded", code="1234")
    assert hass.states.is_state("alarm_control_panel.coded", "disarmed")


async def test_a_calendar_keeps_what_is_written_until_a_reset(hass):
    home = await async_add_home(hass, HOME)
    times = {"start_date_time": "2030-01-02 15:00", "end_date_time": "2030-01-02 16:00"}
    await call(hass, "create_event", "calendar.family", summary="Dentist", **times)
    assert [(e.summary, e.start.hour) for e in home.created_events()] == [("Dentist", 15)]
    home.reset()
    assert not home.created_events()


async def test_a_slow_device_obeys_after_its_delay(hass):
    await async_add_home(hass, HOME)
    calling = hass.async_create_task(call(hass, "turn_on", "switch.slow"), eager_start=True)
    assert hass.states.is_state("switch.slow", "off")
    await calling
    assert hass.states.is_state("switch.slow", "on")


async def test_the_sun_follows_the_pretended_time(hass):
    home = await async_add_home(hass, HOME)
    with pretending(datetime(2026, 6, 21, 12)):
        home.reset()
    sun = home.snapshot()["sun.sun"]
    assert sun["state"] == "above_horizon"
    assert sun["next_setting"].startswith("2026-06-21T20:2")


async def test_the_recorder_holds_the_history_and_the_energy_of_the_fixtures(recorder_mock, hass):
    home = await async_add_home(hass, HOME | PAST)
    today = dt_util.as_local(datetime(2026, 5, 11))
    run = get_instance(hass).async_add_executor_job
    changes = await run(
        history.state_changes_during_period, hass, today, today + timedelta(1), "lock.door"
    )
    assert [
        (f"{dt_util.as_local(s.last_changed):%H:%M}", s.state) for s in changes["lock.door"]
    ] == [
        ("00:00", "locked"),
        ("08:05", "unlocked"),
        ("08:07", "locked"),
    ]
    home.reset()
    assert hass.states.get("lock.door").last_changed == today + timedelta(hours=8, minutes=7)
    arguments = (today - timedelta(1), None, {"sensor.grid"}, "day", None, {"change"})
    days = await run(statistics.statistics_during_period, hass, *arguments)
    assert [day["change"] for day in days["sensor.grid"]] == [12, 5]
    (source,) = (await async_get_manager(hass)).data["energy_sources"]
    assert source["stat_energy_from"] == "sensor.grid"
