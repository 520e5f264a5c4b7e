"""English clauses that hold free text: list items, messages, searches and timers.

They are read before anything else, so that "add unlock the door to my list" stays text.
"""

import re
from collections.abc import Sequence

from .clauses import Clause, Mood, Phrase
from .home import Home
from .kinds import KINDS, SHOPPING, TASKS
from .moods import EXCEPTION
from .phrases import DETERMINERS, read_phrase
from .text import Token, seconds, word_set

_LIST_VERBS = {
    "add": re.compile(
        r"(add|put|write|jot|stick|append|include|note|place|(i|we) need|(were|we are|im) out of)"
        r"( down)? "
    ),
    "complete": re.compile(r"(check|tick|cross|mark|complete|finish)( off)? "),
    "remove": re.compile(r"(remove|delete|take|erase|drop|scratch)( off)? "),
}
_LIST_ONLY = word_set("add remove delete check tick cross mark write jot note scratch complete")
_LIST_LEADS = word_set("to on onto in into from off")
_DONE = re.compile(
    r"( (as|is))? (done|completed?|finished|bought|off|task)$"
    r"|,? (and |so |please |can you )*(add|put) (it|them|that|some)$",
    re.IGNORECASE,
)
_MESSAGE = re.compile(
    r"(announce|broadcast|(tell|let) (everyone|everybody|the (whole )?(house|family|kids))( know)?"
    r"|make an announcement)( to (everyone|everybody|the house))?( that| saying)?( ,)? "
)
_REMINDER = re.compile(
    r"remind (me|us) |wake (me|us) (up )?(?=in @)"
    r"|((add|create|make) a (new )?|new )(task|todo|to.do) (?!.*\blist\b)"
    r"|(i|we) (need|have) to (?=buy )|(were|we are|im) out of (?!.*\b(add|put)\b)"
)
_TIMER_VERBS = (
    ("cancel_timer", re.compile(r"\b(cancel|stop|delete|clear|kill|end|off$|turn off)\b")),
    ("resume_timer", re.compile(r"\b(resume|unpause|continue)\b")),
    ("pause_timer", re.compile(r"\b(pause|hold)\b")),
    ("extend_timer", re.compile(r"\b(add|extend|increase|longer|more)\b")),
    ("shorten_timer", re.compile(r"\b(remove|take|subtract|shorten|reduce|decrease)\b")),
)
_NO_TIMER_NAME = DETERMINERS | word_set(
    "set start create make new cancel stop delete clear pause resume extend shorten to from off on"
)
_ANY_MUSIC = word_set("music song songs something tunes it again back playing media playback")
_LIST_WORDS = KINDS["todo"][0] | SHOPPING | TASKS


def read_dictation(text: str, tokens: Sequence[Token], home: Home) -> tuple[Clause, int] | None:
    """Return the clause of free text that tokens begin with, and how many it takes."""
    words = [token.word for token in tokens]
    said = " ".join(words)
    end = next((spot for spot, word in enumerate(words) if word in ",;.?!"), len(words))
    joint = next((spot for spot, w in enumerate(words[:end]) if w in ("and", "then")), end)
    if match := _MESSAGE.match(said):
        message = _between(text, tokens, len(match[0].split()), len(tokens))
        return Clause(Mood.COMMAND, said, "broadcast", texts=(message,)), len(tokens)
    if match := _REMINDER.match(said):
        return _reminder(text, tokens, len(match[0].split()), home), len(tokens)
    for verb, pattern in _LIST_VERBS.items():
        if match := pattern.match(said):
            found = _list_change(text, tokens, verb, len(match[0].split()), home)
            if found and (found[0].target.words or "timer" not in words[:joint]):
                return found
    if {"timer", "timers", "countdown"} & set(words[:joint]):
        return _timer(text, tokens[:joint], home), joint
    if words[0] == "play" and (search := _search(text, tokens[:end], home)):
        return search
    return None


def _between(text: str, tokens: Sequence[Token], first: int, last: int) -> str:
    """Return the text of some tokens as it was written."""
    if first >= last:
        return ""
    end = tokens[last].start if last < len(tokens) else len(text)
    start = tokens[first - 1].end if first else 0
    return text[min(start, tokens[first].start) : end].strip(" \"'“”‘’.,:!?")


