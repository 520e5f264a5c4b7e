"""What `auto` means: the first model of a list that downloads, fits and passes its checks."""

import logging
from collections.abc import Awaitable, Callable, Sequence

from ..common.errors import SidecarError, Unavailable
from ..common.roles import Role
from ..devices.device import Device
from ..devices.memory import available_memory
from ..devices.placement import members, targets_for
from ..models.catalogue import CATALOGUE, advise
from ..models.progress import Interrupted, NoRoom, gravest, size_text
from .choices import Selection
from .footprint import LOADING_PEAK

_LOGGER = logging.getLogger(__name__)

SPARE_BYTES = 10**9
"""What a language model must leave, for Home Assistant and for a larger speech model."""


def candidates(
    role: Role, device: str, devices: Sequence[Device], language: str | None = None
) -> tuple[str, ...]:
    """Return the models to try on the device that the user means, best first."""
    first = members(targets_for(lambda gpu: True, device, devices)[0])
    return advise(role, [each for each in devices if each.id in first], language)


async def first_that_works(
    names: Sequence[str], attempt: Callable[[str], Awaitable[Selection]], freed: int = 0
) -> Selection:
    """Return what the first successful attempt gives, or raise with the reason for each failure.

    `freed` is the memory that the model being replaced will give back, less what must stay free.
    """
    failures: dict[str, SidecarError] = {}
    for name in names:
        try:
            # This only spares a hopeless download; the exact check comes before the load.
            needed = LOADING_PEAK * CATALOGUE[name].size if name in CATALOGUE else 0
            if needed > (free := max(0, available_memory() + freed)):
                raise NoRoom(
                    f"It needs {size_text(needed)} of memory and {size_text(free)} is free."
                )
            return await attempt(name)
        except Interrupted:
            # A bad minute on the network must not settle the choice on a lesser model.
            raise
        except SidecarError as failure:
            _LOGGER.warning("Passing over %s. %s", name, failure)
            failures[name] = failure
    reasons = " ".join(f"{name}: {failure}" for name, failure in failures.items())
    # Nobody named these models, so of the user's fields only the properties can be to blame.
    param = next((each.param for each in failures.values() if each.param == "properties"), None)
    raise gravest([*failures.values()], Unavailable)(f"No model worked. {reasons}", param=param)
