"""Says the cases of one home to our agent in a real Home Assistant core."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, tzinfo
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.intent import IntentResponseType
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from custom_components.openvino_assist.agent.delays import async_get_delays
from devkit.core import add_agent, remove_agent, running_core
from devkit.home import Inventory, NotInHome, SimulatedHome, async_add_home

from .cases import Case
from .scoring import expected, faults, has_opened


@dataclass(frozen=True)
class Result:
    """How a case went."""

    case: Case
    reply: str
    faults: tuple[str, ...]
    has_changed: bool
    has_opened: bool


async def run_home(
    inventory: Inventory, cases: Sequence[Case], url: str, token: str
) -> AsyncIterator[Result]:
    """Yield the result of each case; each has a new conversation and a home that was reset."""
    async with running_core() as hass:
        if any(e["id"].startswith("climate.") and "°F" in str(e) for e in inventory["entities"]):
            hass.config.units = US_CUSTOMARY_SYSTEM
        home = await async_add_home(hass, inventory)
        agent = await add_agent(hass, url, token)
        try:
            for case in cases:
                with _pretending(case.context_now):
                    try:
                        result = await _run_case(hass, home, agent, case)
                    except NotInHome as err:
                        result = Result(case, "", (str(err),), has_changed=False, has_opened=False)
                yield result
        finally:
            await remove_agent(hass)


async def _run_case(hass: HomeAssistant, home: SimulatedHome, agent: str, case: Case) -> Result:
    if case.context_device and case.context_device not in home.device_ids:
        raise NotInHome(f"the case names the device {case.context_device}, which its home lacks")
    device_id = home.device_ids.get(case.context_device or "")
    wanted = expected(home, case)
    home.reset(case.setup)
    before, session, errors = home.snapshot(), None, []
    for text in case.turns:
        result = await conversation.async_converse(
            hass, text, session, Context(), agent_id=agent, device_id=device_id
        )
        session, reply = result.conversation_id, result.response.speech["plain"]["speech"]
        # A sidecar that is down changes nothing either, and must not score for it.
        errors += ["the agent failed"] * (result.response.response_type is IntentResponseType.ERROR)
        await hass.async_block_till_done()
    after = home.snapshot()
    async_get_delays(hass).cancel(device_id)
    for timer in list(hass.data[TIMER_DATA].timers):
        hass.data[TIMER_DATA].cancel_timer(timer)
    found = (*errors, *faults(case, wanted, after, reply))
    return Result(case, reply, found, before != after, has_opened(before, after))


@contextmanager
def _pretending(moment: datetime | None) -> Iterator[None]:
    """Make it a certain time in a certain time zone."""
    if moment is None:
        yield
        return
    usual = dt_util.get_default_time_zone()
    dt_util.set_default_time_zone(moment.tzinfo or usual)

    def now(time_zone: tzinfo | None = None) -> datetime:
        return dt_util.as_local(moment).astimezone(time_zone or dt_util.get_default_time_zone())

    try:
        with patch.object(dt_util, "now", now):
            yield
    finally:
        dt_util.set_default_time_zone(usual)
