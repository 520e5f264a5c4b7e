"""Sensors, buttons, repair issues and diagnostics."""

import json
import re
from pathlib import Path

import pytest
from homeassistant.components.homeassistant import exposed_entities as exposed
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.const import Platform
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from .fake_sidecar import LISTING, TOKEN
from .helpers import pass_time

LLM = "openvino_assist_language_model"
GPU = "openvino_assist_gpu"
FALLBACK = {
    "id": "llm_fallback",
    "kind": "fallback",
    "model": "llm",
    "message": "It runs on the CPU.",
    "remedy": "Update the driver.",
}


@pytest.fixture
def platforms():
    return [Platform.BINARY_SENSOR, Platform.BUTTON, Platform.SENSOR]


@pytest.fixture
def agent_options():
    return {"prompt": "The spare key is under the mat."}


def states(hass, *entity_ids):
    return [state.state if (state := hass.states.get(e)) else None for e in entity_ids]


async def press(hass, entity_id):
    await hass.services.async_call("button", "press", {"entity_id": entity_id}, blocking=True)


async def test_the_status_shows_as_entities(hass, entry):
    expected = {
        f"sensor.{LLM}_state": "ready",
        f"sensor.{LLM}_device": "Intel N100",
        f"sensor.{LLM}_restarts": "0",
        f"sensor.{LLM}_last_fault": "unknown",
        f"sensor.{LLM}_time_to_first_token": "0.4",
        f"sensor.{LLM}_speed": "9.5",
        f"sensor.{LLM}_cache_reuse": "unknown",
        f"sensor.{LLM}_sessions": "0",
        f"binary_sensor.{LLM}_cache_warm": "on",
        f"binary_sensor.{LLM}_running_on_a_fallback": "off",
        "sensor.openvino_assist_speech_recognition_time_to_transcript": "0.3",
        "sensor.openvino_assist_voice_time_to_first_audio": "0.1",
        "sensor.openvino_assist_parser_state": "ready",
        "sensor.openvino_assist_parser_time_to_parse": "9.0",
        "binary_sensor.openvino_assist_problem": "off",
        f"sensor.{GPU}_temperature": "51.0",
        f"sensor.{GPU}_power": "0.0",
        f"binary_sensor.{GPU}_resizable_bar": "on",
    }
    assert dict(zip(expected, states(hass, *expected), strict=True)) == expected


async def test_the_dashboard_finds_its_entities_in_a_german_home(hass, config_entry):
    await hass.config.async_update(language="de")
    assert await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    dashboard = (Path(__file__).parents[2] / "docs/dashboard.yaml").read_text()
    named = {*re.findall(r"entity: (\S+)", dashboard), "sensor.openvino_assist_gpu_temperature"}
    assert named <= set(hass.states.async_entity_ids())
    assert "Zustand" in hass.states.get("sensor.openvino_assist_voice_state").name


async def test_a_processors_temperature_is_never_taken_for_a_rooms(hass, entry):
    assert not exposed.async_should_expose(hass, "conversation", f"sensor.{GPU}_temperature")


async def test_an_upgrade_hides_that_temperature_once(hass, entry):
    sensor = f"sensor.{GPU}_temperature"
    exposed.async_expose_entity(hass, "conversation", sensor, True)
    hass.config_entries.async_update_entry(entry, minor_version=2)
    for is_exposed in (False, True):
        await hass.config_entries.async_reload(entry.entry_id)
        assert exposed.async_should_expose(hass, "conversation", sensor) is is_exposed
        exposed.async_expose_entity(hass, "conversation", sensor, True)


async def test_a_reading_has_an_entity_only_once_it_can_be_read(hass, sidecar, entry):
    entities = f"sensor.{GPU}_load", f"binary_sensor.{GPU}_throttled"
    assert states(hass, *entities) == [None, None]

    sidecar.status["devices"][1]["sensors"] = {"load": 0, "throttled": False}
    await pass_time(hass)
    assert states(hass, *entities) == ["0", "off"]

    sidecar.status["devices"][1]["sensors"] = {}
    await pass_time(hass)
    assert states(hass, *entities) == ["unavailable", "unavailable"]


