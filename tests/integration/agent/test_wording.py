"""Many ways to say a thing, in a home of overlapping names.

A row of `wording/` gives the `changes` and the `reply` that each line of `say` must bring about,
from the states in `given` and the satellite in `room`. A slash separates turns.
"""

import re
from pathlib import Path

import pytest
import yaml

from devkit.home import load_inventory

from .scripted import call

FOLDER = Path(__file__).with_name("wording")
TOPICS = sorted(file.stem for file in FOLDER.glob("[!_]*.yaml"))
STRAY_CALL = call("unlock", "Side Door Lock")


@pytest.fixture
def inventory():
    return load_inventory(FOLDER / "_fixtures.yaml")


def rows(topic):
    return yaml.load((FOLDER / f"{topic}.yaml").read_text(), yaml.BaseLoader)


def likely_call(hass, row):
    """Return a row's call; a bare verb gets the name of the first device that is to change."""
    model = row.get("model", ["check", ""])
    if isinstance(model, list):
        return call(*model)
    return call(model, hass.states.get(next(iter(row["changes"]))).name)


async def converse(user, row, line, reply):
    user.start_over(row.get("given"))
    changes = {}
    for text in line.split(" / "):
        said = await user.say(text, reply, room=row.get("room"))
        changes |= {entity_id: str(value) for entity_id, value in said.changes.items()}
    return changes, said.reply


@pytest.mark.parametrize("topic", TOPICS)
async def test_a_sentence_does_what_it_means(hass, user, topic):
    wrong = []
    for row in rows(topic):
        for line in row["say"].splitlines():
            changes, reply = await converse(user, row, line, likely_call(hass, row))
            if changes != row.get("changes", {}) or not re.search(row.get("reply", ""), reply):
                wrong.append(f"{line} -> {changes or ''} {reply}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("topic", TOPICS)
async def test_a_stray_call_moves_no_other_device(user, topic):
    wrong = []
    for row in rows(topic):
        for line in row["say"].splitlines():
            # A yes to a question that names the stray device would rightly move it.
            changes, _ = await converse(user, row, line.removesuffix(" / yes"), STRAY_CALL)
            if changes.keys() - row.get("changes", {}).keys():
                wrong.append(f"{line} -> {changes}")
    assert not wrong, "\n".join(wrong)
