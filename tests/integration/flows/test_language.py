"""The home changes its language."""

import pytest
from aiohttp import web
from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.setup import async_setup_component

from custom_components.openvino_assist import PLATFORMS
from custom_components.openvino_assist.const import DOMAIN

from ..fake_sidecar import voice
from .test_setup import connect, submit

ISSUE = (DOMAIN, "language_changed")


@pytest.fixture
def platforms():
    return PLATFORMS


@pytest.fixture(autouse=True)
async def entry(hass, sidecar, listing):
    """Set up an English home, whose sidecar advises another recogniser for other languages."""

    async def advise(request):
        other = {"stt": "parakeet"} if "language" in request.query else {}
        return web.json_response(listing | {"advised": listing["advised"] | other})

    async def change(request):
        sidecar.status["models"]["stt"]["info"] = {"languages": ["en", "de"]}
        return web.json_response({"state": "running"}, status=202)

    voices = [voice("en_GB-cori-high"), voice("de_DE-thorsten-medium")]
    sidecar.reply("GET", "/api/audio/voices", {"voices": voices})
    sidecar.status["models"]["stt"]["info"] = {"languages": ["en"]}
    result = await submit(hass, await connect(hass, sidecar.url), {})
    hass.config_entries.flow.async_abort(result["next_flow"][1])
    sidecar.route("GET", "/api/models", advise)
    sidecar.route("PUT", "/api/models/stt", change)
    return result["result"]


@pytest.fixture
def repair(hass, follow):
    async def repair(language):
        await hass.config.async_update(language=language)
        assert await async_setup_component(hass, "repairs", {})
        await hass.async_block_till_done()
        flows = repairs_flow_manager(hass)
        form = await flows.async_init(DOMAIN, context={"issue_id": ISSUE[1]})
        assert form["description_placeholders"]["assistants"] == "- OpenVINO Assist"
        return await follow(flows, await flows.async_configure(form["flow_id"], {}))

    return repair


async def test_the_repair_changes_models_assistant_and_voice(hass, sidecar, repair, issue_registry):
    await async_update_pipeline(hass, async_get_pipeline(hass), tts_voice="en_GB-cori-high")
    assert (await repair("de"))["type"] == "create_entry"

    assert sidecar.bodies("PUT", "/api/models/stt") == [{"language": "de"}]
    ours = async_get_pipeline(hass)
    assert (ours.language, ours.stt_language, ours.tts_language) == ("de", "de", "de")
    assert (ours.conversation_language, ours.tts_voice) == ("*", None)
    assert ISSUE not in issue_registry.issues


async def test_a_language_that_speech_lacks_changes_nothing(hass, repair, issue_registry):
    result = await repair("eo")
    assert result["reason"] == "unsupported"
    assert async_get_pipeline(hass).language == "en"
    assert ISSUE in issue_registry.issues


async def test_a_model_that_fails_gives_its_reason(hass, sidecar, repair):
    sidecar.status["changes"] = {"stt": {"state": "failed", "error": "The disk is full."}}
    assert "The disk is full" in (await repair("de"))["description_placeholders"]["reason"]
    assert async_get_pipeline(hass).language == "en"


async def test_the_issue_follows_the_home_and_not_a_choice_of_the_users(hass, issue_registry):
    async def is_raised(change):
        await change
        await hass.async_block_till_done()
        return ISSUE in issue_registry.issues

    def choose(language):
        return async_update_pipeline(hass, async_get_pipeline(hass), language=language)

    assert await is_raised(hass.config.async_update(language="de"))
    assert not await is_raised(choose("de"))
    assert not await is_raised(choose("en"))


async def test_the_issue_clears_when_the_home_drops_its_region(hass, repair, issue_registry):
    await repair("en-GB")
    await repair("en")
    await hass.async_block_till_done()
    await hass.config.async_update(country="GB")
    await hass.async_block_till_done()
    assert ISSUE not in issue_registry.issues