async def test_a_restless_reading_is_written_less_often_than_it_is_polled(hass, sidecar, entry):
    readings, entity = sidecar.status["devices"][1]["sensors"], f"sensor.{GPU}_temperature"
    for temperature in (52.0, 53.0, 54.0):
        readings["temperature"] = temperature
        await pass_time(hass)
        assert states(hass, entity) == ["52.0"]
    await pass_time(hass, 20)
    assert states(hass, entity) == ["54.0"]

    await sidecar.stop()
    await pass_time(hass)
    assert states(hass, entity) == ["unavailable"]
    await sidecar.start()
    await pass_time(hass)
    assert states(hass, entity) == ["54.0"]


async def test_a_fault_shows_within_seconds(hass, sidecar, entry):
    fault = {
        "kind": "abort",
        "message": "It died.",
        "remedy": "CPU",
        "time": "2026-01-02T03:04:05Z",
    }
    sidecar.status["models"]["llm"] |= {"fallback": True, "restarts": 2, "last_fault": fault}
    sidecar.status["problems"] = [FALLBACK]
    await pass_time(hass, seconds=4)

    assert states(
        hass,
        f"binary_sensor.{LLM}_running_on_a_fallback",
        "binary_sensor.openvino_assist_problem",
        f"sensor.{LLM}_restarts",
        f"sensor.{LLM}_last_fault",
    ) == ["on", "on", "2", "2026-01-02T03:04:05+00:00"]
    assert hass.states.get(f"sensor.{LLM}_last_fault").attributes["message"] == "It died."
    assert states(hass, f"sensor.{LLM}_reason_for_the_last_fault") == ["It died."]


async def test_both_timings_show_beside_the_processor_that_won(hass, sidecar, entry):
    seconds = {"UHD Graphics": 2.5, "Intel N100": 1.5}
    timings = [{"device_name": name, "seconds": took} for name, took in seconds.items()]
    sidecar.status["models"]["llm"]["timings"] = timings
    await pass_time(hass)
    assert hass.states.get(f"sensor.{LLM}_device").attributes["seconds_per_command"] == seconds


async def test_a_download_shows_while_the_old_model_serves(hass, sidecar, entry):
    entities = f"sensor.{LLM}_state", f"sensor.{LLM}_download"
    sidecar.status["changes"] = {"llm": {"state": "running", "progress": 0.425, "detail": "Big"}}
    await pass_time(hass)
    assert states(hass, *entities) == ["ready", "42"]

    sidecar.status["changes"] = {"llm": {"state": "done"}}
    await pass_time(hass)
    assert states(hass, *entities) == ["ready", "unknown"]


@pytest.mark.parametrize(
    ("button", "route"), [("restart", "restart"), ("retry_preferred_device", "retry")]
)
async def test_a_button_reaches_its_model(hass, sidecar, entry, button, route):
    sidecar.reply("POST", "/api/models/*/*", {}, status=202)
    await press(hass, f"button.openvino_assist_voice_{button}")
    assert [r.path for r in sidecar.requests if r.method == "POST"] == [f"/api/models/tts/{route}"]


async def test_a_refused_press_gives_the_reason(hass, sidecar, entry):
    sidecar.reply("POST", "/api/models/*/*", {"error": {"message": "Still downloading"}}, 503)
    with pytest.raises(HomeAssistantError, match="Still downloading"):
        await press(hass, f"button.{LLM}_restart")


@pytest.mark.parametrize(("kind", "title"), [("fallback", "fallback"), ("novelty", "problem")])
async def test_a_repair_issue_clears_itself(hass, sidecar, entry, issue_registry, kind, title):
    sidecar.status["problems"] = [FALLBACK | {"kind": kind}]
    await pass_time(hass)
    (issue,) = issue_registry.issues.values()
    assert issue.translation_key == title
    assert issue.translation_placeholders["remedy"] == "Update the driver."

    sidecar.status["problems"] = []
    await pass_time(hass)
    assert not issue_registry.issues


