"""The reader of numbers, levels, lengths, times, units and sums, in each language."""

import random
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import pytest
import yaml

from custom_components.openvino_assist.agent import language
from custom_components.openvino_assist.agent.language.values import Value, ValueReader, When

DATA = Path(language.__file__).parent / "data"
CODES = ("en", "de", "fr", "es", "it", "nl", "pl", "pt", "sv", "ru")

# Each table is "text = expected; ..." by language, where "-" is None. Danish has no file.
FIGURES = {
    "en": """one point two five = 5/4; 2,700 = 2700; 3.142 = 1571/500; minus five = -5; a = 1;
        two and a half = 5/2; half = 1/2; 1 1/2 = 3/2; ½ = 1/2; three quarters = 3/4; 3 or 4 = -;
        two hundred one thousand = 201000; a hundred and five = 105; 1.5 million = 1500000""",
    "de": "dreihundertfünfzig = 350; einundzwanzig = 21; 20,5 = 41/2; zweieinhalb = 5/2",
    "fr": "quatre-vingt-dix = 90; deux cent trois = 203; moins cinq = -5; septante = 70",
    "es": "treinta y cinco = 35; doscientas tres = 203; uno coma cinco = 3/2",
    "it": "duecentottanta = 280; ventitré = 23; duemilacinquecento = 2500",
    "nl": "tweeënhalf = 5/2; driehonderdvijftig = 350; vijf en twintig = 25",
    "pl": "dwudziestu jeden = 21; dwa tysiące trzysta = 2300; półtorej = 3/2",
    "pt": "dezasseis = 16; dezesseis = 16; cento e vinte e duas = 122",
    "sv": "tjugoett = 21; trehundrafemtio = 350; två och en halv = 5/2",
    "ru": "двадцати пяти = 25; две тысячи триста = 2300; два с половиной = 5/2",
    "da": "enogtyve = 21; 20,5 = 41/2",
}
LEVELS = {
    "en": """to 50% = 50 percent; half = 50 percent; full = 100 percent; 7 out of 10 = 70 percent;
        21 and a half = 21.5; half a degree = 0.5 degrees; 70 °F = 70 fahrenheit; 16 A = 16 A;
        5 min = 5 min; min = 1 percent; 2,700 = 2700K; warmer = 2700K; cool white = 4000K;
        light sky blue = lightskyblue; red at 20% = 20 percent red; a bit = -; 20 or 30 = -""",
    "de": "auf einundzwanzig Grad = 21 degrees; rotes = red; warmweiß = 2700K; eins = 1",
    "fr": "vingt pour cent = 20 percent; un peu = -; bleu clair = lightblue; à fond = 100 percent",
    "es": "cien por cien = 100 percent; veinte grados y medio = 20.5 degrees; rojas = red",
    "it": "trenta per cento = 30 percent; bianco caldo = 2700K; a metà = 50 percent",
    "nl": "twintig graden = 20 degrees; rode = red; de helft = 50 percent",
    "pl": "pięćdziesiąt procent = 50 percent; 20 stopni Celsjusza = 20 celsius; zieloną = green",
    "pt": "dez por cento = 10 percent; vermelhas = red; no máximo = 100 percent",
    "sv": "tjugo grader = 20 degrees; rött = red; varmvitt = 2700K",
    "ru": "сорок процентов = 40 percent; красным = red; 20 градусов по Цельсию = 20 celsius",
    "da": "halvtreds % = 50 percent; 21° = 21 degrees",
}
LENGTHS = {
    "en": """an hour and a quarter = 4500; three quarters of an hour = 2700; two more minutes = 120;
        1h30 = 5400; half an hour = 1800; two and a half hours = 9000; a few minutes = -; 5 = -;
        2 weeks = 1209600; 1 hour, 5 minutes and 3 seconds = 3903; minutes = -; 5 or 6 hours = -""",
    "de": "anderthalb Stunden = 5400; Viertelstunde = 900; eine Dreiviertelstunde = 2700",
    "fr": "une heure et demie = 5400; un quart d'heure = 900; au moins cinq minutes = 300",
    "es": "hora y media = 5400; tres cuartos de hora = 2700; unos minutos = -",
    "it": "mezz'ora = 1800; un'ora e un quarto = 4500; qualche minuto = -",
    "nl": "een kwartier = 900; een halfuur = 1800; anderhalf uur = 5400",
    "pl": "kwadrans = 900; pół godziny = 1800; dwie i pół minuty = 150; kilka minut = -",
    "pt": "meia hora = 1800; uma hora e vinte = 4800",
    "sv": "en kvart = 900; en halvtimme = 1800; en och en halv timme = 5400",
    "ru": "полчаса = 1800; полтора часа = 5400; час = 3600; несколько минут = -",
    "da": "5 min = 300; fem minutter = -",
}
TIMES = {
    "en": """seven = 7:00/19:00; six thirty = 6:30/18:30; twenty one thirty = 21:30; 0730 = 7:30;
        half six = 6:30/18:30; half past midnight = 0:30; ten to midnight = 23:50; 7 a. m. = 7:00;
        eight hundred = 8:00/20:00; six oh five p.m. = 18:05; tomorrow at 7.30 am = 7:30 +1d;
        quarter to eight tonight = 19:45 night +0d; in ten minutes = +600s; two days ago = -2d;
        the past hour = -3600s; an hour before sunset = sunset -3600s; last week = last week;
        last night = night -1d; Monday to Wednesday = every mon tue wed; 2026-06-20 = 2026-6-20;
        every morning = daily morning; at 7 June twentieth = 7:00/19:00 -6-20; Christmas = -12-25;
        the 5th of every month = --5 each month; every year on May 3rd = -5-3 each year;
        7 75 = -; 25:00 = -; 13 am = -; at 7 or 8 = -; from 5 to 7 = -; every two hours = -;
        in 5 = -; in a month = -; 3 months ago = -; the first Monday = -; 6/7 = -; soon = -;
        every other day = -; an hour before the meeting = -; next three Sundays = -; 20% = -""",
    "de": """halb sechs = 5:30/17:30; 19 Uhr 30 = 19:30; fünf vor halb sieben = 6:25/18:25;
        dreiviertel acht = 7:45/19:45; morgen früh um sieben = 7:00 morning +1d; am 7.10. = -10-7;
        heute Morgen = morning +0d; Montagabend = evening mon; vor zwei Stunden = -7200s;
        mittags um eins = 13:00; am 5. Mai = -5-5; morgen einen Wecker = +1d""",
    "fr": """7h30 = 7:30/19:30; sept heures moins le quart = 6:45/18:45; midi moins cinq = 11:55;
        dans deux heures = +7200s; à deux heures = 2:00/14:00; lundi prochain = mon next;
        le 1er mai = -5-1; toutes les deux heures = -; les deux dernières heures = -7200s""",
    "es": """seis y media = 6:30/18:30; mañana a las siete de la mañana = 7:00 morning +1d;
        la una menos cuarto = 0:45/12:45; esta mañana = morning +0d; en dos horas = +7200s;
        los lunes = every mon; el 5 = --5; martes veintiuno = -""",
    "it": """alle sette e un quarto = 7:15/19:15; le otto meno dieci = 7:50/19:50;
        tra un'ora = +3600s; domattina = morning +1d; all'una = 1:00/13:00; due ore fa = -7200s""",
    "nl": """half zes = 5:30/17:30; vijf voor half zeven = 6:25/18:25; over een uur = +3600s;
        kwart over acht 's avonds = 20:15 evening; morgenochtend = morning +1d""",
    "pl": """wpół do szóstej = 5:30/17:30; o siódmej trzydzieści = 7:30/19:30; za godzinę = +3600s;
        za piętnaście ósma = 7:45/19:45; o dwudziestej pierwszej = 21:00; piątego maja = -5-5;
        kwadrans po siódmej = 7:15/19:15; w piątek = fri; o północy = 24:00""",
    "pt": """às sete e meia = 7:30/19:30; dez para as oito = 7:50/19:50; meio-dia e meia = 12:30;
        daqui a duas horas = +7200s; na segunda-feira = mon; dia 5 = --5""",
    "sv": """halv sex = 5:30/17:30; kvart i åtta = 7:45/19:45; om en kvart = +900s; den 5:e = --5;
        i morgon bitti klockan sju = 7:00 morning +1d; i fredags = fri last""",
    "ru": """половина шестого = 5:30/17:30; полшестого = 5:30/17:30; в семь утра = 7:00 morning;
        в два часа дня = 14:00; через два часа = +7200s; без пятнадцати восемь = 7:45/19:45;
        двадцать минут восьмого = 7:20/19:20; в час дня = 13:00; через полчаса = +1800s;
        пятого мая две тысячи двадцать седьмого года = year 2027-5-5; без двадцати = -""",
    "da": "7:30 = 7:30/19:30; klokken 19:30 = 19:30; halv syv = -; i morgen 7:30 = -",
}
FOUND = {
    "en": """give the one lamp a second, now = -; good morning, how is today = -;
        lamp 2 at 50% for two more minutes = number 2, number 50, length two more minutes;
        on Friday, at 7:30 = time Friday, time 7:30; the first one at sunset = time sunset""",
    "de": "guten Morgen, mach ein Licht an = -; morgen um 7 Uhr = time morgen, time 7 Uhr",
    "fr": "allume une lampe pendant deux heures = length deux heures",
    "es": "enciende una luz por la mañana = -; luz a las siete = time siete",
    "it": "sei tu = -; luce tra dieci minuti = length dieci minuti",
    "nl": "doe een lamp aan om half zes = time half zes",
    "pl": "druga lampa = -; lampa o siódmej = time siódmej",
    "pt": "liga a segunda luz = -; liga amanhã = time amanhã",
    "sv": "tänd en lampa om en kvart = length en kvart",
    "ru": "включи свет через час = length час",
}
SUMS = {
    "en": """what's 15% of 80? = 15 percent_of 80; (3-1) times two = ( 3 minus 1 ) times 2;
        ten minus five = 10 minus 5; 1/2 divided by 1/4 = 1 / 2 over 1 / 4; 8/2 = 8 over 2;
        half of twenty-one = half 21; 5 squared minus 3 = 5 squared minus 3; 3 < 4 = -;
        three quarters of 80 = 3/4 times 80; cube root of 27 = -; 1.2.3 plus 1 = -""",
    "de": "Wurzel aus neun = root 9; 1,5 mal vier = 3/2 times 4",
    "fr": "dix pour cent de cent = 10 percent_of 100",
    "es": "ocho entre dos = 8 over 2",
    "it": "sei per sette = 6 times 7",
    "nl": "tien min drie = 10 minus 3",
    "pl": "osiem podzielić przez dwa = 8 over 2",
    "pt": "dois mais dois = 2 plus 2",
    "sv": "tre gånger fyra = 3 times 4",
    "ru": "два умножить на три = 2 times 3",
}
WORDS = {  # An ordinal, the last, a mode and a unit.
    "en": ("the second one", "the last", "to cooling", "in miles per hour"),
    "de": ("den zweiten", "die letzte", "auf Kühlen", "Meilen pro Stunde"),
    "fr": ("le deuxième", "la dernière", "en mode froid", "en miles par heure"),
    "es": ("la segunda", "el último", "modo frío", "a millas por hora"),
    "it": ("il secondo", "l'ultima", "raffreddamento", "in miglia orarie"),
    "nl": ("de 2e", "de laatste", "op koelen", "mijl per uur"),
    "pl": ("drugą", "ostatni", "na chłodzenie", "w milach na godzinę"),
    "pt": ("o segundo", "a última", "modo frio", "milhas por hora"),
    "sv": ("den andra", "den sista", "kyla", "miles i timmen"),
    "ru": ("вторую", "последний", "на охлаждение", "в милях в час"),
}


