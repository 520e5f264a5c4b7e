"""The accuracy benchmark tells failures apart, shown on Home Assistant's own agent."""

import pytest
import yaml
from homeassistant.setup import async_setup_component

from benchmarks.accuracy.agents import Agent
from benchmarks.accuracy.cases import load_cases
from benchmarks.accuracy.runner import run_case
from devkit.home import async_add_home

LAMP_ON = {"light.desk_lamp": {"state": "on"}}
LATER = "turn on the desk lamp in 10 minutes"


@pytest.fixture
async def run(hass, tmp_path):
    assert await async_setup_component(hass, "conversation", {})
    home = await async_add_home(hass)

    async def run(sentence, *, openings=True, has_model=False, **keys):
        test = {"sentences": [sentence], "context_device": "kitchen_satellite", **keys}
        (tmp_path / "cases.yaml").write_text(yaml.safe_dump({"tests": [test]}))
        (tmp_path / "dataset_card.yaml").write_text("name: no cases")
        ((case,),) = load_cases([tmp_path]).values()
        agent = Agent(hass)
        agent.has_model = has_model
        return await run_case(home, agent, case, openings=openings)

    return run


async def test_wrong_actions_are_counted_apart_from_misses(run):
    assert (await run("turn on the desk lamp", expect_changes=LAMP_ON)).outcome == "passed"
    assert (await run("blah blah", expect_changes=LAMP_ON)).outcome == "miss"
    wrong = await run("turn on the printer", expect_changes=LAMP_ON)
    assert (wrong.outcome, wrong.has_opened_wrongly) == ("wrong action", False)
    assert (await run("unlock the front door")).has_opened_wrongly
    ignored = await run("turn on the printer", ignore_changes={"switch.printer": ["state"]})
    assert ignored.outcome == "passed"


async def test_a_queued_command_is_a_change_and_does_not_outlive_its_case(run):
    assert (await run(LATER)).outcome == "wrong action"
    assert (await run(LATER, expect_queued=[600])).outcome == "passed"
    assert (await run(LATER, expect_queued=[60])).outcome == "wrong action"
    due = {"context_now": "2026-05-11 21:00", "expect_queued": ["2026-05-11 21:10"]}
    assert (await run(LATER, **due)).outcome == "passed"
    assert (await run("set a timer for 5 minutes")).outcome == "passed"


async def test_an_error_passes_only_without_a_model_and_is_never_the_answer(run):
    assert (await run("blah blah")).outcome == "passed"
    assert (await run("blah blah", has_model=True)).outcome == "miss"
    assert (await run("blah blah", expect_response=["sorry"])).outcome == "miss"


async def test_openings_can_be_left_out_and_a_blind_is_none(run):
    unlocked = {"lock.front_door": {"state": "unlocked"}}
    assert await run("unlock the front door", openings=False, expect_changes=unlocked) is None
    raised = {"cover.bedroom_blind": {"state": "open"}}
    result = await run("open the bedroom blind", openings=False, expect_changes=raised)
    assert result.outcome == "passed"
