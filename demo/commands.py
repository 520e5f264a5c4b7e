"""What the demo says, and what must come of it."""

from dataclasses import dataclass
from pathlib import Path

from devkit.instance.client import Client, Json
from devkit.instance.voice import Turn, speak, write


@dataclass(frozen=True)
class Command:
    """A sentence, where it is said, the changes that it must make, and a word of its reply."""

    satellite: str
    sentence: str
    changes: dict[str, str]
    reply_holds: str = ""
    source: str = ""  # Who must have decided it, if that matters.
    typed_in: str = ""  # Its language, if there is no recording of it.


OFFICE, KITCHEN = "Office Satellite", "Kitchen Satellite"
COMMANDS = (
    Command(OFFICE, "Turn on the desk lamp.", {"light.desk_lamp": "on at 100%"}),
    Command(OFFICE, "Now dim it to twenty percent.", {"light.desk_lamp": "on at 20%"}),
    Command(KITCHEN, "Is the front door locked?", {}, "locked"),
    Command(KITCHEN, "Turn on the aquarium pump.", {}, "aquarium"),
    # No fixed sentence covers these, and so the opening is asked about.
    Command(OFFICE, "I need the printer running.", {"switch.printer": "on"}, source="parser"),
    Command(
        OFFICE,
        "Ich bin fertig, du kannst den Printer wieder ausmachen.",
        {"switch.printer": "off"},
        source="parser",
        typed_in="de",
    ),
    Command(
        KITCHEN,
        "My sister has arrived, so unlock the front door for her.",
        {},
        "do you want",
        source="parser",
    ),
    Command(KITCHEN, "Yes, go ahead.", {"lock.front_door": "unlocked"}),
)


async def play(client: Client, folder: Path) -> bool:
    """Give the commands, tell what happens, and return whether all of it was right."""
    conversations: dict[str, str] = {}
    passed = []
    for number, command in enumerate(COMMANDS, 1):
        print(f'\n{command.satellite}{", typed" if command.typed_in else ""}: "{command.sentence}"')
        before = await _home(client)
        try:
            turn = await _give(client, command, conversations.get(command.satellite))
        except RuntimeError as error:
            print(f"  FAILED   {error}")
            passed.append(False)
            continue
        conversations[command.satellite] = turn.conversation_id
        changes = dict((await _home(client)).items() - before.items())
        source = await client.command("simulated_home/source")
        _tell(turn, source, [f"{key}: {before[key]} -> {now}" for key, now in changes.items()])
        if turn.audio:
            (audio := folder / f"reply-{number}.mp3").write_bytes(turn.audio)
            print(f"  saved    {audio}")
        is_right = changes == command.changes and command.reply_holds in turn.reply.lower()
        passed.append(is_right and command.source in ("", source))
        if not passed[-1]:
            wanted = command.changes or command.reply_holds
            print(f"  FAILED   expected {wanted!r} from {command.source or 'any source'}")
    return all(passed)


async def _give(client: Client, command: Command, conversation: str | None) -> Turn:
    if command.typed_in:
        return await write(client, command.sentence, command.typed_in, command.satellite)
    return await speak(client, command.sentence, command.satellite, conversation)


async def _home(client: Client) -> dict[str, str]:
    """Return the states of the simulated home, without the assistant's own."""
    entities = await client.command("config/entity_registry/list")
    states = await client.states()
    ids = [entity["entity_id"] for entity in entities if entity["platform"] == "simulated_home"]
    return {entity_id: _describe(states[entity_id]) for entity_id in ids}


def _describe(state: Json) -> str:
    brightness = state["attributes"].get("brightness")
    return f"on at {brightness / 255:.0%}" if brightness else str(state["state"])


def _tell(turn: Turn, source: str, changes: list[str]) -> None:
    times = ", ".join(f"{stage} {seconds:.2f} s" for stage, seconds in turn.seconds.items())
    print(f"  heard    {turn.transcript}")
    print(f"  read by  {source}")
    print(f"  changed  {'; '.join(changes) or 'nothing'}")
    print(f"  replied  {turn.reply}")
    print(f"  took     {times}")
