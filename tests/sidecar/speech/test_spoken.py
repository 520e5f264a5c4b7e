"""Written text becomes words to say, however it is cut into fragments."""

# ruff: noqa: E501

import asyncio
import os
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ovassist.speech.sentences import MAX_PIECE, Splitter, pieces_of, quick_start
from ovassist.speech.spoken import speakable

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "150"))
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=EXAMPLES)

MARKUP = {
    "**Bins** go out today 🙂": "Bins go out today.",
    "You need:\n- milk\n* _fresh_ eggs\n1. Bread\r\n2) Jam": "You need: milk. fresh eggs. Bread. Jam.",
    "Tom &amp; Ann: see https://www.example.org/a_b?c=1.": "Tom & Ann: see example.org.",
    "2*3 is 6": "two times three is six.",
    "2 * 3 = 6, and 2*3*4 is more.": "two times three equals six, and two times three times four is more.",
    "# Plan\n\nSee [the map](http://a.b/c). **Go now. Be quick!** 👩‍👩‍👧👍🏽🇩🇪": "Plan. See the map. Go now. Be quick!",
    "| Room | Heat |\n|---|---|\n| Hall | `on` |\n```text\nDone\n```": "Room, Heat. Hall, on. Done.",
}
ENGLISH = {
    "It is -3.5 °C.": "It is minus three point five degrees Celsius.",
    "−1°F, 21.0℃, 5°": "minus one degree Fahrenheit, twenty-one degrees Celsius, five degrees.",
    "Wind at 12 km/h. Humidity is 45%.": "Wind at twelve kilometers per hour. Humidity is forty-five percent.",
    "At 7:05, 7:00 or 19:30": "At seven oh five, seven o'clock or nineteen thirty.",
    "From 7:05 pm to 9 AM": "From seven oh five P-M to nine A-M.",
    "It costs $4.50.": "It costs four dollars and fifty cents.",
    "£0.01, -€1, $1,200, $2.5 million": "one penny, minus one euro, one thousand two hundred dollars, two point five million dollars.",
    "$0.30/kWh": "thirty cents per kilowatt hour.",
    "5-10 mm, 8 µg/m³": "five to ten millimeters, eight micrograms per cubic meter.",
    "On 2026-12-25, May 3 or the 22nd": "On December twenty-fifth twenty twenty-six, May third or the twenty-second.",
    "Built in 1984, code 007": "Built in nineteen eighty-four, code zero zero seven.",
    "Dec 25, 2026 or 1 May at 7.05 pm": "December twenty-fifth twenty twenty-six or the first of May at seven oh five P-M.",
    "2026-12-25T07:05:00.25+00:00": "December twenty-fifth twenty twenty-six, seven oh five UTC.",
    "2026-12-25T07:05:00-05:00": "December twenty-fifth twenty twenty-six, seven oh five.",
    "1h 30m, 2 mins, 30 m": "one hour thirty minutes, two minutes, thirty meters.",
    "3/4 full, 1½ cups, 10/2 is 5": "three quarters full, one and one half cups, ten divided by two is five.",
    "40%-60%, $5-$10, US$2": "forty percent to sixty percent, five dollars to ten dollars, two dollars.",
    "Call 555-0123": "Call five five five, zero one two three.",
    "5 - 3 = 2, 2**3, 2 x 3": "five minus three equals two, two to the power of three, two times three.",
    "2 A/C units at 20 - 22 °C": "two A/C units at twenty to twenty-two degrees Celsius.",
    "Due 2026-03-04 or 3/4/2026.": "Due March fourth twenty twenty-six or March fourth twenty twenty-six.",
    "25/12/98, 04.03.2026, 2026/3/4": "December twenty-fifth nineteen ninety-eight, March fourth twenty twenty-six, March fourth twenty twenty-six.",
    "March 4": "March fourth.",
    "1998": "nineteen ninety-eight.",
    "1776 was before 1998-2004 and the 1980s": "seventeen seventy-six was before nineteen ninety-eight to two thousand four and the nineteen eighties.",
    "1998 steps, 1950 W, 999 * 2 = 1998": "one thousand nine hundred ninety-eight steps, one thousand nine hundred fifty watts, nine hundred ninety-nine times two equals one thousand nine hundred ninety-eight.",
    "Well... maybe": "Well, maybe.",
    "Well…maybe…?": "Well, maybe?",
    "Version 1.2.10": "Version one dot two dot ten.",
    "CO2 and PM2.5 on the 4K TV": "CO2 and PM2.5 on the 4K TV.",
    "Dr. Smith has 2 in the hall.": "Doctor Smith has two in the hall.",
    "Rocky III, Henry VIII, Elizabeth II": "Rocky three, Henry the eighth, Elizabeth the second.",
    "Tell Henry I want Model X, size XL": "Tell Henry I want Model X, size XL.",
}
GERMAN = {
    "Es sind 20.8 °C.": "Es sind zwanzig Komma acht Grad Celsius.",
    "Es sind -20,8 °C.": "Es sind minus zwanzig Komma acht Grad Celsius.",
    "Um 20:08 Uhr oder 1:00": "Um zwanzig Uhr acht oder ein Uhr.",
    "1 °C, 1 h, 1 Minute, Lampe 1": "ein Grad Celsius, eine Stunde, eine Minute, Lampe eins.",
    "1.200 W für 4,50 €": "eintausendzweihundert Watt für vier Euro und fünfzig Cent.",
    "Am 3. Oktober im 2. Stock": "Am dritten Oktober im zweiten Stock.",
    "Heute ist der 24.12.2026.": "Heute ist der vierundzwanzigste Dezember zweitausendsechsundzwanzig.",
    "Noch 1 Std. 5 Min. bei 21.125 °C": "Noch eine Stunde fünf Minuten bei einundzwanzig Komma eins zwei fünf Grad Celsius.",
    "5,- € oder 2 Mio. €": "fünf Euro oder zwei Millionen Euro.",
    "Am 04.03.2026 oder 4/3/2026": "Am vierten März zweitausendsechsundzwanzig oder vierter März zweitausendsechsundzwanzig.",
    "1998 waren es 1998 Stufen, in den 1980ern": "neunzehnhundertachtundneunzig waren es eintausendneunhundertachtundneunzig Stufen, in den neunzehnhundertachtzigern.",
    "Es sind 20. Gut so.": "Es sind zwanzig. Gut so.",
}
ELSEWHERE = {
    "Bon... le 04/03/2026 ou 2026-03-05, pas 31/31/2026": "Bon, le 4 mars 2026 ou 5 mars 2026, pas 31/31/2026.",
    "Il fait -3,5 °C à 7:05, **enfin** 🙂": "Il fait moins 3 virgule 5 degrés Celsius à 7:05, enfin.",
    "1 h, 1 200 W, 5-10 mm, 4,50 €": "une heure, 1200 watts, 5 à 10 millimètres, 4 virgule 50 euros.",
    "PM2.5 sur la 4K, version 1.2.10": "PM2.5 sur la 4K, version 1.2.10.",
    "Сейчас 45. 2*3": "Сейчас 45. 2*3.",
    "今天是20度。很好！": "今天是20度。 很好！",
    "می\u200cخواهم.": "می\u200cخواهم.",
}
CASES = [
    (language, written, said)
    for language, table in (("en", MARKUP | ENGLISH), ("de", GERMAN), ("fr", ELSEWHERE))
    for written, said in table.items()
]
PARTS = st.sampled_from(
    [*"0179.,:-−*_#$€%°/ \n\r\t[]()|!?aZä🙂\0٣²", "km", "Uhr", "PM", "May", "am ", "2026", "e9"]
)
TEXTS = st.one_of(st.text(), st.lists(PARTS, max_size=40).map("".join))
LANGUAGES = st.sampled_from(["en", "de", "fr", "pl", "zh"])


