"""The schedule keeps its promises, whatever people, the disk, the power and the clock do."""

import logging
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

import pytest
from homeassistant.components import persistent_notification
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.openvino_assist.agent.act import Caller, async_act
from custom_components.openvino_assist.agent.act.schedule import GRACE, SCHEDULE
from custom_components.openvino_assist.agent.home import HomeWatcher, Target
from custom_components.openvino_assist.agent.intents import resolve
from custom_components.openvino_assist.agent.language import load_language
from custom_components.openvino_assist.agent.language.values import When
from custom_components.openvino_assist.agent.meaning import Meaning, Request, Source
from custom_components.openvino_assist.agent.options.settings import Settings
from custom_components.openvino_assist.agent.situation import Memory, async_situation

from ..agent.mishaps import add_users, full_disk, rename, restart

STEPS = 10_000
PUMPS, LAMPS = range(3), range(3, 7)


@dataclass
class Promise:
    """What the agent has confirmed: a reminder by its text, or a command by its lamp."""

    due: datetime
    key: str | int


class Household:
    """Takes random steps, and keeps its own account of what was confirmed."""

    def __init__(self, hass, home, freezer, users):
        self.hass, self.home, self.freezer, self.users = hass, home, freezer, users
        self.random, self.seen, self.disk = Random(21), Counter(), None
        self.waiting, self.unwritten, self.ends = {}, [], {}
        self.switches = [home.entities[f"switch.s{n}"] for n in (*PUMPS, *LAMPS)]
        self.language, self.index = load_language("en"), None

    async def ask(self, request):
        """Return who has asked for something, if it was confirmed."""
        hass, user = self.hass, self.random.choice([None, *self.users])
        room = self.random.choice(["kitchen", "bedroom"])
        user_id = user and user.id
        caller = Caller("", "en", None, f"assist_satellite.{room}_satellite", user_id)
        self.index = self.index or await HomeWatcher(hass).get(self.language)
        context, settings = Context(user_id=user_id), Settings.of({})
        situation = await async_situation(hass, self.index, caller, context, settings, Memory())
        plan = resolve(Meaning(Source.PARSER, (request,)), situation)
        outcomes = await async_act(hass, plan.steps, caller, context)
        is_done = bool(outcomes) and not any(outcome.failure for outcome in outcomes)
        self.seen[request.intent, is_done] += 1
        is_private = "remind" in request.intent + request.kind
        assert not is_done or is_private or user is not self.users[-1], "a guest gained a right"
        assert not (is_done and self.disk), "it was confirmed and is not on disk"
        return is_done

    def soon(self):
        seconds = self.random.randint(60, 3600)
        return When(seconds=seconds), dt_util.utcnow() + timedelta(seconds=seconds)

    def target(self, number):
        return Target(among=(self.switches[number].entity_id,), every=True)

    def about(self, key):
        is_a_reminder = isinstance(key, str)
        text = key if is_a_reminder else self.switches[key].name
        return {"target": Target(kind="reminder" if is_a_reminder else "command"), "texts": (text,)}

    async def run(self):
        pump, (when, due) = self.random.choice(PUMPS), self.soon()
        if await self.ask(Request("turn_on", self.target(pump), length=when.seconds)):
            assert self.switches[pump].is_on
            self.ends[pump] = due

    async def plan(self):
        key = self.random.choice(
            [*LAMPS, *["memo" + "".join(self.random.choices("bcdfg", k=9))] * 4]
        )
        when, due = self.soon()
        if key in self.waiting or self.unwritten:
            return
        request = Request("remind", texts=(key,), when=when)
        if key in LAMPS:
            request = Request("turn_on", self.target(key), when=when)
        if await self.ask(request):
            self.waiting[key] = Promise(due, key)

    async def move(self):
        key, (when, due) = self.random.choice([*self.waiting, "nothing"]), self.soon()
        if await self.ask(Request("schedule_move", when=when, **self.about(key))):
            self.waiting[key].due = due

    async def cancel(self):
        key = self.random.choice([*self.waiting, "nothing"])
        if await self.ask(Request("schedule_cancel", **self.about(key))):
            del self.waiting[key]

    async def rename(self):
        switch = self.random.choice(self.switches)
        await rename(self.hass, switch.entity_id, f"switch.n{self.seen['rename']}")
        self.index = None

    async def fill_or_free_the_disk(self):
        if self.disk:
            self.disk = self.disk.close()
        elif self.random.random() < 0.4:
            self.disk = ExitStack()
            self.disk.enter_context(full_disk())

    async def restart(self):
        # What ran while the disk was full is still in the file, and nothing can know better.
        for promise in self.unwritten:
            if self.is_in_the_file(promise):
                self.waiting[promise.key] = promise
        self.unwritten = []
        await restart(self.hass)
        self.ends = dict.fromkeys(self.ends, dt_util.utcnow())
        await self.settle()

    def is_in_the_file(self, promise):
        text = self.about(promise.key)["texts"][0]
        return any(text in job["text"] for job in self.file()["data"])

    async def wait(self):
        self.freezer.tick(self.random.randint(1, 280))
        await self.settle()

    async def jump(self):
        self.freezer.tick(timedelta(hours=self.random.uniform(0.1, 3)))
        await self.settle()

    async def settle(self):
        """Let what is due happen, and check that just that has."""
        hass, now = self.hass, dt_util.utcnow()
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        shown = persistent_notification._async_get_or_create_notifications(hass)
        told = [note["message"] for note in shown.values()] + self.home.announcements()
        lit = {number for number in LAMPS if self.switches[number].is_on}
        for promise in [p for p in self.waiting.values() if p.due <= now]:
            del self.waiting[promise.key]
            self.unwritten.append(promise)
            text, is_late = self.about(promise.key)["texts"][0], now - promise.due >= GRACE
            self.seen["missed" if is_late else "kept"] += 1
            if promise.key in LAMPS and not is_late:
                lit.remove(promise.key)
            else:
                (message,) = (message for message in told if text in message)
                assert ("did not happen" in message) == is_late
                told.remove(message)
        assert (told, lit) == ([], set()), "something ran that was not due"
        self.unwritten = [promise for promise in self.unwritten if self.is_in_the_file(promise)]
        self.ends = {pump: end for pump, end in self.ends.items() if end > now}
        assert {pump for pump in PUMPS if self.switches[pump].is_on} == self.ends.keys()
        shown.clear()
        for room in ("kitchen", "bedroom"):
            self.home.entities[f"assist_satellite.{room}_satellite"].announcements.clear()
        for lamp in LAMPS:
            await self.switches[lamp].async_turn_off()


@pytest.fixture
def extra_entities():
    names = ["Well", "Pond", "Pool", "Amber", "Coral", "Ivory", "Olive"]
    return [{"id": f"switch.s{n}", "name": name, "state": "off"} for n, name in enumerate(names)]


async def test_all_that_starts_ends_and_all_that_is_confirmed_happens_once(
    hass, home, entry, freezer, hass_storage, caplog
):
    caplog.set_level(logging.ERROR)
    await hass.config_entries.async_unload(entry.entry_id)  # Its polling would be most of the time.
    household = Household(hass, home, freezer, await add_users(hass))
    household.file = lambda: hass_storage[str(SCHEDULE)]
    weights = {"run": 12, "plan": 30, "move": 12, "cancel": 12, "wait": 25, "jump": 1}
    weights |= {"restart": 3, "rename": 1, "fill_or_free_the_disk": 4}
    try:
        for step in household.random.choices(list(weights), list(weights.values()), k=STEPS):
            household.seen[step] += 1
            await getattr(household, step)()
    finally:
        if household.disk:
            household.disk.close()
    assert min(household.seen.values()) > 20, household.seen
    assert {"missed", "kept", ("schedule_move", True)} <= household.seen.keys()
