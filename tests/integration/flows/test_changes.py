"""Changing an entry: its token, address, models and subentries."""

import pytest
from aiohttp import web
from homeassistant.config_entries import ConfigEntryState
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.openvino_assist.const import DOMAIN

from ..fake_sidecar import GPU
from ..speech.conftest import voice


@pytest.fixture
def options(hass, entry, sidecar, listing):
    """Accept any change of model, and give the options flows."""

    async def accept(request):
        listing["changes"][request.path.rpartition("/")[2]] = {"state": "running"}
        return web.json_response({}, status=202)

    sidecar.route("PUT", "/api/models/*", accept)
    return hass.config_entries.options


async def open_form(options, entry, kind):
    menu = await options.async_init(entry.entry_id)
    return await options.async_configure(menu["flow_id"], {"next_step_id": kind})


async def change(options, entry, kind, model, device="auto", **advanced):
    form = await open_form(options, entry, kind)
    values = {"model": model, "device": device, "advanced": advanced}
    return await options.async_configure(form["flow_id"], values)


def suggested(result):
    return {
        k: k.description["suggested_value"] for k in result["data_schema"].schema if k.description
    }


async def test_a_new_token_is_checked_and_taken(hass, sidecar, config_entry):
    sidecar.token = "new"
    await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    flows = hass.config_entries.flow
    flow_id = flows.async_progress()[0]["flow_id"]

    result = await flows.async_configure(flow_id, {"token": "x"})
    assert result["errors"] == {"base": "invalid_auth"}
    assert (await flows.async_configure(flow_id, {"token": "new"}))["reason"] == "reauth_successful"
    await hass.async_block_till_done()
    assert config_entry.state is ConfigEntryState.LOADED


async def test_a_moved_sidecar_keeps_its_token_and_agents(hass, sidecar, entry):
    old_url = sidecar.url
    await sidecar.stop()
    flows, result = hass.config_entries.flow, await entry.start_reconfigure_flow(hass)
    result = await flows.async_configure(result["flow_id"], {"url": old_url})
    assert result["errors"] == {"base": "cannot_connect"}

    sidecar.port, sidecar.status["id"] = 0, "reinstalled"
    await sidecar.start()
    await flows.async_configure(result["flow_id"], {"url": sidecar.url})
    await hass.async_block_till_done()
    assert entry.runtime_data.client.url == sidecar.url
    assert (entry.unique_id, len(entry.subentries)) == ("reinstalled", 2)


async def test_an_entry_cannot_move_onto_another(hass, sidecar, entry):
    other = MockConfigEntry(domain=DOMAIN, unique_id="x", data={**entry.data, "url": "http://x"})
    other.add_to_hass(hass)
    result = await other.start_reconfigure_flow(hass)
    result = await hass.config_entries.flow.async_configure(result["flow_id"], {"url": sidecar.url})
    assert (result["reason"], other.data["url"]) == ("already_configured", "http://x")


async def test_a_change_of_model_waits_for_the_sidecar(options, entry, sidecar, listing, follow):
    result = await change(options, entry, "llm", "qwen3-4b", GPU, pool_tokens=4096)
    sidecar.reply(
        "GET", "/api/models", {"changes": {"llm": {"state": "running", "detail": "Busy"}}}
    )
    assert (await follow(options, result, showing="Busy"))["type"] == "progress"

    sidecar.reply("GET", "/api/models", {"changes": {"llm": {"state": "done"}}})
    assert (await follow(options, result))["reason"] == "changed"
    assert sidecar.bodies("PUT", "/api/models/llm") == [
        {"model": "qwen3-4b", "device": GPU, "pool_tokens": 4096, "language": "en"}
        | {"draft_model": None, "draft_device": None, "properties": {}}
    ]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({"stt": {"state": "failed", "error": "No such model"}}, "No such model"), ({}, "restarted")],
)
async def test_a_failed_change_returns_to_the_form(
    options, entry, sidecar, follow, changes, reason
):
    result = await change(options, entry, "stt", "someone/typo")
    sidecar.reply("GET", "/api/models", {"changes": changes})
    result = await follow(options, result)
    assert result["errors"] == {"base": "change_failed"}
    assert reason in result["description_placeholders"]["reason"]
    assert suggested(result)["model"] == "someone/typo"
    assert suggested(await options.async_configure(result["flow_id"]))["model"] == "someone/typo"


async def test_a_property_that_openvino_refuses_is_an_error_there(options, entry, sidecar, follow):
    result = await change(options, entry, "stt", "auto", properties="NUM_STREAMS: many")
    failed = {"state": "failed", "error": "Wrong value", "param": "properties"}
    sidecar.reply("GET", "/api/models", {"changes": {"stt": failed}})
    assert (await follow(options, result))["errors"] == {"advanced": "change_failed"}


async def test_the_voice_can_be_changed(options, entry, sidecar, follow):
    result = await change(options, entry, "tts", "en_GB-cori-high")
    sidecar.reply("GET", "/api/models", {"changes": {"tts": {"state": "done"}}})
    assert (await follow(options, result))["reason"] == "changed"
    assert sidecar.bodies("PUT", "/api/models/tts")[0]["model"] == "en_GB-cori-high"


async def test_voices_of_the_homes_language_come_first(hass, options, entry, sidecar):
    hass.config.language, hass.config.country = "nl", "BE"
    ids = ["nl_NL-pim-medium", "de_DE-eva-low", "nl_BE-rdh-medium", "ar_JO-kareem-low"]
    sidecar.reply("GET", "/api/audio/voices", {"voices": [voice(each) for each in ids]})
    listed = (await open_form(options, entry, "tts"))["data_schema"].schema["model"]
    values = [option["value"] for option in listed.config["options"]]
    assert values == ["auto", ids[2], ids[0], ids[3], ids[1], "none"]


