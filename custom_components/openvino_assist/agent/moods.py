"""The English wording that marks questions, negations, remarks and wishes.

The patterns apply to folded words joined by spaces, in which names are single words.
"""

import re

from .cues import Cue


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{'|'.join(patterns)})(?!\S)")


_LEAD_INS = (
    "hey|hi|hello|ok|okay|oh|um|uh|well|alright|please|kindly|now|just|also|quickly|actually|yes",
    r"(can|could|would|will) (you|u)( mind)?(?! (see|hear))",
    r"(can|could) we|(can|could|may) i (please )?(have|get)|why not",
    r"you (can|may)(?= (turn|switch|stop|close))",
    r"(i want|i need|id like|i would like) you to",
    r"go ahead( and)?|lets|(its )?time to|try to|is it possible to|why dont you|how about",
    r"do you mind|do me a favou?r|be a dear|be so kind as to"
    r"|(dont|do not) forget to|(be|make) sure to|no(?= ,)",
    r"(i was wondering|i wonder|do you think|(is there )?any chance)( if)? you (could|can|would)",
    r"(it would|itd|that would) be \S+ if you( could| would)?",
    r"id (appreciate|love) it if you( could)?",
)
LEAD_IN = re.compile(rf"(?:(?:{'|'.join(_LEAD_INS)})(?: |$))+")
# These may ask for an action, or only whether it can be done; the model tells which.
HEDGE = _any(
    r"^are you able to|^i forgot to",
    r"^(can|could)(?= (the|my|it) .*\bbe\b)",
)
RETRACTION = _any(
    r"never ?mind|(cancel|scratch|forget|ignore) (that|it)|just kidding|(no|wait) (, )?(wait|no)",
    r"actually (, )?(no|dont)(?= [,.!]|$)|on #2 thoughts?|(sorry (, )?)?i meant?",
    r"(dont|no|nope|not)(?= [.!]|$)",
)
REPORT = _any(
    r"(?!turn|switch|set|add|put|announce|tell)(\S+ ){1,3}(said|says|told|asked|shouted|wrote)",
    r"say|repeat|translate|spell|pretend|imagine|suppose|hypothetically|for (example|instance)",
    r"in theory|.* if i (asked|said|told|were)",
)
QUESTION = _any(
    r"(what|who|where|how|which|why)(s|re)?|whose|whether|according to|anything|any(one|body)?",
    r"when(s| (is|are|was|were|do|does|did|will|am|should|can))",
    r"(is|are|was|were|does|did|has)(nt)?|am|should|shall",
    r"(do|have|can|could|will|would|may) (i|we|you|they|it(?! please| [.!]|$)|any\S*)",
    r"(can|could|will|would|do) (the|my|a)(?! (vacuuming|cleaning))",
    r"(tell|show|read)( out)? (me|us|my)|let me know|i (wonder|was wondering)",
    r"(i want|i need|id like) to know|(see|find out) (if|whether)|check(?! off| .* off)",
    r"(list|read|explain|describe|define)|give me (the|a) (status|\S+ report|weather|time)",
)
CONDITION = _any("if|unless|in case")
ECHO = _any(r"if (yes|not|no|(it is|its|they are|theyre)( not)?|it isnt|they arent)$")
NEGATION = _any(
    r"dont|do not|never|not|no need|no longer|shouldnt|mustnt|wont|cant|cannot|didnt|avoid|without",
    r"^(leave|keep)(?! playing)|^no|stop (turning|opening|unlocking|switching|closing)|refrain",
)
_EXCEPT = r"except( for)?|excluding|apart( from)?|aside( from)?|other than|besides"
EXCEPTION = _any(_EXCEPT, r"not(?= (the|in|my))", r"^(leave|keep|dont touch)")
SCHEDULE = _any(
    r"tomorrow|tonight|later|(every|each) (day|night|morning|evening|time|\S+day)",
    r"when|whenever|once|until|as soon as|after(?! @| that)|next (week|month|time)",
    r"at (sunset|sunrise|dusk|dawn|noon|midnight|bedtime|night|\d+:\d+)",
    r"\d+([.:]\d+)? (am|pm|a|p|oclock)|at ([1-9]|1[0-2])$",
    r"on (mon|tues|wednes|thurs|fri|satur|sun)days?",
    r"(in the|this) (morning|afternoon|evening)|in (a (while|bit|few \S+)|\S+ (days?|weeks?))",
)
DESIRE = _any(
    r"^((i|we) (really |just )?(want|need|would like|wanna)|id like|wed like)( to( have| get)?)?",
    r"(should|must|(needs?|has|have|ought) to) be",
    r"^(make sure|ensure)( that)?",
)
STATEMENT = _any(
    r"i|im|ive|ill|id|we|weve|he|hes|she|shes|they|theyre|you|youre|it(?! (on|off|up|down))|its",
    r"theres?|thats|someone|somebody|nobody|yesterday|earlier|last night|because|since|while",
    r"buy|order|sell|fix|repair|rename|replace|install|reset|pair|paint|find|remember|before",
    r"(?!turn|switch|set|make|open|close|lock|unlock|dim)(\S+ ){1,5}"
    r"(is|are|was|were|isnt|has|had|keeps|seems|looks|sounds|feels|went|got|came|broke|works"
    r"|turned|turns|opens|closes|uses|needs|makes|stays|(?<!the )left"
    r"|likes|loves|might|will|would|can)",
)

_TOO = r"(too|so|very|really|a bit|a little|quite|rather|pretty|getting|kind of|kinda|way too)"
_FEELS = rf"(its|it is|im|i am|i feel|were|we are|is|feels)( {_TOO})*"
WISHES = (
    (_any(rf"{_FEELS} (dark|dim|gloomy|pitch black)(?<!too dim)"), Cue("turn_on", "light")),
    (_any(r"(i|we) (cant|cannot|can barely) see"), Cue("turn_on", "light")),
    (_any(r"(i|we) (need|want|could use) (some|more|a bit of) light", "let there be light"),
     Cue("turn_on", "light")),
    (_any(r"(needs|could use) (some|more|a bit of) light"), Cue("turn_on", "light")),
    (_any(r"too dim"), Cue("turn_up", "light")),
    (_any(r"too bright"), Cue("turn_down", "light")),
    (_any(r"too (loud|noisy)"), Cue("turn_down", "media_player")),
    (_any(r"too quiet", r"(i|we) (cant|cannot|can barely) hear"), Cue("turn_up", "media_player")),
    (_any(rf"{_FEELS} (cold|chilly|freezing)"), Cue("turn_up", "climate")),
    (_any(rf"{_FEELS} (hot|boiling|stuffy)", "too warm"), Cue("turn_down", "climate")),
)  # fmt: skip
SLIGHTLY = _any(r"a (little|bit|tad|touch|crack)( bit)?|slightly")
AS_FOUND = _any(
    r"(that|which) (are|were)( still| left| currently)* (on|open|unlocked|playing|running)"
)
# These two apply to text as it was written.
EXCEPTED = re.compile(rf",? ({_EXCEPT}|but|not (the|in|my))\b.*", re.IGNORECASE)
OFFER = re.compile(
    r"\b((do you want|would you like|want) me to|(shall|should) i)\b(?=[^.?!]*\?\s*$)",
    re.IGNORECASE,
)
YES = _any(
    r"yes|yeah|yep|yup|sure|ok|okay|please( do)?|thanks|thank you|do it|go ahead|correct|right"
)
