"""Nicknames and routines in the instructions, and phrases that are taught."""

import pytest
from homeassistant.config_entries import SOURCE_RECONFIGURE
from homeassistant.data_entry_flow import FlowResultType

RUNNING = {"switch.printer": "on", "lock.front_door": "unlocked"}
BOTH = {"switch.printer": "off", "lock.front_door": "locked"}
ROUTINES = [
    "Goodnight means turn off the printer; lock the front door",
    "Goodnight means turn off the printer. Then lock the front door.",
    "Goodnight means turn off the printer\nlock the front door",
    "Goodnight means turn off the printer.\nLock the front door.\nBe brief.",
    "Goodnight means:\r\n1. Turn off the printer\r\n2. Lock the front door\r\n\r\nTurn on the fan.",
    "Mine:\n- Goodnight means:\n  - turn off the printer\n  - lock the front door\n- Up: go",
    "Goodnight -> turn off the printer and lock the front door",
    "When I say “good\u00a0night”, turn off the printer; lock\u00a0the front door.",
]


def options(*prompts):
    return pytest.mark.parametrize(
        "agent_options", [{"llm_hass_api": ["assist"], "prompt": prompt} for prompt in prompts]
    )


@options(*ROUTINES)
async def test_all_of_a_routine_runs_however_it_is_written(user):
    user.start_over(RUNNING)
    assert (await user.say("Good night!")).changes == BOTH


@options("Goodnight means turn off the printer; tell me why the sky is blue")
async def test_a_routine_never_runs_in_part(user):
    user.start_over(RUNNING)
    said = await user.say("goodnight")
    assert (said.changes, "didn't understand" in said.reply) == ({}, True)


async def submit(hass, entry, prompt):
    agent = next(s for s in entry.subentries.values() if s.subentry_type == "conversation")
    context = {"source": SOURCE_RECONFIGURE, "subentry_id": agent.subentry_id}
    flows = hass.config_entries.subentries
    form = await flows.async_init((entry.entry_id, "conversation"), context=context)
    values = {"prompt": prompt, "llm_hass_api": ["assist"]}
    return agent, await flows.async_configure(form["flow_id"], values)


async def test_the_form_shows_what_it_has_read_before_it_saves(hass, entry, user):
    prompt = (
        "You are a butler.\n\nThe big light is the Kitchen Light.\n\n"
        "Bedtime means turn off the printer; lock the front door\n\n"
        "Nap means turn off the printer; tell me why the sky is blue"
    )
    agent, review = await submit(hass, entry, prompt)
    assert review["description_placeholders"] == {
        "nicknames": "- `The big light → Kitchen Light`",
        "routines": "- `Bedtime → turn off the printer; lock the front door`",
        "unclear": "- `Nap → tell me why the sky is blue`",
    }
    assert "prompt" not in agent.data
    flows, key = hass.config_entries.subentries, review["flow_id"]
    form = await flows.async_configure(key, {"next_step_id": "edit"})
    await flows.async_configure(form["flow_id"], {"prompt": prompt, "llm_hass_api": ["assist"]})
    await flows.async_configure(key, {"next_step_id": "save"})
    assert entry.subentries[agent.subentry_id].data["prompt"] == prompt


async def test_the_form_refuses_a_template_that_cannot_render(hass, entry, user):
    _, form = await submit(hass, entry, "It is {{ 1 / 0 }} degrees")
    assert (form["type"], form["errors"]) == (FlowResultType.FORM, {"prompt": "template"})


async def test_a_taught_phrase_works_is_listed_and_is_forgotten(user):
    await user.mean("teach: when I say [text paperwork], [command turn on the printer]")
    assert (await user.say("Paperwork, please.")).changes == {"switch.printer": "on"}
    assert "turn on the printer" in (await user.mean("recall: what do you remember")).reply
    await user.mean("forget: forget [text paperwork]")
    assert "haven't asked" in (await user.mean("recall: what do you remember")).reply


async def test_a_phrase_for_what_is_no_command_is_not_kept(user):
    said = await user.mean("teach: when I say [text boo], [command who wrote Emma]")
    assert "haven't kept it" in said.reply


async def test_a_taught_opening_is_asked_about(user):
    await user.mean("teach: when I say [text sesame], [command unlock the front door]")
    said = await user.say("sesame")
    assert (said.changes, said.reply) == ({}, "Do you want me to unlock Front Door?")
