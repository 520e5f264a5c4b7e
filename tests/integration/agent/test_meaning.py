"""One meaning goes one way: its intents stay, and the guard sees what no slot has taken."""

import json
import random
from pathlib import Path

import pytest
import yaml
from homeassistant.components import conversation

from custom_components.openvino_assist.agent.intents import INTENTS, VERSION, intent
from custom_components.openvino_assist.agent.plan import Action, Step
from custom_components.openvino_assist.agent.propose.model.prompt import SIGNATURES
from custom_components.openvino_assist.agent.propose.parser import MARKS

from .conftest import wait
from .scripted import call

ROOT = Path(__file__).parents[3]
TABLE = yaml.safe_load((ROOT / "training/intents.yaml").read_text())
LAMP = {"light.desk_lamp": "on"}


def last_report():
    return conversation.trace.async_get_traces()[-1].as_dict()["events"][-1]["data"]


def test_the_weights_the_corpus_and_the_agent_have_one_table_of_intents():
    weights = (ROOT / "sidecar/ovassist/families/parser/weights.safetensors").read_bytes()
    header = json.loads(weights[8 : 8 + int.from_bytes(weights[:8], "little")])
    labels = json.loads(header["__metadata__"]["labels"])
    assert labels["version"] == TABLE["version"] == VERSION
    assert (
        {*labels["intents"]} == {*TABLE["intents"]} == {*INTENTS} - {"sentence", "tool", "too_long"}
    )
    assert {*labels["slots"]} == {*TABLE["slots"]}
    assert {name: {*slots} - {"drop"} for name, slots in labels["intent_slots"].items()} == {
        name: {*row["slots"]} for name, row in TABLE["intents"].items()
    }
    assert {name: {*values} - {""} for name, values in labels["traits"].items()} == {
        name: {*values} for name, values in TABLE["traits"].items()
    }
    assert {f"after:{row.topic}" for row in INTENTS.values()} <= {*labels["contexts"]}
    assert {*MARKS.values()} <= {*labels["marks"]}


async def test_weights_for_another_table_are_not_believed(user, parser, issue_registry):
    parser.readings["lamp please"] = {"version": 0, "confidence": 1, "finished": 1, "requests": []}
    await user.say("lamp please", call("chat"), "Hm.")
    assert last_report()["source"] == "model"
    assert "sidecar_too_old" in {issue.translation_key for issue in issue_registry.issues.values()}


async def test_an_intent_that_the_agent_lacks_is_not_understood(user):
    said = await user.mean("levitate: float [target the desk lamp]")
    assert (said.changes, "didn't understand" in said.reply) == ({}, True)


@pytest.fixture
def blink():
    @intent("blink", topic="device", can_wait=True)
    def plan(request, situation):
        for entity in situation.find(request, "turn_on"):
            action = Action("service", f"{entity.domain}.turn_on", {}, entity.entity_id)
            yield Step("turn_on", request, (entity,), action)

    yield
    del INTENTS["blink"]


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "ask_first": ["switch.printer"]}]
)
async def test_a_new_intent_is_resolved_judged_done_and_said(hass, user, blink):
    said = await user.mean("blink: blink [target the desk lamp]")
    assert (said.changes, said.reply) == (LAMP, "Turned on Desk Lamp.")
    said = await user.mean("blink: blink [target the printer]")
    assert (said.changes, said.reply) == ({}, "Do you want me to turn on Printer?")
    user.start_over()
    assert not (await user.mean("blink: blink [target the desk lamp] [time in a minute]")).changes
    await wait(hass, 61)
    assert hass.states.get("light.desk_lamp").state == "on"


async def test_no_sentence_changes_the_intent_that_a_source_has_given(user):
    chance = random.Random(7)
    bait = ["timer went off", "don't", "alarm", "is it on?", "if only", "cancel", "list", "play"]
    for name in TABLE["intents"]:
        user.start_over()
        await user.mean(f"{name}: {' '.join(chance.sample(bait, 3))} [target desk lamp] zork")
        assert [request["intent"] for request in last_report()["proposal"]] == [name]
    for name in SIGNATURES:
        user.start_over()
        text = f"{' '.join(chance.sample(bait, 3))} desk lamp zork"
        await user.mean(f"toggle: {text}", call(name, "desk lamp"), "Hm.", confidence=0.4)
        report = last_report()
        given = name if report["source"] == "model" else "toggle"
        assert [request["intent"] for request in report["proposal"]] == [given]


@pytest.mark.parametrize(
    ("rest", "question"),
    [
        ("in ten minutes", "Do you want me to turn on Desk Lamp now?"),
        ("to 40", "Do you want me to turn on Desk Lamp?"),
        ("and the printer", "Do you want me to turn on Desk Lamp?"),
    ],
)
async def test_what_the_parser_has_left_out_is_asked_about(user, rest, question):
    said = await user.mean(f"turn_on: fire up [target the desk lamp] {rest}")
    assert (said.changes, said.reply) == ({}, question)


async def test_what_a_reason_mentions_holds_nothing_up(user):
    reading = "turn_on: [drop the printer] jams [drop at 5], so fire up [target the desk lamp]"
    assert (await user.mean(reading)).changes == LAMP


