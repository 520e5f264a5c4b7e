"""The tests' end of inject/faulty_machine.py."""

import asyncio
import json
from pathlib import Path

from ..devices.machines import CPU_ONLY

HERE = Path(__file__).parent
LONG = {"tokens": [1] * 8507}
MESSAGES = {
    fault["name"]: fault["message"] for fault in json.loads((HERE / "faults.json").read_text())
}


class Machine:
    """Scripts the devices and faults that workers meet, and reads what they did."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {
            "PYTHONPATH": f"{HERE / 'inject'}:{HERE.parents[2]}:{HERE.parents[2] / 'sidecar'}",
            "FAULTY_MACHINE": str(folder),
        }
        self.script = {}
        folder.mkdir()
        (folder / "journal").touch()
        self.set(devices=CPU_ONLY, faults=[], openvino="1", real=False, ignores_order=False)
        self.set(rehearses=False)

    def set(self, **changes):
        self.script |= changes
        (self.folder / "draft").write_text(json.dumps(self.script))
        (self.folder / "draft").replace(self.folder / "script.json")

    def inject(self, at, message="", how="raise", times=None, **when):
        """Fail at a moment, in workers whose plan has these values (or one of a list)."""
        when = {key: value if isinstance(value, list) else [value] for key, value in when.items()}
        fault = {"at": at, "message": message, "how": how, "times": times, "when": when}
        self.set(faults=[*self.script["faults"], fault])

    def events(self, event):
        entries = map(json.loads, (self.folder / "journal").read_text().splitlines())
        return [entry for entry in entries if entry["event"] == event]

    @property
    def plans(self):
        return [load["plan"] for load in self.events("load")]


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.01)
