"""Runs Home Assistant on loopback and cut off from the network: isolated.py PORT CONFIG."""

import errno
import os
import sys
from typing import NoReturn

from aiohttp.resolver import ThreadedResolver
from homeassistant import bootstrap
from homeassistant.__main__ import main
from homeassistant.components.http import config as http_config
from homeassistant.const import RESTART_EXIT_CODE
from homeassistant.helpers import aiohttp_client


class NoResolver(ThreadedResolver):
    """Knows no names, so logos and map tiles stay unfetched and multicast DNS unstarted."""

    async def resolve(self, *args: object, **kwargs: object) -> NoReturn:
        """Refuse."""
        raise OSError(errno.ENETUNREACH, "The demo stays on this machine")

    async def real_close(self) -> None:
        """Do nothing."""


if __name__ == "__main__":
    port, config = sys.argv[1:]
    # Settings in YAML are a trial that reverts to this default, which is every interface.
    http_config._DEFAULT_CONFIG.update({"server_host": ["127.0.0.1"], "server_port": int(port)})
    bootstrap.DEFAULT_INTEGRATIONS.discard("marketplace")
    aiohttp_client._async_make_resolver = lambda hass: NoResolver()  # type: ignore[assignment,return-value]
    sys.argv[1:] = ["--config", config, "--skip-pip"]
    if (code := main()) == RESTART_EXIT_CODE:
        os.execv(sys.executable, sys.orig_argv)  # Elsewhere a supervisor starts it again.
    sys.exit(code)
