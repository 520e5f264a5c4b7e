"""A warm command in homes of three sizes."""

from itertools import islice

from .rig import Rig, seconds, summary
from .sentences import commands

SIZES = (40, 300, 1000)
COMMANDS = 7


async def sizes(rig: Rig) -> None:
    """Print the turns of each home, for lights drawn from all of it."""
    medians = []
    for size in SIZES:
        async with rig.agent(size) as agent:
            sentences = rig.commands if size == SIZES[0] else commands(agent.home.inventory)
            turns = [await agent.say(sentence) for sentence in islice(sentences, COMMANDS)]
        medians.append(seconds(turns))
        print(
            f"{size:5} entities{summary(turns)}  ratio {medians[-1] / medians[0]:.2f}", flush=True
        )