def aloud(fragments, language):
    splitter = Splitter(language)
    pieces = [piece for fragment in fragments for piece in splitter.add(fragment)]
    return " ".join(filter(None, (speakable(p, language) for p in pieces + splitter.flush())))


@pytest.mark.parametrize(("language", "written", "said"), CASES)
def test_text_is_said_naturally_wherever_it_is_split(language, written, said):
    for cut in range(len(written)):
        assert aloud([written[:cut], written[cut:]], language) == said
    assert aloud(written, language) == said


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("en-us", "March fourth twenty twenty-six."),
        ("en-gb", "April third twenty twenty-six."),
        ("ru-ru", "3 апреля 2026."),
        ("fr-nowhere!", "3 avril 2026."),
        ("xx", "2026-04-03."),
    ],
)
def test_the_region_decides_whether_the_day_or_the_month_comes_first(locale, said):
    assert speakable("3/4/2026", locale) == said


@SEEDED
@given(TEXTS, LANGUAGES)
def test_any_text_comes_out_free_of_markup_and_control_characters(text, language):
    assert not re.search(r"[\0-\x1f`_\[\]|🙂]|\*\*", aloud([text], language))


@SEEDED
@given(st.lists(TEXTS, max_size=5), LANGUAGES)
@example(["000", "00000000000000AAA AA¹00000000000"], "en")
def test_no_letter_is_lost_or_repeated_between_fragments(fragments, language):
    splitter = Splitter(language)
    pieces = [piece for text in fragments for piece in splitter.add(text * 9) + splitter.hurry()]
    pieces += splitter.flush()
    letters = [*filter(str.isalpha, "".join(text * 9 for text in fragments))]
    assert [*filter(str.isalpha, "".join(pieces))] == letters
    assert all(len(piece) <= MAX_PIECE for piece in pieces)


