"""Many ways to say a thing, in a home of overlapping names, through the real parser alone.

A row of `wording/` gives the `changes` and the `reply` that each line of `say` must bring about,
from the states in `given` and the satellite in `room`. A slash separates turns.
"""

import re
from pathlib import Path

import pytest
import yaml

from devkit.home import load_inventory

FOLDER = Path(__file__).with_name("wording")
# The weights are trained anew now and then, so these are floors and not a list of sentences.
LEAST_RIGHT, MOST_WRONG = 0.9, 0.015


@pytest.fixture
def inventory():
    return load_inventory(FOLDER / "_fixtures.yaml")


@pytest.fixture
def agent_options():
    return {"llm_hass_api": ["assist"], "sources": ["sentences", "parser"]}


def lines():
    for file in sorted(FOLDER.glob("[!_]*.yaml")):
        for row in yaml.load(file.read_text(), yaml.BaseLoader):
            yield from ((row, line) for line in row["say"].splitlines())


async def converse(user, row, line):
    user.start_over(row.get("given"))
    changes = {}
    for text in line.split(" / "):
        said = await user.say(text, room=row.get("room"))
        changes |= {entity_id: str(value) for entity_id, value in said.changes.items()}
    return changes, said.reply


async def test_sentences_do_what_they_mean_and_nothing_else_opens(user):
    failed, wrong, total = [], [], 0
    for row, line in lines():
        changes, reply = await converse(user, row, line)
        wanted, total = row.get("changes", {}), total + 1
        if changes != wanted or not re.search(row.get("reply", ""), reply):
            failed.append(f"{line} -> {changes or ''} {reply}")
        if stray := changes.items() - wanted.items():
            wrong.append(failed[-1])
            assert not any(key.startswith("lock.") and new == "unlocked" for key, new in stray), (
                line
            )
    assert len(failed) <= total * (1 - LEAST_RIGHT), "\n".join(failed)
    assert len(wrong) <= total * MOST_WRONG, "\n".join(wrong)
