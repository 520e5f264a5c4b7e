"""The AI task entity."""

import probatio
import pytest
from homeassistant.components import ai_task
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import Platform
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm, selector

from .scripted import call

STRUCTURE = probatio.Schema({probatio.Required("count"): selector.NumberSelector()})


@pytest.fixture
def platforms():
    return [Platform.AI_TASK]


@pytest.fixture
def generate(hass, home, model, entry):
    async def run(*replies, **options):
        model.will_reply(*replies)
        result = await ai_task.async_generate_data(
            hass,
            task_name="test",
            entity_id="ai_task.openvino_ai_task",
            instructions="Count the owls.",
            **options,
        )
        return result.data

    return run


@pytest.fixture
async def assist(hass, home):
    return next(api for api in llm.async_get_apis(hass) if api.id == "assist")


async def test_free_text_gives_way_to_voice(generate, model):
    assert await generate(["Three ", "owls."]) == "Three owls."
    assert model.requests[0]["priority"] == "task"
    assert model.requests[0]["messages"][-1] == {"role": "user", "content": "Count the owls."}


async def test_a_structure_becomes_a_schema(generate, model):
    assert await generate('{"count": 3}', structure=STRUCTURE) == {"count": 3}
    schema = model.requests[0]["response_format"]["json_schema"]["schema"]
    assert (schema["properties"]["count"]["type"], schema["required"]) == ("number", ["count"])


@pytest.mark.parametrize("reply", ["three", ['{"count": 3}', ...]], ids=["no JSON", "cut off"])
async def test_a_broken_result_is_an_error(generate, reply):
    with pytest.raises(HomeAssistantError):
        await generate(reply, structure=STRUCTURE)


async def test_a_task_may_use_the_api_that_it_was_given(generate, model, assist):
    replies = (call("llm__GetDateTime"), "Two.", '{"count": 2}')
    assert await generate(*replies, structure=STRUCTURE, llm_api=assist) == {"count": 2}
    assert "timezone" in model.requests[1]["messages"][-1]["content"]


async def test_a_task_that_calls_for_ever_is_stopped(generate, assist):
    with pytest.raises(HomeAssistantError) as raised:
        await generate(call("llm__GetDateTime"), llm_api=assist)
    assert raised.value.translation_key == "task_unfinished"


@pytest.mark.parametrize("agent_options", [{"ask_first": ["switch.printer"]}])
async def test_a_task_fails_where_an_agent_would_ask(hass, generate, assist):
    for entity_id in ("switch.printer", "lock.front_door", "light.desk_lamp"):
        async_expose_entity(hass, ai_task.DOMAIN, entity_id, True)
    for reply in (
        call("intent__HassTurnOn", name="Printer"),
        call("intent__HassTurnOn", area="Office"),
        call("intent__HassTurnOff", name="Front Door"),
        call("intent__HassTurnOff", name=" ", domain=["lock"]),
    ):
        with pytest.raises(HomeAssistantError) as raised:
            await generate(reply, "Done.", llm_api=assist)
        assert raised.value.translation_key == "task_must_ask"
    assert hass.states.get("switch.printer").state == "off"
    await generate(call("intent__HassTurnOn", name="Desk Lamp"), "Done.", llm_api=assist)
    assert hass.states.get("light.desk_lamp").state == "on"
