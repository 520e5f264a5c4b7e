"""Every deadline and delay of the runner, in seconds."""

from typing import NamedTuple

from ..workers.watchdog import HangLimits


class Timing(NamedTuple):
    """The defaults suit the slowest hardware that is still usable."""

    # Compiling for an NPU takes many minutes and reports nothing.
    load: HangLimits = HangLimits(idle=120, working=1800)
    self_test: HangLimits = HangLimits(idle=60, working=600)
    call_on_cpu: HangLimits = HangLimits(idle=3, working=180)
    # The processor may sleep while an accelerator works.
    call_on_accelerator: HangLimits = HangLimits(idle=30, working=90)

    wait_for_recovery: float = 120
    worth_waiting: float = 10
    finish_call: float = 10
    first_delay: float = 1
    longest_delay: float = 300
    sound_after: float = 3600
    idle_before_mending: float = 30

    def delay(self, strikes: int) -> float:
        """Return the pause before a restart: none for the first two faults in a row."""
        if strikes <= 2:
            return 0
        return min(self.longest_delay, self.first_delay * 2.0 ** min(strikes - 3, 20))

    def for_call(self, devices: frozenset[str]) -> HangLimits:
        """Return the limits with a call that runs on these devices."""
        return self.call_on_cpu if devices == {"CPU"} else self.call_on_accelerator