@SEEDED
@given(
    st.decimals(-(10**15), 10**15, places=2) | st.integers(),
    st.sampled_from(["", " °C", "%", " kWh", " €", " km/h"]),
    st.sampled_from(["en", "de"]),
)
def test_a_quantity_keeps_its_sign_and_leaves_no_symbol(number, unit, language):
    said = aloud([f"Now {number}{unit}."], language)
    assert not re.search(r"[\d°%€/]", said)
    assert ("minus" in said) == str(number).startswith("-")


async def test_a_pause_inside_a_number_does_not_split_it(monkeypatch):
    monkeypatch.setattr("ovassist.speech.sentences._DOUBTFUL_WAIT", 600)
    fragments = asyncio.Queue()
    pieces = pieces_of(fragments, "en")
    first = asyncio.ensure_future(anext(pieces))
    fragments.put_nowait("It is 20.")
    await asyncio.sleep(0.4)
    for fragment in ("8 degrees.", None):
        fragments.put_nowait(fragment)
    assert await first == "It is 20.8 degrees."
    assert [piece async for piece in pieces] == []


async def test_a_long_sentence_begins_at_a_comma_and_keeps_numbers_whole():
    opening = "When you asked me about the weather earlier in the day it was cold,"
    fragments = asyncio.Queue()
    fragments.put_nowait(f"{opening} but now the sensor says 1,2")
    assert await anext(pieces_of(fragments, "en")) == opening


async def test_of_a_slow_writers_sentences_only_the_first_is_begun_before_its_end(monkeypatch):
    monkeypatch.setattr("ovassist.speech.sentences._FIRST_WAIT", 0)
    fragments = asyncio.Queue()
    pieces = pieces_of(fragments, "en")
    fragments.put_nowait("Well, a glacier is a very large body of dense ice that")
    assert await anext(pieces) == "Well, a glacier is a very large body of dense ice,"
    second = asyncio.ensure_future(anext(pieces))
    fragments.put_nowait(" moves slowly under its own weight down towards the")
    await asyncio.sleep(0.01)
    for fragment in (" sea.", None):
        fragments.put_nowait(fragment)
    assert await second == "that moves slowly under its own weight down towards the sea."


def test_only_a_long_first_sentence_is_parted_after_its_first_clause():
    head = "Well, the window in the attic is open,"
    rest = "and it is going to rain, so you may want to close it."
    assert quick_start(f"{head} {rest}") == [head, rest]
    assert quick_start(rest) == [rest]
