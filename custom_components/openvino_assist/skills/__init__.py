"""What the Assist API lacks. A skill is one file, its words in the languages, and a line here."""

from homeassistant.core import HomeAssistant

from ..agent.act.services import Caller
from .agenda import Agenda
from .alarms import Alarms
from .base import BaseSkill
from .conversions import Conversions
from .dates import Dates
from .energy import Energy
from .halt import Halt
from .history import History
from .memory import Memory
from .modes import Modes
from .numbers import Numbers
from .people import People
from .reminders import Reminders
from .scheduled import Scheduled
from .security import Security
from .sums import Sums
from .tilt import Tilt

# In the order in which they are asked.
SKILLS: tuple[type[BaseSkill], ...] = (
    Reminders,
    Security,
    Alarms,
    Scheduled,
    Agenda,
    Energy,
    History,
    People,
    Tilt,
    Halt,
    Modes,
    Numbers,
    Conversions,
    Dates,
    Sums,
    Memory,
)


def skills_for(hass: HomeAssistant, caller: Caller) -> list[BaseSkill]:
    """Return the skills that are switched on, at the service of whoever asks."""
    return [skill for kind in SKILLS if (skill := kind(hass, caller)).is_enabled()]
