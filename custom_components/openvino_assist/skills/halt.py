"""Stops a vacuum or a mower where it is. A plain "stop" sends it home."""

from typing import override

from homeassistant.components.vacuum.const import VacuumEntityFeature

from ..agent.skill import Errand
from .base import BaseSkill, Reading


class Halt(BaseSkill):
    """Stops or pauses a robot."""

    key = "halt"
    description = "Stops or pauses a vacuum or a mower where it is"
    domains = ("vacuum", "lawn_mower")
    refines = ("stop", "pause", "turn_off", "dock")

    @override
    def understand(self, said: Reading) -> Errand | None:
        if said.is_question or not (ways := said.take(said.words["ways"])):
            return None
        found = said.target(said.home.of(*self.domains))
        if not found.is_named or not found.entities:
            return None
        if trouble := said.trouble(found):
            return trouble
        (robot,) = found.entities
        can_stop = robot.domain == "vacuum" and robot.supports(VacuumEntityFeature.STOP)
        can_pause = robot.domain != "vacuum" or robot.supports(VacuumEntityFeature.PAUSE)
        if not can_stop and not can_pause:
            return said.refuse("unsupported", names=robot.name)
        service = "pause" if not can_stop or (can_pause and "pause" in ways) else "stop"
        return said.call(found.entities, service, {})