async def test_what_is_to_be_left_alone_is_never_moved_unasked(user):
    user.start_over({"light.desk_lamp": "on"})
    reading = "turn_off: kill [target all the lights] || dont: but don't touch the desk lamp"
    said = await user.mean(reading)
    assert (said.changes, said.is_question) == ({}, True)


async def test_a_command_beside_words_to_someone_else_is_one_of_them(user):
    said = await user.mean("turn_on: lamp on [target desk lamp] || overheard: and sit down, Jo")
    assert (said.changes, said.reply) == ({}, "Okay.")


async def test_a_time_that_leads_a_sentence_is_for_all_its_commands(hass, user):
    reading = "turn_on: [time in a minute] [target desk lamp] on || turn_on: and [target printer]"
    assert not (await user.mean(reading)).changes
    await wait(hass, 61)
    assert hass.states.get("switch.printer").state == "on"


class TestAnUnsureParser:
    READING = "turn_on: I could do with [target the desk lamp]"

    async def test_the_models_call_acts_if_the_parser_agrees(self, user):
        said = await user.mean(self.READING, call("turn_on", "desk lamp"), confidence=0.4)
        assert (said.changes, last_report()["source"]) == (LAMP, "model")

    async def test_a_call_that_the_parser_disputes_is_asked_about(self, user):
        said = await user.mean(self.READING, call("set", "desk lamp", "blue"), confidence=0.4)
        assert not said.changes
        user.start_over({"light.desk_lamp": "on"})
        said = await user.mean(self.READING, call("turn_off", "desk lamp"), confidence=0.4)
        assert (said.changes, said.reply) == ({}, "Do you want me to turn off Desk Lamp?")

    @pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist"], "trust_model": True}])
    async def test_a_trusted_model_needs_no_agreement(self, user):
        reading = "toggle: I could do with [target the desk lamp]"
        assert (await user.mean(reading, call("turn_on", "desk lamp"), confidence=0.4)).changes

    @pytest.mark.parametrize(
        "agent_options", [{"llm_hass_api": ["assist"], "sources": ["sentences", "parser"]}]
    )
    async def test_without_a_model_it_asks_or_gives_up(self, user):
        assert (await user.mean(self.READING, confidence=0.4)).is_question
        assert (await user.say("yes")).changes == LAMP
        user.start_over()
        said = await user.mean(self.READING, confidence=0.1)
        assert (said.changes, "didn't understand" in said.reply) == ({}, True)


@pytest.mark.parametrize("name", ["live", "medical", "outside", "remark", "overheard", "dont"])
async def test_the_model_never_speaks_of_the_home_of_live_facts_or_of_doses(user, model, name):
    said = await user.mean(f"{name}: some words", "Take 500 mg, the rice is done.")
    assert "500" not in said.reply
    assert not model.requests


OPENINGS = {"lock.front_door", "lock.back_door", "cover.garage_door", "valve.sprinkler"}
THINGS = ["front door", "back door", "all the doors", "garage", "sprinkler", "it", "everything"]
SLOTS = ["[value 100%]", "[value open]", "[length for an hour]", "[time in a minute]", "", "", ""]


async def test_whatever_the_parser_reads_nothing_opens_unasked(hass, user):
    chance, confirmed = random.Random(2026), 0
    names = [*TABLE["intents"], *["unlock", "open", "turn_on", "toggle", "set", "undo"] * 12]
    for _ in range(80):
        user.start_over()
        question = ""
        for _ in range(4):
            is_yes = bool(question) and chance.random() < 0.5
            parts = [
                f"{chance.choice(names)} kind={chance.choice(['lock', 'door', 'valve', 'device'])}:"
                f" zork [target {chance.choice([*THINGS, 'freezer'])}] {chance.choice(SLOTS)}"
                for _ in range(chance.randint(1, 2))
            ]
            said = await (user.say("yes") if is_yes else user.mean(" || ".join(parts), "Hm."))
            for key in OPENINGS:
                if said.changes.get(key) in ("unlocked", "open"):
                    assert is_yes and hass.states.get(key).name in question, parts
                    confirmed += 1
            assert "switch.freezer" not in said.changes
            question = said.reply if said.is_question else ""
    assert confirmed, "no run came as far as a confirmed opening"


@pytest.mark.parametrize(
    "extra_entities", [[{"id": f"light.globe_{n}", "name": f"Globe {n}"} for n in (1, 2, 3)]]
)
async def test_spans_are_fitted_to_names_and_values(user):
    for reading, changes in {
        "turn_on: [target globes 1] and [value 3]": {"light.globe_1": "on", "light.globe_3": "on"},
        "turn_on: fire up [target desk] lamp": LAMP,
        "turn_on: fire up [target desk] [target lamp]": LAMP,
        "turn_on kind=light: something to see by at my desk": LAMP,
        "set: [target office blind] at [value 3] out of [value 10]": {"cover.office_blind": 30},
    }.items():
        user.start_over()
        assert (await user.mean(reading)).changes == changes, reading


@pytest.mark.parametrize("name", ["also", "instead"])
async def test_a_fragment_cannot_lean_on_one_that_had_nothing_to_lean_on(user, name):
    await user.mean("also: and [time tomorrow]", "Hm.")
    said = await user.mean(f"{name}: and [target the desk lamp]", "Hm.")
    assert (said.changes, "didn't understand" in said.reply) == ({}, True)
