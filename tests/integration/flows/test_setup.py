"""Adding a sidecar by hand, up to a voice assistant."""

import pytest
from aiohttp import web
from homeassistant.components import assist_pipeline
from homeassistant.data_entry_flow import EVENT_DATA_ENTRY_FLOW_PROGRESSED
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.openvino_assist import PLATFORMS
from custom_components.openvino_assist.const import DOMAIN

from ..fake_sidecar import TOKEN, FakeSidecar
from ..helpers import pass_time

NO_ASSISTANT = {"create_assistant": False}
WARM = {"warm": True, "progress": 1.0, "prefixes": [{"name": "home", "warm": True}]}
every_platform = pytest.mark.parametrize("platforms", [PLATFORMS])


async def connect(hass, url, token=TOKEN):
    result = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    return await submit(hass, result, {"url": url, "token": token})


async def submit(hass, result, values):
    return await hass.config_entries.flow.async_configure(result["flow_id"], values)


async def next_flow(hass, result):
    return await hass.config_entries.flow.async_configure(result["next_flow"][1])


@pytest.fixture
async def second(socket_enabled):
    fake = FakeSidecar()
    fake.status |= {"id": "another", "name": "attic"}
    await fake.start()
    yield fake
    await fake.stop()


async def test_it_shows_the_hardware_and_makes_an_agent_and_a_task(hass, sidecar):
    result = await connect(hass, f"127.0.0.1:{sidecar.port}/v1/", f"  {TOKEN}\n")
    shown = result["description_placeholders"]
    assert "GPU: Arc A770" in shown["devices"]
    assert (shown["advised_llm"], shown["llm"]) == ("qwen3-4b", "smollm2-1.7b")

    entry = (await submit(hass, result, NO_ASSISTANT))["result"]
    assert entry.data == {"url": sidecar.url, "token": TOKEN}
    assert {s.subentry_type: s.data for s in entry.subentries.values()} == {
        "conversation": {"llm_hass_api": ["assist"]},
        "ai_task_data": {},
    }


@pytest.mark.parametrize(
    ("typed", "status", "error"),
    [
        ({"url": "not an address"}, {}, "invalid_url"),
        ({"token": "wrong"}, {}, "invalid_auth"),
        ({"token": "tök\nen"}, {}, "invalid_auth"),
        ({}, {"api_version": 2}, "sidecar_too_new"),
        ({}, {"api_version": 0}, "sidecar_too_old"),
        ({}, {"api_version": None}, "not_a_sidecar"),
        ({}, {"devices": 3}, "not_a_sidecar"),
    ],
)
async def test_a_mistake_is_named_and_can_be_mended(hass, sidecar, typed, status, error):
    good, values = sidecar.status, {"url": sidecar.url, "token": TOKEN}
    sidecar.status = good | status
    result = await connect(hass, **values | typed)
    assert result["errors"] == {"base": error}

    sidecar.status = good
    result = await submit(hass, await submit(hass, result, values), NO_ASSISTANT)
    assert result["type"] == "create_entry"


@pytest.mark.parametrize(("status", "text"), [(200, "<html>"), (200, "[]"), (404, "{}"), (302, "")])
async def test_another_web_server_is_no_sidecar(hass, sidecar, status, text):
    async def page(request):
        return web.Response(status=status, text=text)

    sidecar.route("GET", "/api/status", page)
    assert (await connect(hass, sidecar.url))["errors"] == {"base": "not_a_sidecar"}


async def test_a_sidecar_is_added_once(hass, sidecar, config_entry):
    assert (await connect(hass, sidecar.url))["reason"] == "already_configured"


async def test_it_shows_the_download_and_waits_for_it(hass, sidecar, follow):
    flows, model = hass.config_entries.flow, sidecar.status["models"]["llm"]
    model |= {"state": "downloading", "progress": 0.25}
    result = await submit(hass, await connect(hass, sidecar.url), NO_ASSISTANT)
    assert result["description_placeholders"]["llm"] == "smollm2-1.7b: downloading (25%)"

    model |= {"state": "testing", "progress": None}
    assert (await follow(flows, result, showing="testing"))["type"] == "progress"
    model["state"] = "ready"
    assert (await follow(flows, result))["type"] == "create_entry"


async def test_the_frontend_is_sent_to_the_last_step_once(hass, sidecar):
    sidecar.status["models"]["llm"]["state"] = "loading"
    await submit(hass, await connect(hass, sidecar.url), NO_ASSISTANT)
    calls = async_capture_events(hass, EVENT_DATA_ENTRY_FLOW_PROGRESSED)
    sidecar.status["models"]["llm"]["state"] = "ready"
    await hass.async_block_till_done(wait_background_tasks=True)
    assert len(calls) == 1


async def test_a_sidecar_that_goes_away_ends_the_wait(hass, sidecar, follow):
    sidecar.status["models"]["llm"]["state"] = "loading"
    result = await submit(hass, await connect(hass, sidecar.url), NO_ASSISTANT)
    await sidecar.stop()
    result = await follow(hass.config_entries.flow, result)
    assert result["errors"] == {"base": "cannot_connect"}

    sidecar.status["models"]["llm"]["state"] = "ready"
    await sidecar.start()
    result = await follow(hass.config_entries.flow, await submit(hass, result, NO_ASSISTANT))
    assert result["type"] == "create_entry"


