"""Rewrites English idioms into the plain wording that the other readers know."""

import re
from collections.abc import Sequence

from .text import Token

_SONG = "(?:song|track|tune|episode)"
_THING = r"(?:the |my )?\S+(?: \S+)?"
_END = r"(?= [.!?,]| please|$)"
_WANT = "(?:(?:i|we) (?:want|would like) to|id like to|i wanna|(?:can|could) (?:i|we)|lets)"
_UTMOST = "(?:possible|you can|it (?:goes|gets|can go|will go))"
# Over folded words joined by spaces. Courtesies go first: they look like conditions and negations.
_IDIOMS = (
    (r"if (you (dont mind|would|could|can|please|like)|possible)(?= [,.?!]|$)", ""),
    (r"^if (you (dont mind|would|could|can))|if (thats|its) (ok|okay|possible)", ""),
    (r"when you (can|(get|have) (a chance|a moment|@\d+))", ""),
    (r"(please )?(just )?(answer|reply|respond)( me)?( only)?( with)? yes or no", ""),
    (r"for (me|us|now|tonight|the night|a (moment|bit|while))|behind (me|us)", ""),
    (r"thank you|thanks|(will|would) (you|ya)(?= [.?!]|$)|(from )?where \S+ left off", ""),
    (r"(never|dont|do not)( , (ever|never|under any \S+|whatever \S+( do)?|i repeat))+ ,", r"\1"),
    (r"(under no \S+|on no account|by no means)( ,)?", "never"),
    (r"if so", "if yes"),
    (r", no ,(?= the )", ", i mean"),
    (r"instead of|rather than", ", not"),
    (r"(?:switch|turn) off whatever is on", "turn off everything"),
    (r"shut (everything|it all) down", "turn off everything"),
    (r"take (\S+(?: \S+){0,2}) off mute", r"unmute \1"),
    (r"^keep(?= .* at \d)", "set"),
    (r"air con", "ac"),
    (r"part ?way|partially|partly|(?<=to )the middle", "halfway"),
    (r"(a|1) #?(3|third)( of the way)?(?= [.!?,]|$)", "33 %"),
    (r"(thats|that is|which is) playing", ""),
    (rf"get ({_THING}) going|let ({_THING}) run", r"start \1\2"),
    (r"do the (vacuuming|hoovering|cleaning)", "start cleaning"),
    (rf"(?:send|call) ({_THING}) back{_END}|put ({_THING}) away", r"dock \1\2"),
    (rf"(?:get|hit) (the (?:\S+ ){{0,2}}\S*lights?)(?:{_END}|(?= in the ))", r"toggle \1"),
    (r"(give (me|us)|(can|could) (i|we) (get|have)) (some|more) light", "turn on the lights"),
    (r"^light(?= (the|my) )", "light up"),
    (r"on on(?= (the|my) )", "on in"),
    (rf"(?:roll|bring|pull) (?:in (the \S*awning)|(the \S*awning) in{_END})", r"close \1\2"),
    (r"carry on", "continue"),
    (r"(resume|continue) (cleaning|vacuuming)", "start cleaning"),
    (r"finish (cleaning|vacuuming)", "stop cleaning"),
    (r"not so loud|keep it down", "quieter"),
    (r"t \. v( \.)?", "tv"),
    (r"un (pause|mute|lock)", r"un\1"),
    (r"re ?(lock|open|start)", r"\1"),
    (r"turn of(?= (the|my|all) )", "turn off"),
    (r"out back", "in the backyard"),
    (r"out front", "at the front"),
    (r"it out(?= \?|$| today)(?<=is it out)", "it outside"),
    (r"(whats|what is) it like (outside|out)", "whats the weather"),
    (r"what (am i|are we) (listening to|watching)", "whats playing"),
    (r"(do you have|have you got) the time", "whats the time"),
    (r"^list(?= (the|all|every) )", "which"),
    (r"^list(?= my )", "show me"),
    (r"^(\S+(?: \S+){0,2}) status(?= \?|$)(?<!the status)", r"check \1"),
    (r"(colou?r) temp(erature)?", r"\1"),
    (rf"as (bright|high|loud|fast) as {_UTMOST}", "to maximum"),
    (rf"as (dim|low|quiet|slow) as {_UTMOST}", "to minimum"),
    (r"([1-9]|10) out of 10", r"\g<1>0 %"),
    (r"^more light", "brighter"),
    (r"less (light|bright)", "dimmer"),
    (r"more volume", "louder"),
    (r"less (volume|loud)", "quieter"),
    (r"(?:press|hit|push) (play|pause|next|mute|stop|skip)", r"\1"),
    (rf"{_WANT} (listen to|hear)", "play"),
    (r"(put|throw) on some(?! \S*light)", "play some"),
    (rf"{_WANT} watch (some |the )?(tv|television|telly)", "turn on the tv"),
    (r"play (it|this|the music)(?= (louder|quieter|softer|at \d))", "set the music"),
    (rf"(change|switch) (the|this) {_SONG}|(a different|another) {_SONG}", "next song"),
    (rf"(?<=play )something else|forward (a|1) {_SONG}", "next song"),
    (r"(skip|jump|go) (ahead|forward)|(advance|move on|jump)(?= to the next)", "skip"),
    (rf"the {_SONG} before( this( 1)?| that)?", "the previous song"),
    (r"(?:(?<=pause )|(?<=stop )|(?<=mute ))(whatever|what)(s| is) playing", "the music"),
    (r"(go (and )?|to )(re)?charge( itself)?", "to the dock"),
    (rf"lock up{_END}", "lock everything"),
)
_PATTERNS = tuple(
    (re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), wording) for pattern, wording in _IDIOMS
)


def reword(tokens: Sequence[Token]) -> list[Token]:
    """Return tokens with each idiom replaced; the new words stand where the old ones did."""
    result = list(tokens)
    said = " ".join(token.word for token in result)
    for pattern, wording in _PATTERNS:
        for match in reversed(list(pattern.finditer(said))):
            first = said.count(" ", 0, match.start())
            last = first + match[0].count(" ")
            start, end = result[first].start, result[last].end
            result[first : last + 1] = [Token(w, start, end) for w in match.expand(wording).split()]
            said = " ".join(token.word for token in result)
    return result
