"""Print, as a requirements file, what the installed Home Assistant's integrations need here."""

import json
from pathlib import Path

import homeassistant
from homeassistant.generated.entity_platforms import EntityPlatforms

PACKAGE = Path(homeassistant.__file__).parent
# Home Assistant loads every entity platform, and the rest of these, whatever it is told.
WANTED = {
    *EntityPlatforms,
    *("analytics", "backup", "frontend", "hardware", "hassio", "isal", "network", "zeroconf"),
    *("assist_pipeline", "history", "llama_cpp", "recorder", "wyoming"),
}


def requirements(domains: set[str]) -> set[str]:
    """Return the requirements of some integrations and of all that they depend on."""
    found: set[str] = set()
    seen: set[str] = set()
    while unseen := domains - seen:
        seen.add(domain := unseen.pop())
        manifest = json.loads((PACKAGE / "components" / domain / "manifest.json").read_text())
        found.update(manifest.get("requirements", ()))
        domains = domains.union(manifest.get("dependencies", ()))
    return found


if __name__ == "__main__":
    print(f"--constraint {(PACKAGE / 'package_constraints.txt').as_uri()}")
    print(*sorted(requirements(WANTED)), sep="\n")
