"""Finds clock times, days and periods in a sentence, by the language's `skills.time`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from ...agent.language import Language, PhraseTable, listed
from ...agent.language.amounts import duration_at
from ...agent.language.text import spelled
from .sentence import Sentence, phrase_before, runs
from .vocabulary import vocabulary
from .when import WEEKDAYS, Clock, When

_DOTTED = re.compile(r"(\d{1,2})\.(\d\d)")
_YEARS = range(1970, 2200)
_DAY = 86400
_LONGEST = 3660 * _DAY
# How surely a number is a time: "for 7", "at 7", "7 pm".
_WEAK, _LIKELY, _SURE = 1, 2, 3


@dataclass(frozen=True)
class _Piece:
    start: int
    end: int
    when: When
    rank: int = _SURE


def take_time(
    sentence: Sentence,
    *,
    is_expected: bool = False,
    has_text: bool = False,
    has_command: bool = False,
) -> When:
    """Take the words for one time. Where one `is_expected`, "for 7" is a time too."""
    reader = _Reader(sentence, is_expected)
    pieces = list(reader.pieces())
    pieces = _outside_the_text(pieces, sentence) if has_text else pieces
    pieces = _outside_the_command(pieces, sentence) if has_command else pieces
    clocks = [piece for piece in pieces if piece.when.clock]
    answered = [piece for piece in clocks if piece.end > sentence.answer_start]
    best = max(clocks[: len(clocks) - len(answered)], key=lambda piece: piece.rank, default=None)
    pieces = [p for p in pieces if p is best or p in answered[:1] or not p.when.clock]
    when = answered[0].when if answered else When()
    for run in runs(spot for piece in pieces for spot in range(piece.start, piece.end)):
        # In "remind me at 5 to book a table for Friday", Friday belongs to the table.
        is_apart = best and best.start not in run and run.start - 1 not in sentence.taken
        is_apart = is_apart and run.stop <= sentence.answer_start
        is_inside = run.start > 0 and run.stop < sentence.answer_start
        is_apart = is_apart and bool(sentence.taken) and run.stop not in sentence.taken
        is_quoted = is_apart and (is_inside or reader.words["for"].at(sentence.tokens, run.start))
        if is_quoted and best and run.start > best.start:
            continue
        for piece in (piece for piece in pieces if piece.start in run):
            when = _merged(when, piece.when)
        if not is_quoted:  # "Tomorrow's meeting at 10" has the day, and keeps its word.
            sentence.taken.update(run)
            sentence.timed.update(run)
    if when.clock and (half := reader.words["halves"].at(sentence.free, sentence.answer_start)):
        sentence.taken.update(range(sentence.answer_start, half[0]))
        return replace(when, clock=replace(when.clock, half=half[1]))
    return when


def take_earlier_clock(sentence: Sentence) -> Clock | None:
    """Take the first of two clock times, as in "move my 6:30 alarm to 7"."""
    clocks = [piece for piece in _Reader(sentence, True).pieces() if piece.when.clock]
    if len(clocks) < 2:
        return None
    sentence.taken.update(range(clocks[0].start, clocks[0].end))
    return clocks[0].when.clock


def take_earlier_day(sentence: Sentence) -> frozenset[str]:
    """Take the first of two weekdays, as in "move it from Friday to Saturday"."""
    tokens, words = sentence.free, vocabulary(sentence.language, "time")
    days = [span for span in sentence.language.days.spans(tokens) if span[2] in WEEKDAYS]
    if len(days) != 2 or phrase_before(words["for"], tokens, days[1][0]) is None:
        return frozenset()
    start, end, day = days[0]
    if any(words["through"].spans(tokens[:start])):  # "Change it to Monday to Thursday".
        return frozenset()
    sentence.taken.update(range(start, end))
    return frozenset([day])


def _outside_the_text(pieces: list[_Piece], sentence: Sentence) -> list[_Piece]:
    """Leave to a person's own words their "for 4", and any time once "in an hour" has led."""
    leading = {
        spot
        for run in runs(spot for piece in pieces for spot in range(piece.start, piece.end))
        if run.start - 1 in (-1, *sentence.taken) or run.stop > sentence.answer_start
        for spot in run
    }
    is_settled = any(p.when.seconds and not p.when.sun and p.start in leading for p in pieces)
    return [p for p in pieces if p.start in leading or (p.rank > _WEAK and not is_settled)]


def _outside_the_command(pieces: list[_Piece], sentence: Sentence) -> list[_Piece]:
    """Leave to a command a part of the day that names something: "night light", "for the night"."""
    starts, ends = {p.start for p in pieces}, {0, *(p.end for p in pieces)}
    aims = vocabulary(sentence.language, "time")["for"]
    return [
        p
        for p in pieces
        if p.when != When(facts=frozenset({p.when.part}))
        or p.end > sentence.answer_start
        or p.start in ends
        or (p.end in starts and not aims.at(sentence.tokens, p.start))
    ]


