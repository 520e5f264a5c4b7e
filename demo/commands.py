"""What the demo says, and what must come of it."""

from dataclasses import dataclass
from pathlib import Path

from devkit.instance.client import Client, Json
from devkit.instance.voice import Turn, speak


@dataclass(frozen=True)
class Command:
    """A sentence, where it is said, the changes that it must make, and a word of its reply."""

    satellite: str
    sentence: str
    changes: dict[str, str]
    reply_holds: str = ""


OFFICE, KITCHEN = "Office Satellite", "Kitchen Satellite"
COMMANDS = (
    # Plain commands, which need no language model.
    Command(OFFICE, "Turn on the desk lamp.", {"light.desk_lamp": "on at 100%"}),
    Command(OFFICE, "Now dim it to twenty percent.", {"light.desk_lamp": "on at 20%"}),
    Command(KITCHEN, "Is the front door locked?", {}, "locked"),
    Command(KITCHEN, "Turn on the aquarium pump.", {}, "aquarium"),
    # The model decides these, and so the opening is asked about.
    Command(OFFICE, "I need the printer running.", {"switch.printer": "on"}),
    Command(KITCHEN, "My sister has arrived, so unlock the front door for her.", {}, "do you want"),
    Command(KITCHEN, "Yes, go ahead.", {"lock.front_door": "unlocked"}),
)


async def play(client: Client, folder: Path) -> bool:
    """Speak the commands, tell what happens, and return whether all of it was right."""
    conversations: dict[str, str] = {}
    passed = []
    for number, command in enumerate(COMMANDS, 1):
        print(f'\n{command.satellite}: "{command.sentence}"')
        before, conversation = await _home(client), conversations.get(command.satellite)
        try:
            turn = await speak(client, command.sentence, command.satellite, conversation)
        except RuntimeError as error:
            print(f"  FAILED   {error}")
            passed.append(False)
            continue
        conversations[command.satellite] = turn.conversation_id
        changes = dict((await _home(client)).items() - before.items())
        audio = folder / f"reply-{number}.mp3"
        audio.write_bytes(turn.audio)
        _tell(turn, [f"{key}: {before[key]} -> {now}" for key, now in changes.items()], audio)
        passed.append(changes == command.changes and command.reply_holds in turn.reply.lower())
        if not passed[-1]:
            print(f"  FAILED   expected {command.changes or command.reply_holds!r}")
    return all(passed)


async def _home(client: Client) -> dict[str, str]:
    """Return the states of the simulated home, without the assistant's own."""
    entities = await client.command("config/entity_registry/list")
    states = await client.states()
    ids = [entity["entity_id"] for entity in entities if entity["platform"] == "simulated_home"]
    return {entity_id: _describe(states[entity_id]) for entity_id in ids}


def _describe(state: Json) -> str:
    brightness = state["attributes"].get("brightness")
    return f"on at {brightness / 255:.0%}" if brightness else str(state["state"])


def _tell(turn: Turn, changes: list[str], audio: Path) -> None:
    times = ", ".join(f"{stage} {seconds:.2f} s" for stage, seconds in turn.seconds.items())
    print(f"  heard    {turn.transcript}")
    print(f"  changed  {'; '.join(changes) or 'nothing'}")
    print(f"  replied  {turn.reply}")
    print(f"  took     {times}")
    print(f"  saved    {audio}")