@every_platform
async def test_it_makes_the_preferred_assistant_and_waits_until_it_is_warm(hass, sidecar, follow):
    sidecar.status["cache"] = WARM | {"warm": False, "progress": 0.5}
    result = await next_flow(hass, await submit(hass, await connect(hass, sidecar.url), {}))
    assert result["progress_action"] == "warm_up"

    sidecar.status["cache"] = WARM
    assert (await follow(hass.config_entries.flow, result))["reason"] == "ready"
    pipeline = assist_pipeline.async_get_pipeline(hass)
    assert not pipeline.prefer_local_intents
    assert (pipeline.stt_engine, pipeline.conversation_engine, pipeline.tts_engine) == (
        "stt.openvino_assist_speech_to_text",
        "conversation.openvino_conversation",
        "tts.openvino_assist_text_to_speech",
    )


@every_platform
async def test_the_assistant_is_made_while_its_language_model_is_fetched(hass, sidecar, follow):
    sidecar.status["models"]["llm"]["state"] = "downloading"
    result = await next_flow(hass, await submit(hass, await connect(hass, sidecar.url), {}))
    assert result["progress_action"] == "warm_up"
    assert assist_pipeline.async_get_pipeline(hass).stt_engine

    sidecar.status["models"]["llm"]["state"], sidecar.status["cache"] = "ready", WARM
    assert (await follow(hass.config_entries.flow, result))["reason"] == "ready"


@every_platform
@pytest.mark.parametrize("state", ["failed", "ready"])
async def test_it_is_not_called_ready_without_a_prefix(hass, sidecar, follow, state):
    sidecar.status["models"]["llm"]["state"] = state
    result = await next_flow(hass, await submit(hass, await connect(hass, sidecar.url), {}))
    assert (await follow(hass.config_entries.flow, result))["reason"] == "not_ready"


@every_platform
@pytest.mark.parametrize(("reuse", "reason"), [("none", "ready"), ("blocks", "not_ready")])
async def test_a_cache_that_cannot_get_warm_ends_the_wait(hass, sidecar, follow, reuse, reason):
    sidecar.status["cache"] = WARM | {"warm": False, "progress": 0.0}
    sidecar.status["models"]["llm"]["info"] = {"reuse": reuse}
    result = await next_flow(hass, await submit(hass, await connect(hass, sidecar.url), {}))
    assert (await follow(hass.config_entries.flow, result))["reason"] == reason


@every_platform
async def test_it_says_so_when_speech_lacks_the_language(hass, sidecar):
    hass.config.language = "eo"
    result = await submit(hass, await connect(hass, sidecar.url), {})
    assert result["description"] == "no_assistant"
    assert "OpenVINO Assist" not in [p.name for p in assist_pipeline.async_get_pipelines(hass)]


@every_platform
async def test_a_sidecar_with_no_language_model_gets_an_agent(hass, sidecar):
    model = sidecar.status["models"].pop("llm")
    await submit(hass, await connect(hass, sidecar.url), {})
    agent = assist_pipeline.async_get_pipeline(hass).conversation_engine
    assert agent == "conversation.openvino_conversation"
    assert hass.states.get(agent).state != "unavailable"
    assert not hass.states.async_entity_ids("ai_task")

    sidecar.status["models"]["llm"] = model
    await pass_time(hass)
    assert hass.states.async_entity_ids("ai_task")


@every_platform
async def test_two_sidecars_make_one_assistant(hass, second, sidecar, follow):
    sidecar.status["models"] = {"llm": second.status["models"].pop("llm")}
    await submit(hass, await connect(hass, sidecar.url), NO_ASSISTANT)
    created = await submit(hass, await connect(hass, second.url), {})

    result = await follow(hass.config_entries.flow, await next_flow(hass, created))
    assert result["reason"] == "ready"
    pipeline = assist_pipeline.async_get_pipeline(hass)
    assert pipeline.conversation_engine == "conversation.openvino_conversation"
    assert pipeline.stt_engine == "stt.openvino_assist_attic_speech_to_text"


@every_platform
async def test_a_later_language_model_joins_the_speech_of_the_first(hass, second, sidecar, follow):
    second.status["models"] = {"llm": sidecar.status["models"].pop("llm")}
    agents = []
    for each in (sidecar, second):
        created = await submit(hass, await connect(hass, each.url), {})
        await follow(hass.config_entries.flow, await next_flow(hass, created))
        agents.append(assist_pipeline.async_get_pipeline(hass).conversation_engine)
    assert agents == ["conversation.openvino_conversation", "conversation.openvino_conversation_2"]


@pytest.mark.parametrize("wanted", [True, False])
async def test_it_offers_the_models_for_the_homes_language(hass, sidecar, listing, follow, wanted):
    async def advise(request):
        german = {"llm": "smollm3-3b"} if request.query.get("language") == "de" else {}
        return web.json_response(listing | {"advised": listing["advised"] | german})

    async def accept(request):
        change = {"state": "running", "progress": 0.5, "detail": "Downloading SmolLM3"}
        sidecar.status["changes"] = {"llm": change}
        return web.json_response(change, status=202)

    hass.config.language, flows = "de", hass.config_entries.flow
    sidecar.route("GET", "/api/models", advise)
    sidecar.route("PUT", "/api/models/llm", accept)
    result = await connect(hass, sidecar.url)
    assert result["description_placeholders"]["advised_llm"] == "smollm3-3b"

    result = await submit(hass, result, NO_ASSISTANT | {"switch_models": wanted})
    result = await follow(flows, result, showing="Downloading SmolLM3")
    assert (result["type"] == "progress") == wanted
    sidecar.status["changes"] = {}
    assert (await follow(flows, result))["type"] == "create_entry"
    assert sidecar.bodies("PUT", "/api/models/llm") == [{"language": "de"}] * wanted
