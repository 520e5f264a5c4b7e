import pytest
from aiohttp import web
from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntryState
from homeassistant.const import Platform
from homeassistant.helpers import device_registry as dr

from custom_components.openvino_assist import async_remove_config_entry_device

from .helpers import pass_time

STATE = "sensor.openvino_assist_language_model_state"


@pytest.fixture
def platforms():
    return [Platform.SENSOR, Platform.STT]


@pytest.fixture
def devices(device_registry, entry):
    return lambda: {
        device.name: device
        for device in dr.async_entries_for_config_entry(device_registry, entry.entry_id)
    }


async def test_it_waits_for_a_sidecar_that_starts_later(hass, sidecar, config_entry):
    await sidecar.stop()
    await hass.config_entries.async_setup(config_entry.entry_id)
    assert config_entry.state is ConfigEntryState.LOADED

    await sidecar.start()
    await pass_time(hass)
    assert hass.states.get(STATE).state == "ready"


async def test_a_start_without_the_sidecar_keeps_the_entities(hass, sidecar, entry, devices):
    before = devices().keys()
    await sidecar.stop()
    await hass.config_entries.async_reload(entry.entry_id)
    coordinator = entry.runtime_data
    for entity_id in (STATE, "stt.openvino_assist_speech_to_text"):
        state = hass.states.get(entity_id)
        assert (state.state, state.attributes.get("restored")) == ("unavailable", None)
    assert devices().keys() == before

    await sidecar.start()
    await pass_time(hass)
    assert hass.states.get(STATE).state == "ready"
    assert entry.runtime_data is coordinator


async def test_a_sidecar_of_another_version_is_a_repair(
    hass, sidecar, config_entry, issue_registry
):
    sidecar.status["api_version"] = 2
    await hass.config_entries.async_setup(config_entry.entry_id)
    (issue,) = issue_registry.issues.values()
    assert issue.translation_key == "sidecar_too_new"

    sidecar.status["api_version"] = 1
    await pass_time(hass)
    assert not issue_registry.issues


async def test_entities_ride_out_an_outage_without_a_reload(hass, sidecar, entry, caplog):
    coordinator = entry.runtime_data
    await sidecar.stop()
    await pass_time(hass)
    await pass_time(hass)
    assert hass.states.get(STATE).state == "unavailable"
    assert caplog.text.count("Error fetching") == 1

    await sidecar.start()
    await pass_time(hass)
    assert hass.states.get(STATE).state == "ready"
    assert entry.runtime_data is coordinator


async def test_a_proxy_without_its_sidecar_is_an_outage(hass, sidecar, config_entry, caplog):
    async def bad_gateway(request):
        return web.Response(status=502, text="Bad Gateway")

    sidecar.route("GET", "/api/status", bad_gateway)
    await hass.config_entries.async_setup(config_entry.entry_id)
    assert "does not answer" in caplog.text


async def test_a_changed_token_is_asked_for(hass, sidecar, entry):
    sidecar.token = "another"
    await pass_time(hass)
    assert any(entry.async_get_active_flows(hass, {SOURCE_REAUTH}))


async def test_the_question_goes_once_the_token_works_again(hass, sidecar, entry, issue_registry):
    token, sidecar.token = sidecar.token, "another"
    await pass_time(hass)
    assert issue_registry.issues

    sidecar.token = token
    await pass_time(hass)
    assert not hass.config_entries.flow.async_progress()
    assert not issue_registry.issues
    assert hass.states.get(STATE).state == "ready"


async def test_what_a_later_sidecar_adds_is_ignored(hass, sidecar, entry):
    sidecar.status["novelty"] = 1
    sidecar.status["models"]["wake_word"] = {}
    sidecar.status["models"]["llm"] |= {"novelty": 1, "state": "loading"}
    await pass_time(hass)
    assert hass.states.get(STATE).state == "loading"


async def test_models_and_processors_hang_off_the_sidecar(devices):
    found = devices()
    sidecar = found.pop("OpenVINO Assist")
    assert {name: device.model for name, device in found.items()} == {
        "OpenVINO Assist language model": "smollm2-1.7b",
        "OpenVINO Assist speech recognition": "whisper-base",
        "OpenVINO Assist voice": "en_US-ljspeech-medium",
        "OpenVINO Assist parser": "parser-minilm",
        "OpenVINO Assist CPU": "Intel N100",
        "OpenVINO Assist GPU": "Arc A770",
    }
    assert {device.via_device_id for device in found.values()} == {sidecar.id}


async def test_two_cards_are_told_apart(hass, sidecar, devices):
    sidecar.status["devices"].append(sidecar.status["devices"][1] | {"id": "0000:04:00.0"})
    await pass_time(hass)
    assert {"OpenVINO Assist GPU 0000:03:00.0", "OpenVINO Assist GPU 0000:04:00.0"} <= {*devices()}


async def test_a_model_can_go_and_come_back(hass, sidecar, devices):
    model = sidecar.status["models"].pop("llm")
    await pass_time(hass)
    assert "OpenVINO Assist language model" not in devices()
    assert hass.states.get(STATE) is None

    sidecar.status["models"]["llm"] = model
    await pass_time(hass)
    assert hass.states.get(STATE).state == "ready"


async def test_speech_that_is_turned_off_leaves_no_entity(hass, sidecar, entry):
    assert hass.states.async_entity_ids("stt")
    del sidecar.status["models"]["stt"]
    await pass_time(hass)
    assert not hass.states.async_entity_ids("stt")


async def test_only_a_processor_that_is_gone_can_be_deleted(hass, sidecar, entry, devices):
    sidecar.status["devices"].pop()
    await pass_time(hass)
    deletable = [
        name
        for name, device in devices().items()
        if await async_remove_config_entry_device(hass, entry, device)
    ]
    assert deletable == ["OpenVINO Assist GPU"]


async def test_a_deleted_processor_comes_back_with_its_sensors(
    hass, sidecar, devices, device_registry
):
    gpu = sidecar.status["devices"].pop()
    await pass_time(hass)
    device_registry.async_remove_device(devices()["OpenVINO Assist GPU"].id)
    sidecar.status["devices"][0]["sensors"] = {"load": 5}
    await pass_time(hass)
    assert hass.states.get("sensor.openvino_assist_gpu_temperature") is None

    sidecar.status["devices"].append(gpu)
    await pass_time(hass)
    assert hass.states.get("sensor.openvino_assist_gpu_temperature").state == "51.0"


async def test_a_deleted_entry_leaves_no_prompt_in_the_sidecar(hass, sidecar, entry):
    agent = next(iter(entry.subentries))
    await hass.config_entries.async_remove(entry.entry_id)
    deleted = [r.path for r in sidecar.requests if r.method == "DELETE"]
    assert deleted == [f"/api/prefixes/{agent}", f"/api/prefixes/{agent}-talk"]
