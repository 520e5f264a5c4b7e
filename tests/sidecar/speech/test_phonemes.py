"""What Piper's phonemiser makes of a reply, in languages whose voices are not at hand."""

# ruff: noqa: E501

import re

import pytest
from babel.localedata import locale_identifiers
from piper.phonemize_espeak import EspeakPhonemizer

from ovassist.families.piper.letters import in_known_letters
from ovassist.speech.sentences import Splitter
from ovassist.speech.spoken import speakable

WRITTEN = ("-4.5°C", "18.5 °C", "-6°", "Rocky III", "Henry VIII", "Dr. Lind")
SAID = {
    "en": "minus four point five degrees Celsius|eighteen point five degrees Celsius|minus six degrees|Rocky three|Henry the eighth|Doctor Lind",
    "de": "minus vier Komma fünf Grad Celsius|achtzehn Komma fünf Grad Celsius|minus sechs Grad|Rocky drei|Henry der achte|Doktor Lind",
    "fr": "moins 4 virgule 5 degrés Celsius|18 virgule 5 degrés Celsius|moins 6 degrés|Rocky 3|Henry 8|docteur Lind",
    "es": "menos cuatro coma cinco grados Celsius|18 coma cinco grados Celsius|menos seis grados|Rocky tres|Henry octavo|doctor Lind",
    "it": "meno 4 virgola 5 gradi Celsius|18 virgola 5 gradi Celsius|meno 6 gradi|Rocky 3|Henry ottavo|dottor Lind",
    "nl": "min 4 komma 5 graden Celsius|18 komma 5 graden Celsius|min 6 graden|Rocky 3|Henry de achtste|dokter Lind",
    "pl": "minus 4 przecinek 5 stopnia Celsjusza|18 przecinek 5 stopnia Celsjusza|minus 6 stopni|Rocky 3|Henry 8|doktor Lind",
    "pt": "menos 4 vírgula 5 graus Celsius|18 vírgula 5 graus Celsius|menos 6 graus|Rocky 3|Henry oitavo|doutor Lind",
    "sv": "minus 4 komma 5 grader Celsius|18 komma 5 grader Celsius|minus 6 grader|Rocky 3|Henry den åttonde|doktor Lind",
    "ru": "минус 4,5 градуса Цельсия|18,5 градуса Цельсия|минус 6 градусов|Rocky 3|Henry восьмой|Dr Lind",
}


def sentences(text, language):
    """Return each sentence's sounds, without stress, spaces and stops."""
    spoken = EspeakPhonemizer().phonemize(language, text)
    return [re.sub(r"[ˈˌ .]", "", "".join(sentence)) for sentence in spoken]


@pytest.mark.parametrize("language", SAID)
def test_sign_decimals_unit_numeral_and_title_are_heard_in_one_sentence(language):
    for written, said in zip(WRITTEN, SAID[language].split("|"), strict=True):
        splitter = Splitter(language)
        (piece,) = splitter.add(written) + splitter.flush()
        heard = sentences(speakable(piece, language), language)
        assert (len(heard), heard) == (1, sentences(said, language)), written


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("pl", "2 minuty, 22 °C, 5 kWh", "dwie minuty, 22 stopnie Celsjusza, 5 kilowatogodzin."),
        ("ru", "1 минута, 21.0 %", "одна минута, 21 процент."),
        ("pt", "2 h, 2,2 h", "duas horas, 2 vírgula 2 horas."),
        ("es", "La Sra. Ruiz usa 1.200 W", "La Sra Ruiz usa 1200 vatios."),
        ("cs", "-4.5 °C", "minus 4,5 stupně Celsia."),
    ],
)
def test_a_unit_and_its_number_agree(language, written, said):
    assert speakable(written, language) == said


def test_no_language_fails_on_a_quantity():
    for language in {name.partition("_")[0] for name in locale_identifiers()}:
        assert "12" in speakable("-12.5 °C, 12 kWh, 12 €, Henry VIII", language) or language in SAID


def test_a_voice_that_reads_letters_is_given_none_that_it_lacks():
    alphabet = set("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' .,")
    said = in_known_letters(speakable("У Києві -4.5°C", "uk"), "uk", alphabet)
    assert said == "у києві мінус чотири кома п'ять градуса цельсія."
