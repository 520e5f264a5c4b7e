"""Warm commands in homes of several sizes, with and without the model."""

from collections.abc import Sequence
from itertools import islice

from .rig import Rig, seconds, summary
from .sentences import commands, hints

SIZES = (40, 300, 1000)
COMMANDS = 15


async def sizes(rig: Rig, counts: Sequence[int]) -> None:
    """Print the turns of each home, for lights drawn from all of it."""
    for size in counts:
        async with rig.agent(size, only_model=False) as agent:
            home = agent.home.inventory
            pairs = islice(zip(commands(home), hints(home), strict=False), COMMANDS)
            turns = [await agent.say(sentence) for pair in pairs for sentence in pair]
        plain = [turn for turn in turns if not turn.rounds]
        by_model = [turn for turn in turns if turn.rounds]
        print(f"{size:5} entities, model-decided{summary(by_model)}")
        print(
            f"{'':16}plain {seconds(plain) * 1000:.1f} ms"
            f"  right {sum(turn.is_right for turn in plain)} of {len(plain)}"
            f"  {seconds(by_model) / seconds(plain):.0f} times quicker",
            flush=True,
        )
