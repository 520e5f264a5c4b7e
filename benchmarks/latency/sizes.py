"""The agent's time for a parsed turn and for one that the model decides, in homes of some sizes."""

from collections.abc import Sequence
from itertools import islice

from .rig import Rig, Turn, seconds, summary
from .sentences import hints

SIZES = (40, 1000)


async def sizes(rig: Rig, counts: Sequence[int], commands: int) -> None:
    """Print both times for the same freely worded commands, for lights from all of the home."""
    for size in counts:
        turns: dict[bool, list[Turn]] = {}
        for only_model in (False, True):
            async with rig.agent(size, only_model=only_model) as agent:
                sentences = islice(hints(agent.home.inventory), commands)
                turns[only_model] = [await agent.say(sentence) for sentence in sentences]
        parsed, by_model = [turn for turn in turns[False] if not turn.rounds], turns[True]
        print(f"{size:5} entities, model-decided{summary(by_model)}")
        print(
            f"{'':16}parsed {seconds(parsed) * 1000:.1f} ms"
            f"  right {sum(turn.is_right for turn in parsed)} of {commands}"
            f"  {seconds(by_model) / seconds(parsed):.0f} times quicker",
            flush=True,
        )
