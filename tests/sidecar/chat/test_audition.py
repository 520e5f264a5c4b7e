"""The trial that `auto` gives a language model which nobody has measured."""

import pytest

from ovassist.chat.audition import audition
from ovassist.common.errors import Unavailable

RIGHT = [
    'turn_on("the attic fan")',
    'turn_off("Reef Pump")',
    'set("porch light", "70")',
    'close("study curtains")',
    'check("cellar door")',
    "chat()",
]


async def test_a_model_may_slip_once(scripted):
    scripted.runner.replies += ['turn_off("attic fan")', *RIGHT[1:]]
    await audition(scripted.service)


async def test_a_model_that_slips_twice_fails_with_both_sentences(scripted):
    scripted.runner.replies += ['turn_on("den lamp")', "Certainly!"]
    with pytest.raises(Unavailable, match=r"attic fan.*reef pump"):
        await audition(scripted.service)