def data(code: str) -> Any:
    file = DATA / code / "values.yaml"
    return yaml.load(file.read_text("utf-8"), yaml.BaseLoader) if code in CODES else None


@cache
def reader(code: str) -> ValueReader:
    return ValueReader(code, data(code), data("en"))


def cases(table: dict[str, str]) -> pytest.MarkDecorator:
    rows = [(c, *row.strip().split(" = ")) for c, text in table.items() for row in text.split(";")]
    return pytest.mark.parametrize(("code", "text", "expected"), rows)


def shown(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part) or "-"


def described(when: When) -> str:
    minutes = [time // timedelta(minutes=1) for time in when.times()] if when.clock else []
    return shown(
        "/".join(f"{count // 60}:{count % 60:02}" for count in minutes),
        *sorted(when.facts),
        when.days is not None and f"{when.days:+}d",
        "-".join(str(part or "") for part in when.dated or ()),
        when.seconds and f"{when.seconds:+}s",
        when.every and f"each {when.every}",
    )


@cases(FIGURES)
def test_a_figure_is_exact(code: str, text: str, expected: str) -> None:
    figure = reader(code).figure(reader(code).tokens(text))
    assert figure == (None if expected == "-" else Fraction(expected))


@cases(LEVELS)
def test_levels_and_colours(code: str, text: str, expected: str) -> None:
    value = reader(code).level(reader(code).tokens(text)) or Value()
    level, kelvin = value.level and f"{value.level:g}", value.kelvin and f"{value.kelvin}K"
    assert shown(level, value.unit, value.color, kelvin) == expected


@cases(LENGTHS)
def test_lengths(code: str, text: str, expected: str) -> None:
    assert shown(reader(code).length(reader(code).tokens(text))) == expected


@cases(TIMES)
def test_a_time_is_read_rightly_or_not_at_all(code: str, text: str, expected: str) -> None:
    when = reader(code).when(reader(code).tokens(text))
    assert (None if when is None else described(when)) == (None if expected == "-" else expected)


def test_now_is_readable_and_holds_nothing() -> None:
    assert reader("en").when(reader("en").tokens("right now")) == When()


@cases(FOUND)
def test_only_what_is_sure_is_found_in_a_sentence(code: str, text: str, expected: str) -> None:
    tokens = reader(code).tokens(text)
    spans = reader(code).find(tokens)
    found = (f"{kind} {text[tokens[a].start : tokens[b - 1].end]}" for a, b, kind in spans)
    assert shown(", ".join(found)) == expected


@cases(SUMS)
def test_a_sum_keeps_its_written_order(code: str, text: str, expected: str) -> None:
    assert shown(*reader(code).expression(text) or ()) == expected


@pytest.mark.parametrize("code", CODES)
def test_ordinals_modes_and_units(code: str) -> None:
    values = reader(code)
    second, last, mode, unit = map(values.tokens, WORDS[code])
    read = values.ordinal(second), values.ordinal(last), values.mode(mode), values.unit(unit)
    assert read == (2, -1, "cool", "mph")


def test_a_name_has_the_same_number_in_digits_and_in_words() -> None:
    assert [token.value for token in reader("en").tokens("Spot 2 spot two")] == [None, 2, None, 2]


@pytest.mark.parametrize("code", [*CODES, "da", "zh-CN", "xx"])
def test_no_text_raises(code: str) -> None:
    values, chance = reader(code), random.Random(code)
    tables = (FIGURES, LEVELS, LENGTHS, TIMES, SUMS)
    words = re.split(r"[\s;]+", " ".join(table.get(code, table["en"]) for table in tables))
    words += ["9" * 310, "9" * 5000, "0", "1/0", "-1/2", "1/2/3", "٣", "²", "0.0", ":", "", "1,5/2"]
    for _ in range(400):
        picked = chance.choices(words, k=chance.randint(0, 7))
        text = "".join(word + chance.choice(("", " ", " ", " ", " ", ":", "/")) for word in picked)
        tokens = values.tokens(text)
        for read in (values.level, values.figure, values.ordinal, values.mode, values.unit):
            read(tokens)
        values.expression(text)
        assert values.length(tokens) != 0
        assert all(0 <= start < end <= len(tokens) for start, end, _ in values.find(tokens))
        if when := values.when(tokens):
            when.times()
            with suppress(ValueError):  # No calendar has that day.
                when.day(date(2026, 6, 20))


def test_a_part_of_the_day_in_a_week_reaches_to_its_last_day():
    wednesday = datetime(2026, 5, 13, 9, tzinfo=UTC)
    start, end = When(facts=frozenset({"evening", "week"})).period(wednesday, ahead=True)
    assert (f"{start:%a %H}", f"{end:%a %d %H}") == ("Mon 18", "Mon 18 00")
