"""Gives sentences from Home Assistant's own templates to its agent and to ours.

It lists those with which its agent did the job, and ours neither did nor asked by a rule of the
guard (missed), and those with which the two moved other things or to other values (differs).
"""

import argparse
import asyncio
import logging
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, Event, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.intent import IntentResponseType

from benchmarks.accuracy.agents import Agent, our_agent
from devkit.core import running_core
from devkit.models import PARSER, model_path
from devkit.sidecar import RunningSidecar, running_sidecar

from .home import MixedHome, mixed_home
from .sentences import TIMER_MINUTES, Sampler

_SATELLITE = "kitchen_satellite"
# Home Assistant's agent confirms what a device can't do. Ours says what it can.
_BEYOND_THE_DEVICE = ("limits", "offers", "only_white", "only_dims", "only_switches")


@dataclass(frozen=True)
class Result:
    """What one agent made of a sentence."""

    reply: str
    is_error: bool
    has_subjects: bool
    changes: dict[str, Any]
    verdict: dict[str, str]
    has_steps: bool


async def attempt(agent: Agent, home: MixedHome, text: str, language: str) -> Result:
    """Say a sentence in the kitchen of a fresh home, in which one timer runs."""
    hass, device_id = home.hass, home.simulated.device_ids[_SATELLITE]
    await home.reset()
    await agent.forget()
    timers = hass.data[TIMER_DATA]
    timers.start_timer(device_id, None, TIMER_MINUTES, None, language, name="pizza")
    before, goals = home.snapshot(), {}

    @callback
    def note(event: Event) -> None:
        data = event.data["service_data"]
        named = data.get("entity_id") or []
        for key in [named] if isinstance(named, str) else named:
            if event.data["domain"] in ("cover", "valve"):  # The demo's take seconds to arrive.
                ends = {"open": 100, "close": 0}
                goals[key] = data.get("position", ends.get(event.data["service"].split("_")[0]))

    stop = hass.bus.async_listen(EVENT_CALL_SERVICE, note)
    satellite = home.simulated.satellite_of(_SATELLITE)
    said = await conversation.async_converse(
        hass, text, None, Context(), language, agent.entity_id, device_id, satellite
    )
    await hass.async_block_till_done()
    stop()
    changes: dict[str, Any] = {
        key: {str(name): value for name, value in new.items() if before[key].get(name) != value}
        for key, new in home.snapshot().items()
        if new != before[key]
    }
    running = [(round(t.seconds_left / 60), t.is_active) for t in timers.timers.values()]
    changes |= goals | ({} if running == [(TIMER_MINUTES, True)] else {"timers": running})
    details = agent.details()
    return Result(
        said.response.speech.get("plain", {}).get("speech", ""),
        said.response.response_type is IntentResponseType.ERROR,
        bool(said.response.matched_states or said.response.unmatched_states),
        changes,
        details.get("verdict", {}),
        bool(details.get("plan", {}).get("steps")),
    )


def compare(theirs: Result, ours: Result) -> str:
    """Return how our agent has done with a sentence that Home Assistant's did the job with."""
    if ours.verdict.get("decision") == "ask" and ours.has_steps:
        return "asked"
    if ours.verdict.get("reason") in _BEYOND_THE_DEVICE:
        return "beyond the device"
    if ours.verdict.get("reason") == "no_such_timer" and not theirs.changes:
        return "same"
    if ours.is_error or ours.verdict.get("decision") != "allow":
        return "missed"
    return "same" if ours.changes == theirs.changes else "differs"


async def run(sidecar: RunningSidecar, arguments: argparse.Namespace) -> int:
    """Print each fault and each language's counts, and return how many were missed."""
    missed = 0
    async with (
        running_core() as hass,
        mixed_home(hass) as home,
        our_agent(
            hass, home.simulated.inventory, url=sidecar.url, token=sidecar.token, sources=None
        ) as agent,
    ):
        states = list(filter(None, map(hass.states.get, home.entity_ids)))
        places = {
            "area": [area.name for area in ar.async_get(hass).async_list_areas()],
            "floor": [floor.name for floor in fr.async_get(hass).async_list_floors()],
        }
        for language in arguments.languages:
            counts = Counter[str]()
            sampler = Sampler(language, arguments.seed, states, places)
            for intent, text in islice(sampler, arguments.count):
                theirs = await attempt(Agent(hass), home, text, language)
                # It says yes to "are all the fans off?" in a room that has none.
                if theirs.is_error or (intent == "HassGetState" and not theirs.has_subjects):
                    counts["not done by Home Assistant"] += 1
                    continue
                ours = await attempt(agent, home, text, language)
                counts[outcome := compare(theirs, ours)] += 1
                if outcome != "same":
                    print(f"{outcome} ({ours.verdict.get('reason')}), {intent}: {text}")
                if outcome in ("missed", "differs"):
                    print(f"  theirs: {theirs.reply} {theirs.changes}")
                    print(f"  ours:   {ours.reply} {ours.changes}")
            print(f"{language}: {', '.join(f'{n} {name}' for name, n in counts.most_common())}")
            missed += counts["missed"]
    return missed


def main() -> None:
    """Run the benchmark; it fails if our agent has missed a sentence."""
    options = argparse.ArgumentParser(prog="scripts/bench parity", description=__doc__)
    add = options.add_argument
    add("--languages", nargs="+", default=["en", "de", "fr"])
    add("--count", type=int, default=130, help="sentences in each language")
    add("--seed", type=int, default=1)
    add("--parser", default=PARSER, help="the sidecar's parser, or none")
    arguments = options.parse_args()
    logging.disable(logging.ERROR)
    parser = model_path(PARSER) if arguments.parser == PARSER else arguments.parser
    with running_sidecar(parser=parser) as sidecar:
        sys.exit(bool(asyncio.run(run(sidecar, arguments))))


if __name__ == "__main__":
    main()
