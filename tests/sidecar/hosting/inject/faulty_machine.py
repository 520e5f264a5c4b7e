"""Inside a real worker: pretend GPUs, and faults that strike at chosen moments.

The script is read from the folder in FAULTY_MACHINE; `machine.Machine` writes it.
"""

import importlib
import json
import os
import signal
import sys
import time
import types
from dataclasses import asdict, replace
from pathlib import Path

ENGINES = {"causal_lm": "LlmEngine", "whisper": "WhisperEngine", "piper": "PiperEngine"}
LONG_TOKENS = 2000
FOLDER = Path(os.environ["FAULTY_MACHINE"])


def script():
    return json.loads((FOLDER / "script.json").read_text())


def record(**entry):
    with (FOLDER / "journal").open("a") as journal:
        print(json.dumps({"pid": os.getpid(), **entry}), file=journal)


def bus(properties):
    return int(properties["DEVICE_PCI_INFO"].split()[3])


def is_discrete(properties):
    return "DISCRETE" in properties["DEVICE_TYPE"]


def visible_devices():
    """Apply the masks as Intel's driver does, and name what is left as OpenVINO does."""
    devices = script()["devices"]
    gpus = [properties for name, properties in devices.items() if name.startswith("GPU")]
    intel = sorted((gpu for gpu in gpus if "0x8086" in gpu["DEVICE_ARCHITECTURE"]), key=bus)
    others = [gpu for gpu in gpus if gpu not in intel]
    if os.environ.get("ZE_ENABLE_PCI_ID_DEVICE_ORDER") != "1" or script()["ignores_order"]:
        intel.sort(key=lambda gpu: not is_discrete(gpu))
    if mask := os.environ.get("ZE_AFFINITY_MASK"):
        # Each driver sorts the cards that it supports, and then applies the mask to those.
        lists = [[gpu for gpu in intel if n in gpu.get("platforms", [0])] for n in (0, 1)]
        kept = [gpu for own in lists for n, gpu in enumerate(own) if str(n) in mask.split(",")]
        intel = [gpu for gpu in intel if gpu in kept]
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        others = []
    gpus = sorted(intel, key=is_discrete) + others
    if os.environ.get("OCL_ICD_VENDORS") == "/nonexistent":
        gpus = []
    return {
        **{name: properties for name, properties in devices.items() if name[:3] != "GPU"},
        **{"GPU" if len(gpus) == 1 else f"GPU.{index}": gpu for index, gpu in enumerate(gpus)},
    }


def probe():
    devices = visible_devices()
    strike("probe", {"gpus": any(name.startswith("GPU") for name in devices)})
    return {"openvino": script()["openvino"], "devices": devices}


def strike(moment, facts):
    for number, fault in enumerate(script()["faults"]):
        wanted = fault["when"].items()
        if fault["at"] != moment or not all(facts[key] in values for key, values in wanted):
            continue
        struck = FOLDER / f"struck-{number}"
        if (
            fault["times"] is not None
            and struck.exists()
            and struck.stat().st_size >= fault["times"]
        ):
            continue
        with struck.open("a") as tally:
            tally.write("x")
        act(fault["how"], fault["message"])


def act(how, message):
    if how == "raise":
        raise RuntimeError(message)
    print(message, file=sys.stderr, flush=True)
    if how == "bug":
        raise KeyError(message)
    if how == "dawdle":
        time.sleep(float(message))
    if how.startswith("SIG"):
        os.kill(os.getpid(), signal.Signals[how])
    while how == "hang":
        time.sleep(60)
    while how == "spin":
        pass


class StandIn:
    """An engine that computes nothing, for the tests that need many workers."""

    def __init__(self, plan):
        self.plan = plan

    def describe(self):
        return {}

    def self_test(self, job):
        job.progress()

    def handle(self, request, job):
        from ovassist.common.errors import BadRequest

        op, args = request.name, request.args
        if op == "refuse":
            raise BadRequest("text: is empty", param="text")
        if op == "until_cancelled":
            job.emit({})
            while not job.cancelled:
                job.progress()
                time.sleep(0.01)
        if op == "until_told":
            job.emit({})
            while not (FOLDER / "go").exists():
                job.progress()
                time.sleep(0.01)
        if op == "compute":
            until = time.monotonic() + args["seconds"]
            while time.monotonic() < until:
                pass
        if op == "stream":
            job.emit(({"part": 1}, request.data))
            strike("after_output", {})
        return {"echo": args}


class Faulty:
    """Wraps an engine, real or not, which runs on the CPU whatever the plan says."""

    def __init__(self, module, name, plan):
        seen = {key: value["FULL_DEVICE_NAME"] for key, value in visible_devices().items()}
        parts = plan.device.removeprefix("HETERO:").split(",")
        self.facts = {
            **asdict(plan),
            "on": " + ".join(seen[part] for part in parts),
            "accelerated": plan.device != "CPU",
            "split": len(parts) > 1,
            "draft_elsewhere": any(device != plan.device for _, device in plan.models()),
        }
        self.prompts = 0
        record(event="load", plan=asdict(plan), sees=list(seen.values()), env=list(os.environ))
        strike("load", self.facts)
        if not script()["real"]:
            self.engine = StandIn(plan)
            return
        del sys.modules[module]
        on_cpu = replace(plan.with_devices(lambda _: "CPU"), cache_dir=None, properties={})
        self.engine = getattr(importlib.import_module(module), name)(on_cpu)

    def describe(self):
        return self.engine.describe()

    def self_test(self, job):
        record(event="self_test")
        strike("self_test", self.facts)
        self.engine.self_test(job)

    def rehearse(self, job):
        record(event="rehearsal")
        strike("rehearsal", self.facts)
        if script()["rehearses"]:
            self.engine.rehearse(job)
        # Unless a test says otherwise, the CPU is the slower.
        time.sleep(0 if self.facts["accelerated"] else 0.05)

    def handle(self, request, job):
        record(event="call", op=getattr(request, "name", None))
        strike("call", self.facts)
        is_long = len(getattr(request, "args", vars(request)).get("tokens", ())) > LONG_TOKENS
        if is_long:
            strike("long_prefill", self.facts)
        if is_long and self.prompts:
            strike("second_prompt", self.facts)
        emit = job.emit
        job.emit = lambda *event: (strike("token", self.facts), emit(*event))
        result = self.engine.handle(request, job)
        self.prompts += is_long and getattr(result, "finished", True)
        return result

    def __del__(self):
        record(event="unload")
        strike("unload", self.facts)


def install():
    def stand_in(name, **members):
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(members)

    stand_in("ovassist.workers.probe", probe=probe)
    for short, name in ENGINES.items():
        module = f"ovassist.families.{short}.engine"
        stand_in(module, **{name: lambda plan, m=module, n=name: Faulty(m, n, plan)})
