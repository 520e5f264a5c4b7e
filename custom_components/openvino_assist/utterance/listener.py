"""Follows one utterance from pause to pause."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..agent.turns.foresight import Foresight
from ..const import LOGGER, TTS_CACHE_KEY
from .run import Run
from .waits import wait_after

# Home Assistant's own limit, which it leaves to an engine that finds the end itself.
MAX_SECONDS = 15
_BYTES_PER_SECOND = 32000


@dataclass(frozen=True)
class Listener:
    """Gets the answer ready at each pause and, if `ends` is set, says how long that may last."""

    hass: HomeAssistant
    run: Run
    ends: bool

    async def async_at_pause(self, text: str) -> float | None:
        """Take the words so far; return the seconds of silence that end them, if we decide it."""
        foresight = await self._async_foresee(text) if text else None
        wait = wait_after(text, foresight.words if foresight else None, self.run.setting)
        LOGGER.debug("A pause after %r may last %s s: %s", text, wait, foresight)
        return wait if self.ends else None

    async def bounded(self, audio: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
        """Yield the audio, up to the limit of an utterance if its end is left to us."""
        size = 0
        async for chunk in audio:
            yield chunk
            if self.ends and (size := size + len(chunk)) >= MAX_SECONDS * _BYTES_PER_SECOND:
                return

    async def _async_foresee(self, text: str) -> Foresight | None:
        run, foresight = self.run, None
        try:
            if run.agent:
                foresight = await run.agent.async_foresee(
                    text, run.language, run.device_id, run.satellite_id
                )
            if foresight and foresight.reply and run.reply:
                _async_synthesize(self.hass, foresight.reply, run.reply)
        except HomeAssistantError as err:
            # The turn itself will meet the same error, and can tell the person.
            LOGGER.debug("The answer to %r could not be got ready: %s", text, err)
        except Exception:  # Half a sentence that trips the agent must not cost the whole one.
            LOGGER.exception("The words at a pause could not be read")
        return foresight


@callback
def _async_synthesize(hass: HomeAssistant, text: str, like: tts.ResultStream) -> None:
    """Put a text into Home Assistant's speech cache, in the form that a stream will ask for."""
    options = {name: value for name, value in like.options.items() if name != TTS_CACHE_KEY}
    stream = tts.async_create_stream(hass, like.engine, like.language, options)
    stream.async_set_message(text)
    stream.delete()
