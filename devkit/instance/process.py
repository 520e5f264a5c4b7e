"""Starts a new Home Assistant with the simulated home and an owner."""

import asyncio
import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from aiohttp import ClientError, ClientSession

from devkit.sidecar import free_port

ROOT = Path(__file__).parents[2]
USERNAME = "demo"
START_TIMEOUT = 600

_HERE = Path(__file__).parent
_INTEGRATION = "custom_components/openvino_assist"
# The remaining step creates the owner; one of those skipped would add cloud integrations.
_ONBOARDING = {"version": 4, "data": {"done": ["core_config", "analytics", "integration"]}}
# Stored, since the frontend can change none of these once one of them is set in YAML.
_HOME = {"location_name": "Demo home", "country": "US", "language": "en", "time_zone": "UTC"}
_CORE = {"version": 1, "minor_version": 4, "data": _HOME | {"radius": 100}}


@dataclass(frozen=True)
class Instance:
    """A running Home Assistant, and how to get in."""

    url: str
    password: str
    tokens: dict[str, Any]
    log: Path
    restart: Callable[[], datetime]  # Returns when the old process had ended.


@contextmanager
def running_home_assistant(
    config: Path,
    python: Path | str = sys.executable,
    port: int | None = None,
    entities: int = 0,
    source: Path = ROOT,
) -> Iterator[Instance]:
    """Run an interpreter's Home Assistant in a new folder, with the integration of `source`."""
    _write_config(config, entities, source)
    port = port or free_port()
    url, password, log = f"http://127.0.0.1:{port}", secrets.token_hex(6), config / "output.log"
    command = [str(python), "-P", str(_HERE / "isolated.py"), str(port), str(config)]
    # With the repository on its path, it would find that `custom_components` in place of its own.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    processes: list[subprocess.Popen[bytes]] = []

    def start() -> subprocess.Popen[bytes]:
        with log.open("ab") as output:
            processes.append(
                subprocess.Popen(command, cwd=config, env=env, stdout=output, stderr=output)
            )
        return processes[-1]

    def restart() -> datetime:
        _stop(processes[-1])
        start()
        return datetime.now(UTC)

    process = start()
    try:
        tokens = asyncio.run(_onboard(url, password, process, log))
        yield Instance(url, password, tokens, log, restart)
    finally:
        _stop(processes[-1])


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(60)
    process.kill()


def _write_config(config: Path, entities: int, source: Path) -> None:
    (config / ".storage").mkdir(parents=True)
    (config / ".storage/onboarding").write_text(json.dumps(_ONBOARDING))
    (config / ".storage/core.config").write_text(json.dumps(_CORE))
    settings = (_HERE / "configuration.yaml").read_text()
    (config / "configuration.yaml").write_text(f"{settings}\nsimulated_home:\n  size: {entities}\n")
    shutil.copy(ROOT / "docs/dashboard.yaml", config)
    _install(ROOT / "devkit/home", config / "custom_components/simulated_home")
    install_integration(config, source)


def install_integration(config: Path, source: Path = ROOT) -> None:
    """Copy the integration in as HACS would, so that it can't lean on the rest of `source`."""
    _install(source / _INTEGRATION, config / _INTEGRATION)


def _install(folder: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(folder, target, ignore=shutil.ignore_patterns("__pycache__"))


async def _onboard(
    url: str, password: str, process: subprocess.Popen[bytes], log: Path
) -> dict[str, Any]:
    """Create the owner, and return their tokens once Home Assistant has started."""
    deadline = time.monotonic() + START_TIMEOUT

    async def poll(path: str, **options: Any) -> Any:
        while process.poll() is None and time.monotonic() < deadline:
            await asyncio.sleep(0.3)
            with suppress(ClientError):
                async with session.get(path, **options) as response:
                    return await response.json()
        raise RuntimeError(f"Home Assistant did not start. See {log}.")

    async with ClientSession(url, raise_for_status=True) as session:
        await poll("/api/onboarding")
        client = {"client_id": f"{url}/"}
        owner = {"name": "Demo", "username": USERNAME, "password": password, "language": "en"}
        reply = await (await session.post("/api/onboarding/users", json=owner | client)).json()
        grant = {"grant_type": "authorization_code", "code": reply["auth_code"]}
        tokens: dict[str, Any] = await (
            await session.post("/auth/token", data=grant | client)
        ).json()
        headers = {"Authorization": f"Bearer {tokens['access_token']}"}
        while (await poll("/api/config", headers=headers))["state"] != "RUNNING":
            pass
    return tokens