def _merged(first: When, second: When) -> When:
    return When(
        first.clock or second.clock,
        first.facts | second.facts,
        second.days if first.days is None else first.days,
        first.dated or second.dated,
        first.seconds or second.seconds,
    )


class _Reader:
    def __init__(self, sentence: Sentence, is_expected: bool) -> None:
        self.words = vocabulary(sentence.language, "time")
        self._sentence, self._language = sentence, sentence.language
        self._tokens, self._is_expected = sentence.free, is_expected

    def pieces(self) -> Iterator[_Piece]:
        """Yield each thing that is said about time, with the small words that lead to it."""
        spot = floor = 0
        while spot < len(self._tokens):
            readers = (self._length, self._date, self._clock, self._moment, self._weekdays)
            found = [piece for read in readers if (piece := read(spot))]
            if not (piece := max(found, key=lambda piece: piece.end, default=None)):
                spot += 1
                continue
            start = piece.start
            while (link := self._link(start, is_joined=floor > 0)) is not None and link >= floor:
                start = link
            yield replace(piece, start=start)
            spot = floor = piece.end

    def _link(self, end: int, *, is_joined: bool) -> int | None:
        tables = [self.words[name] for name in ("at", "for", "on")]
        tables += [self._language.words["and"]] * is_joined
        starts = (phrase_before(table, self._tokens, end) for table in tables)
        return min((start for start in starts if start is not None), default=None)

    def _follows(self, name: str, spot: int) -> bool:
        return phrase_before(self.words[name], self._tokens, spot) is not None

    def _whole(self, spot: int) -> int | None:
        value = self._tokens[spot].value if spot < len(self._tokens) else None
        return int(value) if value is not None and value >= 0 and value % 1 == 0 else None

    def _moment(self, spot: int) -> _Piece | None:
        tables = (self.words["moments"], self._language.days)
        found = [meaning for table in tables if (meaning := table.at(self._tokens, spot))]
        if not found:
            return None
        end, key = max(found, key=lambda meaning: meaning[0])
        if key in ("every", "next", "last") and not self._moment(end):
            return None
        when = When()
        for fact in key.split():
            if fact.lstrip("-").isdecimal():
                when = replace(when, days=int(fact))
            elif ":" in fact:
                hour, minutes = map(int, fact.split(":"))
                when = replace(when, clock=Clock(hour, minutes, "24"))
            elif "-" in fact:
                month, day = map(int, fact.split("-"))
                when = replace(when, dated=(None, month, day))
            else:
                when = replace(when, facts=when.facts | {fact})
        return _Piece(spot, end, when)

    def _weekdays(self, spot: int) -> _Piece | None:
        """Read "Monday to Thursday"."""
        first = self._moment(spot)
        joint = self.words["through"].at(self._tokens, first.end) if first else None
        last = self._moment(joint[0]) if joint else None
        if not (first and last and first.when.weekdays and last.when.weekdays):
            return None
        start, end = first.when.weekdays[0], last.when.weekdays[0]
        days = (WEEKDAYS[(start + step) % 7] for step in range((end - start) % 7 + 1))
        return _Piece(spot, last.end, When(facts=frozenset(("every", *days))))

    def _length(self, spot: int) -> _Piece | None:
        """Read "in ten minutes", "two days ago", "the past hour" and "an hour before sunset"."""
        tokens, words = self._tokens, self._language.words
        leads = [(words["delay"], 1), (self.words["past"], -1), (self.words["ago"], 0)]
        leads += [(self.words["for"], 1)] * self._is_expected
        for table, sign in leads:
            if (lead := table.at(tokens, spot)) and (length := self._duration(lead[0], sign < 0)):
                clock = self._clock(lead[0]) if table is self.words["for"] else None
                if clock and clock.end >= length[0]:
                    return None  # "Pour 7 heures" is a time of day, and "for 7 hours" is none.
                later = self.words["hence"].at(tokens, length[0])
                piece = self._lasting(spot, later[0] if later else length[0], length[1], sign)
                is_weak = table is self.words["for"] and not later
                return replace(piece, rank=_WEAK) if is_weak else piece
        if not (length := self._duration(spot, False)):
            return None
        for name, sign in (("ago", 0), ("hence", 1), ("before", -1), ("after", 1)):
            if trail := self.words[name].at(tokens, length[0]):
                if name in ("ago", "hence"):
                    return self._lasting(spot, trail[0], length[1], sign)
                if (sun := self._moment(trail[0])) and sun.when.sun:
                    return _Piece(spot, sun.end, replace(sun.when, seconds=sign * length[1]))
        return None

    def _lasting(self, start: int, end: int, seconds: int, sign: int) -> _Piece:
        """Return a length from now. With no sign it is a time that long ago."""
        seconds = min(seconds, _LONGEST)
        if sign >= 0 and seconds % _DAY == 0:
            return _Piece(start, end, When(days=(sign or -1) * seconds // _DAY))
        return _Piece(start, end, When(seconds=(sign or -1) * seconds))

    def _duration(self, spot: int, may_be_bare: bool) -> tuple[int, int] | None:
        tokens = self._tokens
        article = self._language.words["one"].at(tokens, spot)
        end, count = (article[0], 1) if article else (spot + 1, self._whole(spot))
        if count and (weeks := self.words["weeks"].at(tokens, end)):
            return weeks[0], count * 7 * _DAY
        if may_be_bare and (unit := self._language.durations.at(tokens, spot)):
            return unit[0], int(unit[1])
        return duration_at(tokens, spot, self._language)

    def _date(self, spot: int) -> _Piece | None:
        """Read "20th of June", "June 20", "the 20th", "in June" and "2026-06-20"."""
        tokens, months, day = self._tokens, _months(self._language), self._whole(spot)
        if day in _YEARS and self._sentence.between(spot + 1) == "-":
            date = (day, self._whole(spot + 1), self._whole(spot + 2))
            return _Piece(spot, spot + 3, When(dated=date)) if all(date) else None
        if day:
            end = self._skip("ordinal", spot + 1)
            if not (month := months.at(tokens, self._skip("on", end))):
                is_dated = end > spot + 1 and self._follows("on", spot)
                return _Piece(spot, end, When(dated=(None, None, day))) if is_dated else None
            end = month[0]
        elif month := months.at(tokens, spot):
            end = self._skip("on", month[0])
            if (day := self._whole(end)) and day <= 31:
                end = self._skip("ordinal", end + 1)
            elif self._follows("on", spot):
                day, end = None, month[0]
            else:
                return None
        else:
            return None
        year = year if (year := self._whole(end)) in _YEARS else None
        return _Piece(spot, end + bool(year), When(dated=(year, month[1], day)))

    def _skip(self, name: str, spot: int) -> int:
        found = self.words[name].at(self._tokens, spot)
        return found[0] if found else spot

    def _clock(self, spot: int) -> _Piece | None:
        if not (found := max(self._clocks(spot), key=lambda found: found[0], default=None)):
            return None
        (end, clock, rank), tokens, language = found, self._tokens, self._language
        end = self._skip("sharp", end)
        if half := self.words["halves"].at(tokens, end):
            end, clock, rank = half[0], replace(clock, half=half[1]), _SURE
        elif language.units.at(tokens, end) or language.durations.at(tokens, end):
            return None
        elif re.fullmatch(r"0\d.*", tokens[spot].word) and self._whole(spot) in (clock.hour, None):
            clock = replace(clock, half="24")
        if self._follows("at", spot) or spot == self._sentence.answer_start:
            rank = max(rank, _LIKELY)
        elif self._is_expected and (self._follows("for", spot) or self._is_before_a_part(end)):
            rank = max(rank, _WEAK)
        if clock.hour > 24 or abs(clock.minutes) >= 60 or (clock.half == "am" and clock.hour > 12):
            clock = replace(clock, is_readable=False)
        return _Piece(spot, end, When(clock), rank) if rank else None

    def _is_before_a_part(self, end: int) -> bool:
        return bool((moment := self._moment(end)) and moment.when.part)

    def _clocks(self, spot: int) -> Iterator[tuple[int, Clock, int]]:
        """Yield each way to read a clock time at a position: its end, and how sure it is."""
        hour, minutes = self._whole(spot), self._whole(spot + 1)
        if hour is not None and minutes is not None and self._sentence.between(spot + 1) == ":":
            yield spot + 2, Clock(hour, minutes), _SURE
        if dotted := _DOTTED.fullmatch(self._tokens[spot].word):
            yield spot + 1, Clock(int(dotted[1]), int(dotted[2])), 0
        for parts, offset in _patterns(self._language):
            said = self._tokens[spot : spot + len(parts)]
            numbers = {p: self._whole(spot + n) for n, p in enumerate(parts) if p[0] == "{"}
            is_worded = all(p[0] == "{" or p == t.word for p, t in zip(parts, said, strict=False))
            if len(said) == len(parts) and is_worded and None not in numbers.values():
                minutes = int(offset.replace("m", str(numbers.get("{m}"))))
                is_plain = "m" in offset or duration_at(self._tokens, spot, self._language)
                yield spot + len(parts), Clock(numbers["{h}"] or 0, minutes), _SURE * (not is_plain)
        if hour is not None:  # Speech recognisers write "six thirty" as 630.
            yield spot + 1, Clock(*divmod(hour, 100)) if hour >= 100 else Clock(hour), 0


@cache
def _patterns(language: Language) -> list[tuple[list[str], str]]:
    """Return the ways to say a clock time, each with the minutes that it adds to its hour."""
    return [
        ([w for p in text.split() for w in ([p] if p in ("{h}", "{m}") else spelled(p))], offset)
        for offset, texts in language.data["skills"]["time"]["clocks"].items()
        for text in listed(texts)
    ]


@cache
def _months(language: Language) -> PhraseTable[int]:
    return PhraseTable((name, n) for n, name in enumerate(listed(language.data["months"]), 1))