@pytest.mark.parametrize("text", ["fast", "NUM_STREAMS: 1 2", "A: 1\n  oops", "NUM_STREAMS:"])
async def test_unreadable_properties_are_an_error_there(options, entry, sidecar, follow, text):
    result = await follow(options, await change(options, entry, "stt", "auto", properties=text))
    assert result["errors"] == {"advanced": "change_failed"}
    assert "a name and a value" in result["description_placeholders"]["reason"]
    section = result["data_schema"].schema["advanced"]
    assert not section.options["collapsed"]
    assert suggested({"data_schema": section.schema}) == {"properties": text}
    assert not sidecar.bodies("PUT", "/api/models/stt")


@pytest.mark.parametrize(("param", "field"), [("model", "model"), ("properties.X", "advanced")])
async def test_a_refusal_shows_once_at_its_field(options, entry, sidecar, follow, param, field):
    sidecar.reply("PUT", "/api/models/*", {"error": {"message": "No", "param": param}}, 400)
    result = await follow(options, await change(options, entry, "stt", "auto"))
    assert result["errors"] == {field: "change_failed"}


@pytest.mark.parametrize(
    "text",
    [
        "NUM_STREAMS=1 ENABLE_MMAP=NO",
        "num_streams = 1, ENABLE_MMAP=NO",
        "NUM_STREAMS: 1\r\nENABLE_MMAP: 'NO'\n",
        '{"NUM_STREAMS": 1, "ENABLE_MMAP": "NO"}',
    ],
)
async def test_properties_are_read_as_people_write_them(options, entry, sidecar, follow, text):
    result = await change(options, entry, "stt", "auto", properties=text)
    sidecar.reply("GET", "/api/models", {"changes": {"stt": {"state": "done"}}})
    await follow(options, result)
    (sent,) = sidecar.bodies("PUT", "/api/models/stt")
    assert sent["properties"] == {"NUM_STREAMS": 1, "ENABLE_MMAP": "NO"}


@pytest.mark.parametrize(
    ("status", "reason"),
    [
        (
            {"problems": [{"id": "x", "kind": "fallback", "model": "stt", "message": ""}]},
            "fallback",
        ),
        ({"models": {}}, "turned_off"),
    ],
)
async def test_a_change_says_what_came_of_it(options, entry, sidecar, follow, status, reason):
    result = await change(options, entry, "stt", "auto", GPU)
    sidecar.status |= status
    sidecar.reply("GET", "/api/models", {"changes": {"stt": {"state": "done"}}})
    assert (await follow(options, result))["reason"] == reason


async def test_a_lost_sidecar_is_not_said_to_be_unchanged(options, entry, sidecar, follow):
    result = await change(options, entry, "stt", "auto")
    await sidecar.stop()
    assert (await follow(options, result))["reason"] == "lost"


async def test_options_need_a_running_sidecar(hass, options, entry, sidecar):
    await sidecar.stop()
    assert (await open_form(options, entry, "llm"))["reason"] == "not_loaded"
    await hass.config_entries.async_unload(entry.entry_id)
    assert (await options.async_init(entry.entry_id))["reason"] == "not_loaded"


@pytest.mark.parametrize(
    ("kind", "values", "title", "data"),
    [
        ("conversation", {"name": " Jeeves "}, "Jeeves", {"call_format": "auto"}),
        ("ai_task_data", {"name": " "}, "OpenVINO AI task 2", {}),
    ],
)
async def test_a_subentry_is_added_and_loaded(hass, entry, kind, values, title, data):
    flows, before = hass.config_entries.subentries, entry.runtime_data
    result = await flows.async_init((entry.entry_id, kind), context={"source": "user"})
    result = await flows.async_configure(result["flow_id"], values)
    await hass.async_block_till_done()
    assert (result["title"], result["data"]) == (title, data)
    assert entry.runtime_data is not before


@pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist", "removed"]}])
async def test_an_agent_is_edited(hass, entry):
    agent = next(iter(entry.subentries.values()))
    result = await entry.start_subentry_reconfigure_flow(hass, agent.subentry_id)
    assert suggested(result) == {
        "name": "OpenVINO conversation",
        "llm_hass_api": ["assist"],
        "memory": True,
        "confirmations": "full",
    }

    values = {"prompt": "Be brief.", "call_format": "native", "ask_first": ["switch.gate"]}
    await hass.config_entries.subentries.async_configure(result["flow_id"], values)
    await hass.async_block_till_done()
    assert (agent.title, agent.data) == ("OpenVINO conversation", values)


@pytest.mark.parametrize(("model", "language"), [("auto", "fr"), ("whisper-small", None)])
async def test_the_language_goes_only_with_another_model_or_device(
    hass, options, entry, sidecar, listing, follow, model, language
):
    hass.config.language = "fr"
    listing["choices"]["stt"] |= {"model": "whisper-small", "language": None}
    form = await open_form(options, entry, "stt")
    values = {"model": model, "device": "auto", "advanced": {}}
    result = await options.async_configure(form["flow_id"], values)
    sidecar.reply("GET", "/api/models", {"changes": {"stt": {"state": "done"}}})
    await follow(options, result)
    assert sidecar.bodies("PUT", "/api/models/stt")[0].get("language") == language
