"""When recognition starts and what becomes of its guesses: a real gate, a scripted worker."""

import asyncio

import numpy as np
import pytest

from ovassist.common.errors import DeviceFault
from ovassist.common.roles import Role
from ovassist.speech.activity import FRAME_SECONDS, Activity, Span, speech_spans
from ovassist.speech.pauses import Pauses
from ovassist.speech.recognition import Hints, Recognizer
from ovassist.workers.messages.stt import Heard

from ..specs import spec
from .audio import RATE, pcm_of, samples, silence


class Worker:
    info = {"languages": ["en", "no"]}  # noqa: RUF012
    spec = spec("whisper", Role.STT)

    def __init__(self, *answers):
        self.answers = list(answers)
        self.calls = []

    async def wait_ready(self):
        pass

    async def call(self, request):
        self.calls.append((request, request.audio))
        if isinstance(answer := self.answers.pop(0), Exception):
            raise answer
        return Heard(answer, "en", finished="…" not in answer)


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


async def test_words_that_the_gate_misses_are_not_cut_off(command):
    hum = pcm_of(0.1 * np.sin(np.arange(RATE) / 10))
    worker = Worker("half", "whole")
    audio = live(command, silence(0.5), hum, silence(0.7))
    assert (await Recognizer(worker).listen(audio, Hints())).text == "whole"
    assert hum in worker.calls[1][1]


async def test_a_steady_noise_does_not_hide_the_pause(command):
    sound = samples(silence(1) + command + silence(0.7))
    activity = Activity()
    await activity.follow(pcm_of(sound + np.random.default_rng(0).normal(0, 0.02, len(sound))))
    assert activity.pause


async def listen_with_waits(worker, waits, *parts):
    """Return the words, and how many seconds of the audio were taken."""
    taken = 0

    async def judge(pause, text):
        pauses.limit(pause, waits[text])

    async def audio():
        nonlocal taken
        async for chunk in live(*parts):
            taken += len(chunk) / 2 / RATE
            yield chunk

    pauses = Pauses(judge)
    return (await Recognizer(worker).listen(audio(), Hints(), pauses)).text, taken


async def test_a_pause_ends_the_stream_once_it_has_lasted_as_long_as_the_client_says(command):
    (text, quick), (_, slow) = [
        await listen_with_waits(Worker("lights"), {"lights": wait}, command, silence(5))
        for wait in (0.5, 1.5)
    ]
    assert text == "lights"
    assert slow - quick == pytest.approx(1, abs=0.04)


async def test_the_wait_for_one_pause_does_not_end_the_next(command):
    parts = (command, silence(0.4), command, silence(1.2), command, silence(5))
    waits = {"one": 0.9, "two": 2, "three": 0.5}
    assert (await listen_with_waits(Worker(*waits), waits, *parts))[0] == "three"


async def test_a_late_verdict_on_an_earlier_pause_ends_nothing():
    reported = []

    async def note(pause, text):
        reported.append(pause)

    pauses = Pauses(note)
    await pauses.report(10, "turn off the lights")
    await pauses.report(50, "turn off the lights in the")
    pauses.limit(reported[0], 0)
    assert not pauses.is_over(50, 100)


async def test_sounds_that_go_on_do_not_keep_the_stream_open(command):
    beats = pcm_of(0.1 * np.sin(np.arange(RATE // 5) / 10)) + silence(0.1)
    _, taken = await listen_with_waits(Worker("lights"), {"lights": 0.5}, command, beats * 40)
    assert taken < len(command) / 2 / RATE + 3


async def test_a_failed_guess_is_an_error_once_its_pause_is_over(command):
    with pytest.raises(DeviceFault):
        await listen_with_waits(Worker(DeviceFault("It died.")), {"": 1}, command, silence(5))


async def test_a_stream_that_breaks_off_gives_no_transcript(command):
    async def audio():
        async for chunk in live(command, silence(0.5)):
            yield chunk
        raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        await Recognizer(Worker("half")).listen(audio(), Hints())


async def test_a_span_with_more_words_than_the_model_can_write_is_halved(command):
    worker = Worker("one two…", "one two", "three four")
    heard = await Recognizer(worker).transcribe(command * 6, Hints())
    assert heard.text == "one two three four"
    whole, first, second = (data for _, data in worker.calls)
    assert first + second == whole


async def test_silence_is_put_before_a_word_that_starts_at_once(command):
    worker = Worker("turn on")
    heard = await Recognizer(worker).transcribe(command[len(silence(0.3)) :], Hints())
    assert worker.calls[0][1].startswith(silence(0.25))
    assert heard.segments[0].start == 0


async def test_norwegian_goes_by_whispers_own_code(command):
    worker = Worker("hei")
    await Recognizer(worker).transcribe(command, Hints(language="nb-NO"))
    assert worker.calls[0][0].language == "no"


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
