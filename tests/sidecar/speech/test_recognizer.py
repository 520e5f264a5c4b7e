"""When recognition starts and what becomes of its guesses: a real gate, a scripted worker."""

import asyncio

import numpy as np
import pytest

from ovassist.errors import DeviceFault
from ovassist.speech.activity import FRAME_SECONDS, Activity, Span, speech_spans
from ovassist.speech.recognition import Hints, Recognizer

from .audio import silence


class Worker:
    info = {"languages": ["en", "no"]}  # noqa: RUF012

    def __init__(self, *answers):
        self.answers = list(answers)
        self.calls = []

    async def wait_ready(self):
        pass

    async def call(self, op, args, data):
        self.calls.append((args, data))
        if isinstance(answer := self.answers.pop(0), Exception):
            raise answer
        return {"text": answer, "language": "en", "segments": []}


async def live(*parts):
    for part in parts:
        for start in range(0, len(part), 320):
            yield part[start : start + 320]
            await asyncio.sleep(0)


async def test_the_words_are_ready_before_the_stream_ends(command):
    worker = Worker("lights")

    async def audio():
        async for chunk in live(command, silence(0.7)):
            yield chunk
        assert len(worker.calls) == 1

    assert (await Recognizer(worker).listen(audio(), Hints())).text == "lights"
    assert len(worker.calls) == 1


@pytest.mark.parametrize("guess", ["half", DeviceFault("The worker died.")])
async def test_a_guess_is_dropped_when_speech_resumes(command, guess):
    worker = Worker(guess, "whole")
    audio = live(command, silence(0.5), command, silence(0.7))
    assert (await Recognizer(worker).listen(audio, Hints())).text == "whole"
    assert len(worker.calls[1][1]) > 2 * len(command)


async def test_a_stream_that_breaks_off_gives_no_transcript(command):
    async def audio():
        async for chunk in live(command, silence(0.5)):
            yield chunk
        raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        await Recognizer(Worker("half")).listen(audio(), Hints())


async def test_norwegian_goes_by_whispers_own_code(command):
    worker = Worker("hei")
    await Recognizer(worker).transcribe(command, Hints(language="nb-NO"))
    assert worker.calls[0][0]["language"] == "no"


@pytest.mark.parametrize(
    ("prompted", "unprompted", "text"),
    [("Stop.", "Oh, stop!", "Stop."), ("Desk Lamp.", "you", ""), ("Thank you.", "Thank you.", "")],
)
async def test_a_doubtful_sound_counts_only_as_an_expected_word_heard_twice(
    monkeypatch, prompted, unprompted, text
):
    monkeypatch.setattr(Activity, "possible_word", lambda self: Span(0, 20))
    recognizer = Recognizer(Worker(prompted, unprompted))
    assert (await recognizer.transcribe(silence(1), Hints(prompt="Desk Lamp. Stop."))).text == text


@pytest.mark.parametrize(("unprompted", "text"), [("Test clamp!", "Desk Lamp."), ("you", "")])
async def test_words_of_the_prompt_count_only_if_they_were_said(command, unprompted, text):
    recognizer = Recognizer(Worker("Desk Lamp.", unprompted))
    assert (await recognizer.transcribe(command, Hints(prompt="Hall. Desk Lamp."))).text == text


@pytest.mark.parametrize("seed", range(20))
def test_spans_cover_all_speech_once_and_fit_the_window(seed):
    random = np.random.default_rng(seed)
    chances = np.repeat(random.choice([0, 0.3, 0.9], 30), random.integers(1, 500, 30)).tolist()
    spans = speech_spans(chances)
    covered = [frame for span in spans for frame in range(span.start, span.end)]
    assert covered == sorted(set(covered))
    assert {frame for frame, chance in enumerate(chances) if chance > 0.5} <= set(covered)
    assert all((span.end - span.start) * FRAME_SECONDS < 30 for span in spans)
