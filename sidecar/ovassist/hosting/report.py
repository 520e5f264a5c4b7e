"""What the user is told about a supervised model."""

from typing import Any

from ..common.roles import Role
from ..devices.problem import Problem
from ..workers.causes import CAUSES, UPDATE
from .inventory import Inventory
from .launch import Loaded
from .recovery import Recovery


def why_unavailable(role: Role, state: str, recovery: Recovery | None) -> str:
    """Say why a model cannot answer."""
    if recovery is None:
        return f"No {role.noun} is loaded."
    name = recovery.ladder.spec.name
    if state == "failed":
        return f"{name} cannot run. {recovery.last_fault}"
    return f"{name} is still {state}. Try again shortly."


def speeds(fall: tuple[float, float] | None) -> str:
    """Put a fall in speed into words."""
    return f"from {fall[0]:.1f} to {fall[1]:.1f} tokens/s" if fall else ""


def placement(recovery: Recovery | None, inventory: Inventory, *, running: bool) -> dict[str, Any]:
    """Return where the model really runs, and its last fault."""
    target = recovery.rung.target if recovery and running else None
    fault = recovery.last_fault if recovery else None
    return {
        "device": target,
        "device_name": target and inventory.name_of(target),
        "fallback": bool(recovery and recovery.fallback),
        "timings": [
            {"device": device, "device_name": inventory.name_of(device), "seconds": round(took, 3)}
            for device, took in (recovery.seconds if recovery else {}).items()
        ],
        "last_fault": fault
        and {
            "kind": fault.kind,
            "message": fault.message,
            "remedy": fault.cause.advice,
            "time": fault.time,
        },
    }


def problems(
    recovery: Recovery,
    inventory: Inventory,
    state: str,
    loaded: Loaded | None,
    fall: tuple[float, float] | None,
) -> list[dict[str, Any]]:
    """Return the model's problems; each is gone as soon as its cause is."""
    spec, rung = recovery.ladder.spec, recovery.rung
    found: list[tuple[str, str, str]] = []
    if state == "failed" and (fault := recovery.last_fault):
        found.append(("failed", f"{spec.name} cannot run. {fault.message}", fault.cause.advice))
    elif recovery.fallback and (fault := recovery.reason):
        how = inventory.name_of(rung.target) + recovery.ladder.describe(rung)
        message = f"{spec.name} now runs on {how}. {fault.message}"
        found.append(("fallback", message, fault.cause.advice))
    if fall:
        message = f"{spec.name} has slowed {speeds(fall)}. It is restarted once, when idle."
        found.append(("slowdown", message, CAUSES["slowdown"].advice))
    if loaded and (strays := inventory.gpus_used_by(loaded.worker.pid) - loaded.given):
        names = ", ".join(map(inventory.name_of, sorted(strays)))
        message = f"{spec.name} holds memory on a GPU that it was not given: {names}."
        found.append(("stray_gpu", message, f"Keep that GPU out of the container. {UPDATE}"))
    return [
        Problem(f"{spec.family.role}_{kind}", kind, message, remedy, spec.family.role).as_json()
        for kind, message, remedy in found
    ]
