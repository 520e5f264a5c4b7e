"""Adds the integration through its config flow."""

from collections.abc import Callable

from devkit.sidecar import RunningSidecar

from .client import Client, Json


async def add_assistant(
    client: Client, sidecar: RunningSidecar, show: Callable[[Json], None] = lambda step: None
) -> None:
    """Go through the flow, which ends when the new assistant is warm."""
    address = {"url": sidecar.url, "token": sidecar.token}
    step = await client.run_flow("openvino_assist", address, {"create_assistant": True}, show=show)
    if step.get("reason") != "ready":
        raise RuntimeError(f"The set-up stopped: {step}")
