"""A recogniser that hears what its weights say, with its own format, conversion and remedy."""

from dataclasses import dataclass, replace
from pathlib import Path

from ovassist.common.roles import Role
from ovassist.families.base import Family, Remedy
from ovassist.models.recipe import Recipe, Room
from ovassist.workers.messages.loading import LoadPlan


@dataclass(frozen=True, kw_only=True)
class ToyPlan(LoadPlan):
    careful: bool = False


class Toy(Family):
    role = Role.STT
    engine = f"{__name__}.engine:ToyEngine"
    files = ("openvino_toy.xml",)
    remedies = {"full_precision": Remedy("more care", lambda plan: replace(plan, careful=True))}  # noqa: RUF012

    def recipe(self, config, precision):
        if config["model_type"] != "toy":
            return None
        program = (str(Path(__file__).with_name("export.py")),)
        return Recipe(program=program, tools=(), room=Room(tools=0))

    def plan(self, plan, draft, tuning):
        return ToyPlan(**vars(plan))


FAMILY = Toy()
