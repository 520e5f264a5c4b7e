"""Python imports this at start-up. It makes `extra/` count as a part of the families' folder."""

from pathlib import Path

import ovassist.families

ovassist.families.__path__.append(str(Path(__file__).with_name("extra")))