def _list_change(
    text: str, tokens: Sequence[Token], verb: str, first: int, home: Home
) -> tuple[Clause, int] | None:
    words = [token.word for token in tokens]
    lists = frozenset().union(*(device.own_words for device in home.of("todo"))) | _LIST_WORDS
    for spot in range(first + 1, len(words)):
        end = spot + 1
        while end < len(words) and words[end] not in (*",;.?!", "and", "then"):
            end += 1
        named = words[spot + 1 : end]
        target = read_phrase(named, home)
        is_last = not _LIST_LEADS.intersection(" ".join(named).replace("to do", "").split())
        if words[spot] in _LIST_LEADS and is_last and target.words & lists:
            item = _DONE.sub("", _between(text, tokens, first, spot))
            target = read_phrase(_DONE.sub("", " ".join(named)).split(), home)
            return Clause(Mood.COMMAND, " ".join(words[:end]), verb, target, texts=(item,)), end
    item = _between(text, tokens, first, len(tokens))
    is_plain = (
        words[0] in ("add", "remove", "delete", "complete") or first > 1 or _DONE.search(item)
    )
    if not is_plain or words[0] not in _LIST_ONLY:
        return None
    return Clause(Mood.COMMAND, " ".join(words), verb, texts=(_DONE.sub("", item),)), len(tokens)


def _reminder(text: str, tokens: Sequence[Token], first: int, home: Home) -> Clause:
    words = [token.word for token in tokens]
    spot = next((spot for spot, word in enumerate(words) if seconds(word)), len(words))
    start = spot + 1 if spot == first + 1 else first
    start += words[start : start + 1] in (["to"], ["about"], ["called"])
    what = _between(text, tokens, start, spot - 1 if start < spot < len(words) else len(words))
    if spot < len(words):
        length = seconds(words[spot])
        return Clause(Mood.COMMAND, " ".join(words), "set_timer", texts=(what,), duration=length)
    is_plain = words[0] in ("remind", "add", "create", "make", "new")
    has_shopping = any(device.own_words & SHOPPING for device in home.of("todo"))
    is_purchase = not is_plain or (has_shopping and what.startswith("buy "))
    target = read_phrase(["shopping" if is_purchase else "task"], home)
    item = what.removeprefix("buy ") if is_purchase else what
    mood = Mood.COMMAND if is_plain else Mood.STATEMENT
    return Clause(mood, " ".join(words), "add", target, texts=(item,))


def _timer(text: str, tokens: Sequence[Token], home: Home) -> Clause:
    words = [token.word for token in tokens]
    said = " ".join(words)
    spot = next(spot for spot, word in enumerate(words) if word.startswith(("timer", "countdown")))
    name = ""
    if spot and words[spot - 1] not in _NO_TIMER_NAME and not seconds(words[spot - 1]):
        name = _between(text, tokens, spot - 1, spot)
    elif match := re.search(r"\b(?:called|named|for (?:the|my)) ([^\W\d]+)", said):
        name = match[1]
    return Clause(
        Mood.COMMAND,
        said,
        next((verb for verb, pattern in _TIMER_VERBS if pattern.search(said)), "set_timer"),
        read_phrase([word for word in words if word in ("all", "every")], home),
        texts=(name,) if name else (),
        duration=next(filter(None, map(seconds, words)), None),
        excepted=(Phrase(name),) if "but" in words or EXCEPTION.search(said) else (),
    )


def _search(text: str, tokens: Sequence[Token], home: Home) -> tuple[Clause, int] | None:
    """Read "play X on Y", unless X is only a player or any music."""
    words = [token.word for token in tokens]
    spot = next(
        (
            spot
            for spot, word in enumerate(words)
            if word in ("in", "on") and _names_only_the_home(words[spot + 1 :], home)
        ),
        len(words),
    )
    wanted = [word for word in words[1:spot] if word not in _ANY_MUSIC | DETERMINERS | {"please"}]
    if (
        not wanted
        or wanted[0] in ("next", "previous", "last")
        or _names_only_the_home(wanted, home)
    ):
        return None
    query = _between(text[: tokens[-1].end], tokens, 2 if words[1] == "some" else 1, spot)
    target = read_phrase(words[spot:], home)
    clause = Clause(Mood.COMMAND, " ".join(words), "play", target, "media_player", texts=(query,))
    return clause, len(tokens)


def _names_only_the_home(words: Sequence[str], home: Home) -> bool:
    phrase = read_phrase(words, home)
    return phrase.here or (bool(phrase.words) and phrase.required | phrase.doubtful <= phrase.words)
