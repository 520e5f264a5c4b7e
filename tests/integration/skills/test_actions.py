"""The actions that explain and score, and the skills as tools for other agents."""

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import llm

from custom_components.openvino_assist.const import DOMAIN

from ..agent.scripted import call, parse_of
from .conftest import queued

PANEL = "alarm_control_panel.house"


@pytest.fixture
def run(hass, user, home):
    """Call an action, and see that nothing has moved."""

    async def ask(name, **data):
        before = home.snapshot()
        found = await hass.services.async_call(DOMAIN, name, data, True, return_response=True)
        assert (home.snapshot(), queued(hass)) == (before, [])
        return found

    return ask


async def test_explain_tells_the_source_the_targets_and_the_verdict(run, model, parser):
    found = await run(
        "explain", text="turn off the lights", satellite="assist_satellite.kitchen_satellite"
    )
    assert (found["targets"], found["verdict"]["decision"]) == (["light.kitchen"], "allow")
    assert set(found["timings"]) == {"propose", "resolve", "judge"}
    assert (await run("explain", text="wake me at 7"))["source"] == "parser"
    model.will_reply(call("unlock", "back door"))
    text, parser.readings[text] = parse_of("unlock: let Owen in at [target the back door]", 0.4)
    found = await run("explain", text=text)
    assert "asks first" in found["explanation"]
    assert (found["source"], found["verdict"]) == (
        "model",
        {"decision": "ask", "reason": "opening"},
    )


async def test_explain_names_what_is_not_exposed(run, parser):
    text, parser.readings[text] = parse_of("check state=open: is [target the safe] open?")
    found = await run("explain", text=text)
    assert found["explanation"].startswith("Safe exists, but isn't exposed to Assist.")


async def test_bad_input_and_a_missing_model_are_told(run, sidecar):
    for data in ({"satellite": "assist_satellite.attic"}, {"agent": "conversation.other"}):
        with pytest.raises(ServiceValidationError):
            await run("explain", text="hello", **data)
    await sidecar.stop()
    assert "can't reach" in (await run("explain", text="tell me a joke"))["reply"]
    with pytest.raises(HomeAssistantError, match="could not be scored"):
        await run("score")


@pytest.mark.parametrize(
    "inventory",
    [
        {
            "floors": [],
            "devices": [],
            "areas": [{"id": "den", "name": "Den"}, {"id": "loft", "name": "Loft"}],
            "entities": [
                {"id": "switch.a", "name": "Kettle"},
                {"id": "switch.b", "name": "Plug", "area": "den"},
                {"id": "switch.c", "name": "Plug", "area": "loft"},
            ],
        }
    ],
)
async def test_score_reports_the_share_and_the_alias_that_would_help(run):
    found = await run("score", limit=2)
    assert found["summary"] == "1 of 2 commands were understood."
    assert found["what_to_do"] == ['Give Plug the alias "Den Plug".']
    assert (found["sentences"], found["understood"]) == (2, 0.5)
    assert found["confused"] == {
        "switch.b": {"name": "Plug", "with": ["switch.c"], "alias": "Den Plug"}
    }


async def test_other_agents_get_the_skills_as_typed_tools_and_open_nothing(hass, user):
    context = llm.LLMContext("other", Context(), "en", "conversation", None)
    assist = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    assert not [tool for tool in assist.tools if tool.integration == DOMAIN]
    api = await llm.async_get_api(hass, DOMAIN, context)
    assert not {f"{DOMAIN}__{name}" for name in ("disarm", "unlock")} & {t.name for t in api.tools}

    async def use(skill, **arguments):
        return await api.async_call_tool(llm.ToolInput(f"{DOMAIN}__{skill}", arguments))

    assert (await use("sum", text="6 times 7")).data == {"speech": "6 times 7 is 42."}
    assert not (await use("alarm_set", time="at 7")).error
    assert not (await use("arm", form="away")).error
    assert (await use("arm", form="home")).error
    assert (await use("alarm_set", time="when the rain stops")).error
    await use("set", target="back door", value="unlocked")
    assert hass.states.get("lock.back_door").state == "locked"
    assert (hass.states.get(PANEL).state, queued(hass)) == ("armed_away", ["05-12 07:00"])