async def test_a_sidecar_from_before_the_parser_asks_for_its_update(
    hass, sidecar, entry, issue_registry
):
    sidecar.status |= {"version": "0.1.0", "features": ["pauses"]}
    await pass_time(hass)
    (issue,) = issue_registry.issues.values()
    assert issue.translation_key == "no_parser"
    assert issue.translation_placeholders["version"] == "0.1.0"
    menu = await hass.config_entries.options.async_init(entry.entry_id)
    assert "parser" not in menu["menu_options"]

    sidecar.status["features"].append("parser")
    sidecar.reply("GET", "/api/models", LISTING)
    await pass_time(hass)
    assert not issue_registry.issues
    menu = await hass.config_entries.options.async_init(entry.entry_id)
    step = await hass.config_entries.options.async_configure(
        menu["flow_id"], {"next_step_id": "parser"}
    )
    assert step["step_id"] == "parser"


async def test_a_sidecar_that_is_down_shows_at_once_and_is_a_repair_after_minutes(
    hass, sidecar, entry, issue_registry, freezer
):
    flags = ("binary_sensor.openvino_assist_sidecar", "binary_sensor.openvino_assist_problem")
    await sidecar.stop()
    await pass_time(hass)
    assert (states(hass, *flags), issue_registry.issues) == (["off", "off"], {})

    freezer.tick(301)
    await pass_time(hass)
    (issue,) = issue_registry.issues.values()
    assert issue.translation_key == "unreachable"
    assert issue.translation_placeholders["url"] == sidecar.url
    assert states(hass, *flags) == ["off", "on"]

    await sidecar.start()
    await pass_time(hass)
    assert (states(hass, *flags), issue_registry.issues) == (["on", "off"], {})


async def test_repair_issues_go_with_their_entry(hass, sidecar, entry, issue_registry):
    sidecar.status["problems"] = [FALLBACK]
    await pass_time(hass)
    assert issue_registry.issues
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    assert not issue_registry.issues
    await hass.config_entries.async_set_disabled_by(entry.entry_id, None)
    assert issue_registry.issues
    await hass.config_entries.async_remove(entry.entry_id)
    assert not issue_registry.issues


async def test_an_ignored_repair_issue_stays_ignored(hass, sidecar, entry, issue_registry):
    sidecar.status["problems"] = [FALLBACK]
    await pass_time(hass)
    (key,) = issue_registry.issues
    issue_registry.async_ignore(*key, ignore=True)
    await sidecar.stop()
    await hass.config_entries.async_reload(entry.entry_id)
    assert issue_registry.issues[key].dismissed_version


async def test_diagnostics_hold_the_status_and_no_secret(hass, hass_client, entry):
    report = await get_diagnostics_for_config_entry(hass, hass_client, entry)
    assert report["status"]["models"]["llm"]["name"] == "smollm2-1.7b"
    for private in (TOKEN, "spare key", "minipc", "127.0.0.1"):
        assert private not in json.dumps(report)


async def test_diagnostics_hold_what_the_doctor_finds(hass, hass_client, sidecar, entry):
    findings = {"system": ["Cores: 4 avx2"], "devices": ["CPU: Intel N100"], "problems": []}
    sidecar.reply("GET", "/api/doctor", findings)
    assert (await get_diagnostics_for_config_entry(hass, hass_client, entry))["doctor"] == findings


async def test_diagnostics_work_without_a_sidecar(hass, hass_client, sidecar, config_entry):
    await sidecar.stop()
    await hass.config_entries.async_setup(config_entry.entry_id)
    report = await get_diagnostics_for_config_entry(hass, hass_client, config_entry)
    assert (report["reachable"], report["status"]) == (False, None)
