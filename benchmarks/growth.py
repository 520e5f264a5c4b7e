"""How the agent's cost grows with ten times the lights, and with ten times the history."""

import argparse
import asyncio
import logging
import os
import time
import tracemalloc
from contextlib import ExitStack
from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.components.recorder.db_schema import States, StatesMeta
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import recorder
from homeassistant.util import dt as dt_util
from sqlalchemy import insert

from devkit.core import running_core
from devkit.home import Inventory, async_add_home
from devkit.sidecar import running_sidecar

from .accuracy.agents import Agent, our_agent

# A sentence, and the lights and the rows of history in the smaller of its two homes.
TASKS = (
    ("all lights on for ten minutes", 90, 0),
    ("how many times did the heater turn on yesterday?", 1, 14_400),
)
HEATER = "switch.heater"
FACTOR = 10


def _home(lights: int) -> Inventory:
    lamps = [{"id": f"light.n{n}", "name": f"Lamp {n}", "state": "off"} for n in range(lights)]
    heater = {"id": HEATER, "name": "Heater", "state": "off", "history": {}}
    return {"floors": [], "areas": [], "devices": [], "entities": [heater, *lamps]}


def _record(hass: HomeAssistant, count: int) -> None:
    """Fill yesterday with changes of the heater."""
    start = (dt_util.start_of_local_day() - timedelta(days=1)).timestamp()
    with recorder.session_scope(hass=hass) as session:
        key = session.query(StatesMeta.metadata_id).filter_by(entity_id=HEATER).scalar()
        times = enumerate(start + (n + 0.5) * 86_400 / count for n in range(count))
        rows = [
            {"metadata_id": key, "state": ("off", "on")[n % 2], "last_updated_ts": at}
            for n, at in times
        ]
        if rows:
            session.execute(insert(States), rows)


async def _say(agent: Agent, text: str) -> tuple[str, float, float]:
    """Return the reply, its time and the loop's longest hold, on a clock that load doesn't move."""
    hass, hold = agent.hass, 0.0
    began = tick = time.process_time()
    turn = asyncio.create_task(
        conversation.async_converse(hass, text, None, Context(), agent_id=agent.entity_id)
    )
    while not turn.done():
        await asyncio.wait([turn], timeout=0.002)
        hold, tick = max(hold, time.process_time() - tick), time.process_time()
    await hass.async_block_till_done()
    return turn.result().response.speech["plain"]["speech"], tick - began, hold


async def measure(text: str, lights: int, rows: int, url: str, token: str) -> list[float]:
    """Print and return a sentence's milliseconds, its megabytes at most, and its longest hold."""
    async with running_core(with_recorder=True) as hass:
        home = await async_add_home(hass, _home(lights))
        recorder.get_instance(hass).set_enable(False)
        await recorder.get_instance(hass).async_add_executor_job(_record, hass, rows)
        async with our_agent(hass, home.inventory, url=url, token=token, sources=None) as agent:
            # The first turn loads the language, and tracing memory slows the one that it measures.
            for is_traced in (False, True, False):
                await agent.forget()
                home.reset({})
                await hass.async_block_till_done()
                if is_traced:
                    tracemalloc.start()
                reply, seconds, hold = await _say(agent, text)
                if is_traced:
                    peak = tracemalloc.get_traced_memory()[1]
                    tracemalloc.stop()
    figures = [seconds * 1e3, peak / 1e6, hold * 1e3]
    print(f"{rows or lights:>8}", *(f"{figure:9.1f}" for figure in figures), "", reply, flush=True)
    return figures


async def run(url: str, token: str) -> None:
    """Measure each task at both sizes."""
    for text, lights, rows in TASKS:
        print(f"{text}\n    size    CPU ms   peak MB   hold ms")
        small = await measure(text, lights, rows, url, token)
        large = await measure(text, lights if rows else lights * FACTOR, rows * FACTOR, url, token)
        print("   ratio", *(f"{b / a:9.1f}" for a, b in zip(small, large, strict=True)))


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="scripts/bench growth", description=__doc__)
    parser.add_argument("--url", help="a running sidecar; without it one is started")
    parser.add_argument("--token", default=os.environ.get("OVASSIST_TOKEN", ""))
    options = parser.parse_args()
    logging.disable()  # The replies show what has failed.
    with ExitStack() as stack:
        sidecar = options if options.url else stack.enter_context(running_sidecar("none"))
        asyncio.run(run(sidecar.url, sidecar.token))


if __name__ == "__main__":
    main()
