# How people give commands in English.
#
# Each line of a rule is a template, as in Home Assistant's sentences: (this|that), [optional],
# <rule>. Case, marks and apostrophes don't count. Of the readings that take in the whole sentence
# and find their targets, the one with the earliest templates wins.
#
# Slots take words, and `slots.py` reads them:
#   {target} {subject}    things of the home: what a command or a condition is about
#   {place}               a room, a floor or "here"
#   {value}               a level, a colour or a white
#   {amount} {level}      the same, but no bare number; but none that could be an hour
#   {delay} {duration}    lengths of time
#   {text} {title} {name} free words that hide no time, negation or command
#   {state} {day} {above} {below}
#   {pause} {no_article}  take no words: a mark has come; no article comes
# Tags take none:
#   {verb:x}              the last one counts
#   {kind:x}              the target must be of this domain
#   {about:x} {means:x}   a word of the target, or a value, that goes without saying
#   {test:x}              how a condition is meant
#   {is:plain}            unmistakably an order: only these open things, or name what is missing
#   {is:indirect}         not quite an order, whatever follows
#   {is:asked}            a request, so a question mark may end it
#   {is:last}             no other command may follow
#   {is:vague}            "it" needs nothing to refer to
#   {is:thing} {is:name}  the target is more than a place; is a name, word for word
#   {is:bit} {is:negated} {is:either} {is:unless}

words:
  noises: uh, um, er, erm, uhm, hmm
  articles: the, a, an, my, our, your, some
  definite: the, my, our
  # Besides links and joints, these may come before an article.
  leads: all, both, just, only, except, not, than, besides, leave, the
  links: in, on, of, at, for, to, by, with, from
  # Without an article, these are followed by a time: "at night".
  times: at, by, from
  joints: and, &, plus, then, or, but
  particles: up, down, off, back, out, is, are, was, so, as, because, i, you, we, me, like, too
  # After "and" or a pause these begin another command.
  verbs: >-
    turn, put, set, make, open, close, shut, lock, unlock, start, stop, run, dim, brighten, raise,
    lower, increase, decrease, play, pause, resume, skip, mute, add, remove, tell, send, cancel,
    activate, disable, enable, kill, then, please, can, could, remind, arm, disarm, call
  endings: please, thanks, thank you, for me, for us, now, right away, as well, too, again, as
  timing: >-
    morning, afternoon, evening, night, week, month, year, soon, every, each, lunch, lunchtime,
    dinnertime, bedtime, dawn, dusk, minutes, hours, seconds, days, weeks, a bit, a while,
    a minute, a moment, never mind, instead, kidding
  no_titles: >-
    it, that, this, next, previous, game, games, with me, with us, against, louder, quieter,
    volume, percent, "%", something else, back
  # The home has no entity for these, and yet they may be there.
  no_things: alarm, alarms, timer, timers, reminder, reminders, mode, app, list, conversation
  no_items: it, that, this, them, these, those, all, everything, something, anything, nothing

rules:
  # The sentence: a beginning that holds for all of it, then clauses with joints between them.
  beginning: |
    [<call>] [<reason> [so]] [<courtesy>] [<setting>]
  first_clause: |
    <clause>
    [<lead>] <alone> [<in_place>] [<ending>]
  clause: |
    [<lead>] <command> [<courtesy>] [<modifier> [<modifier>]] [<ending>]
    ((would|do) you mind|how about) {is:asked} {is:indirect} <doing> [<modifier>] [<ending>]
    <noticed> [so] [<lead>] <mending> [<ending>]
    [<courtesy>] {verb:check} {is:asked} <question> [<in_place>] [{day}] [currently|at the moment|yet] [<ending>]
  doing: |
    (turning|switching|putting) (<on_off> {target}|{target} <on_off>)
    (turning (<up_down> {target}|{target} <up_down>)|dimming {target} {verb:decrease}) [<how_much>]
    (opening {verb:open}|(closing|shutting) {verb:close}|locking {verb:lock}|starting {verb:start}|pausing {verb:pause}) {target}
    setting <knob> <to_value> {verb:set}
  noticed: |
    ({target} (is|are|'s) [still]|(i|we) [have|'ve] left {target}) (on|off|open|unlocked)
  mending: |
    (<turn> (it|them) <on_off>|(close|shut) (it|them) {verb:close}|lock (it|them) {verb:lock})
  joint: |
    (and|&|then|and then|and also|but|{pause})
  setting: |
    [i'm|i am|we're|we are] in {place}
    (in|after) {delay}
    <condition> [then]
    (is|are) {subject} {state} if (so|not {test:negated})
  modifier: |
    <in_place>
    (except [for]|but [not]|apart from|other than) {about:except} {target}
    (in|after) {delay} [from now|time]
    for [the next] {duration}
    <condition>
  in_place: |
    ((in|throughout) {about:in}|on|out|{no_article}) {place}
  condition: |
    (if|unless {is:unless}) <test> [(and|or {is:either}) <test>]
  test: |
    (it's|it is|they're|they are) {test:own} <holds>
    {subject} (is|are|'s|(isn't|aren't) {test:negated}) <holds>
  holds: |
    [not {test:negated}] [still] {state}
    ((above|over|more than|higher than) {above}|(below|under|less than|lower than) {below}) [(degrees|°) {test:degrees}|percent|%]

  # What stands around a command.
  call: |
    [hey|hi|hello|ok|okay|alright|oh|well|good morning|good evening|yeah|and|so|actually] [assistant|home assistant|computer|jarvis|nabu|mycroft|alexa|siri|google]
  courtesy: |
    (please|kindly|just|now|quickly|also|right now|right away|immediately|for me|for us|again)
  lead: |
    <courtesy> [<courtesy>]
    [<courtesy>] <request> [<courtesy>] [(go ahead and|go and|help me [to]) [<courtesy>]]
    [<courtesy>] (go ahead and|do me a (favor|favour) and|help me [to]|don't forget to|be sure to|make sure to|make sure you) [<courtesy>]
    [<courtesy>] (don't|dont|do not|never|no need to|let's not) [ever] {is:negated}
    (let's|lets|let us|you can|you may|[it's|it is] time to|try to|try and|<i_want> to) {is:indirect} [<courtesy>]
    ((can|could|shall) we|why not|why don't you|are you able to|is it possible to) {is:asked} {is:indirect} [<courtesy>]
  request: |
    (can|could|would|will) you [possibly|maybe|be so kind as to|be a dear and|do me a (favor|favour) and] {is:asked}
    (any chance|do you think|i was wondering if|i wonder if|it would be (great|nice|good) if) you (can|could) {is:asked}
    <i_want> you to
  i_want: |
    (i|we) (want|need|would like|'d like|would love|'d love)
  may_i: |
    (can|could|may) (i|we) [please] (have|get) {is:asked}
  desire: |
    (<i_want>|<may_i>|give (me|us)|get (me|us)|let's have)
  ending: |
    <closing> [<closing>] [[because|as|since] <reason>]
    [because|as|since] <reason> [<closing>]
  closing: |
    (<courtesy>|(thanks|thank you) [very much|so much|a lot]|too|as well|(will|would|could|can) you {is:asked}|if you (can|could|would|don't mind))
    (assistant|computer|jarvis|nabu|mycroft|alexa)
    (for the night {is:indirect}|behind (me|us)|so [that] (i|we) can (see|read|sleep|hear|work))
  reason: |
    (i'm|im|i am|we're|we are) (home|back|leaving|off|done|cold|hot|freezing|going (out|to bed|to sleep)|heading out|on (a call|the phone))
    <it_is> [getting] [<very>|too] (dark|bright|loud|quiet|cold|hot|warm|stuffy|late|bedtime|hard to see) [[in|down|up] here|outside]
    (i'm|im|i am|we're|we are) (going|about|trying) to (cook|eat|read|work|sleep|leave)
    i (don't like|hate) this <track>
    i (can't|cannot) (see|hear) [anything|a thing|it]
  it_is: |
    (it's|its|it is)
  very: |
    (really|very|so|quite|pretty|rather|way|far|much|a bit|a little|a little bit|kind of)

  command: |
    <machines>
    <media>
    <moving>
    <locking>
    <switching>
    {verb:set} <setting_to>
    <adjusting>
    {is:thing} <starting>
    <lists>
    <timers>
    {verb:announce} {is:last} <announcing> {text}
    <ending_up>

  # On and off.
  turn: |
    (turn|switch|put|flip|flick|power|toggle|pop)
  on_off: |
    [back] (on {verb:turn_on}|off {verb:turn_off})
  switching: |
    {is:plain} <turn> <on_off> {target} [<at_value>]
    {is:plain} <turn> {target} [to] <on_off> [<at_value>]
    {is:plain} (<turn>|shut) off {target} (but|and) (leave|keep) {about:except} {target} on {verb:turn_off}
    {verb:turn_on} {is:plain} (activate|enable|fire up|power up|boot up|start up) {target} [<at_value>]
    {verb:turn_off} <turn> off ({target} (that|which) (is|are|'s) [still] on)
    {verb:turn_on} {kind:light} (light [up]|illuminate|hit) {target}
    {verb:turn_on} {kind:light} light {target} up
    {verb:turn_on} {kind:light} (<desire> [some|a|the]|let there be) (light|lights) {about:lights}
    {verb:turn_on} {kind:scene} (set|load|apply|(switch|change|set) [the (scene|mood)] to) {target}
    {verb:turn_off} {is:plain} (shut (off|down)|power down|deactivate|disable|cut off|disconnect) {target}
    {verb:turn_off} {is:plain} (shut {target} (off|down)|power {target} down|cut {target} off)
    {verb:turn_off} (kill|cut|off with|turn of|(cut|kill|<turn> off) [the] power (to|for|of|on)) {target}
    {verb:toggle} toggle {target}
  starting: |
    {verb:turn_on} (spin up|warm up|heat up|wake up|light up|trigger|launch|execute|press|push|on with) {target}
    {verb:turn_off} {kind:light} ((turn|put|switch) out|shut|close|douse|extinguish|no more) {target}
    {verb:turn_off} {kind:light} [turn|put|switch] {target} out
    {verb:start} (start|run|begin) {target} {is:plain}
    {verb:start} ((get|set) {target} (going|running|started)|start {target} up)
    {verb:stop} (stop|halt|end) {target}
  at_value: |
    ((to|at|in|with) [a] {amount}|to {value}|on {amount}|{amount}) [<dial>]
  # A state that is asked for, where the wording alone could also report it.
  ending_up: |
    [set|get|<desire>] {target} [to [be]] [turned|switched] <on_off> [<at_value>]
    (set|get|<desire>) {target} [to [be]] <shut_or_not>
    (make sure|ensure) [that] {target} (is|are|'s) ([turned|switched] <on_off>|<shut_or_not>)
    {target} (open {verb:open}|(close|shut) {verb:close}) {kind:cover}
    {is:negated} {verb:check} (leave|keep) {target} (on|off|open|closed|shut|locked|unlocked|alone)
  shut_or_not: |
    ((open|opened) {verb:open}|(closed|shut) {verb:close}|locked {verb:lock}|unlocked {verb:unlock})

  # Covers, valves and locks.
  haul: |
    (pull|roll|put|bring|draw|move|slide|wind|let|push|crack)
  fully: |
    (fully|completely|all the way|right|wide)
  moving: |
    {is:plain} {verb:open} [<fully>] open [up] {target} [up] [<fully>|<part_way>|<bit> {verb:increase}]
    {is:plain} {verb:close} [<fully>] (close|shut) [up] {target} [<fully>|<part_way>|<bit> {verb:decrease}]
    {is:plain} (half|halfway) {means:half} (open {verb:open}|close {verb:close}) {target}
    {kind:cover} {is:thing} <hauling>
  hauling: |
    {is:plain} {verb:open} (raise|lift [up]|<haul> up|draw back|pull back|pull open) {target} [<fully>]
    {is:plain} {verb:open} <haul> {target} [<fully>] (up|open) [<fully>|<bit> {verb:increase}]
    {verb:close} (lower|drop|draw|<haul> down) {target} [<fully>]
    {verb:close} [<haul>|turn] {target} [<fully>] (down|closed|shut) [<fully>]
    {verb:open} ((extend|roll out) {target}|<haul> {target} out) {about:awning}
    {verb:close} ((retract|<haul> in) {target}|<haul> {target} in) {about:awning}
    {verb:set} (raise|lower|<haul>) {target} (half way|halfway) [up|down|open] {means:half}
  part_way: |
    (by {value}|{amount} [of the way]|to {value} {verb:set})
  locking: |
    {is:plain} {verb:lock} (lock [up]|relock) {target} [up]
    {verb:lock} {kind:lock} (secure|bolt|engage) {target}
    {is:plain} {verb:unlock} (unlock|unbolt) {target}
    {is:plain} {verb:unlock} {kind:lock} disengage {target}

  # Levels, colours and whites.
  set: |
    (set|change|adjust|put|turn|switch|make|bring|move|keep)
  dial: |
    ((brightness|bright|color|colour) {kind:light}|volume {kind:media_player}|speed {kind:fan}|open {kind:cover} {kind:valve}|power)
  knob: |
    {target} [level|setting]
    {target} (level|setting) (of|for|on|in) {target}
    {kind:light} ([the] (color|colour) temperature (of|for|in) {target}|{target} (color|colour) temperature)
  to_value: |
    (to [a|the|be] {value}|at {level}|(on|in|into) {amount}|[a] {amount}) [<dial>] [[and|at|to|with] {amount} [<dial>]]
    (to|at) {value} [percent] (closed|shut) {verb:close}
  setting_to: |
    {is:plain} <set> <knob> <to_value> [(on|for|of) {target}]
    <set> <knob> {level}
    (set|change) (the|a) (color|colour) [of {target}] to {value} {kind:light}
    <set> {target} as (bright as {kind:light}|loud as {kind:media_player}) (possible|it goes|you can) {means:max}
    <set> {target} as (dim|dark|low) as (possible|it goes|you can) {kind:light} {means:min}
    (max out|maximize|maximise) {target} {means:max}
    (color|colour|paint) {target} {amount} {kind:light}
    (heat|warm|cool) [up|down] {target} [up|down] to {value} {kind:climate}
    [<desire>] <knob> (<to_value>|{level})
    [<desire>] {amount} ((light|lights|lighting) {kind:light} {about:lights}|<dial>) [(on|for) {target}]
    volume {value} {kind:media_player}
  bit: |
    [by] [just] (a bit|a little|a little bit|a tad|a touch|a notch|slightly|some|somewhat) [more] {is:bit}
  degree: |
    (<bit>|{amount}|even|much|way|a lot)
  how_much: |
    (<bit>|more|a lot|by {value}|{amount}|[by] a degree {means:1°}|[up|down] to {value} [<dial>] {verb:set} {is:plain})
  up_down: |
    [back] (up {verb:increase}|down {verb:decrease})
  to_the_end: |
    {verb:set} ((all the way up|up all the way|right up) {means:max}|(all the way down|down all the way|right down) {means:min})
  nudge: |
    (turn|bring|put|bump|crank|pump|push|dial|knock|tone|set|move)
  change: |
    (increase|raise|boost|up) {verb:increase}
    (decrease|reduce|lower|drop|soften) {verb:decrease}
    (brighten [up]|lighten [up]) {verb:increase} {kind:light}
    (dim [down]|darken) {verb:decrease} {kind:light}
    (quiet|quieten) [down] {verb:decrease} {kind:media_player}
    (speed up {verb:increase}|slow [down] {verb:decrease}) {kind:fan}
    ((warm|heat) up {verb:increase}|cool [down|off] {verb:decrease}) {kind:climate}
  comparative: |
    ((brighter|lighter|more bright) {verb:increase}|(dimmer|darker|softer|less bright) {verb:decrease}) {kind:light}
    (louder {verb:increase}|(quieter|softer|less loud) {verb:decrease}) {kind:media_player}
    ((warmer|hotter) {verb:increase}|(cooler|colder) {verb:decrease}) {kind:climate}
    (faster {verb:increase}|slower {verb:decrease}) {kind:fan}
    (higher {verb:increase}|lower {verb:decrease})
  adjusting: |
    {verb:set} ([<nudge>] <knob> (down|up)|(dim|lower) <knob> [down]) (low {means:low}|high {means:high})
    {is:vague} [<nudge>] <knob> [<bit>|way] <up_down> [<how_much>] [(on|for) {target}]
    {is:vague} [<nudge>] <knob> <to_the_end>
    <nudge> <up_down> <knob> [<how_much>]
    [slightly {is:bit}] <change> <knob> [up|down] [<how_much>]
    {is:vague} [make|turn|set|get|<desire>] {target} [to be] [<degree>] <comparative> [<how_much>]
    {verb:set} {kind:light} (make|turn|set) {target} [<bit>] (warmer {means:warm}|(cooler|colder) {means:cool})
    (can|could) {target} be [<degree>] <comparative> {is:asked}
    {kind:climate} {is:vague} (warm|heat) {target} up {verb:increase} [<how_much>]
    {kind:light} (make|turn) {target} (bright {verb:increase}|dim {verb:decrease})
    [<desire>] [<bit>] (more {verb:increase}|less {verb:decrease}) <quantity>
    {kind:media_player} (play|speak|talk) [it|{target}] [<degree>] <comparative>
  quantity: |
    ((light|lights|brightness) {kind:light}|(volume|sound) {kind:media_player}|heat {kind:climate})

  # Vacuums, mowers, sprinklers and coffee machines.
  base: |
    [back] (home|to [the|its|his|her|your] [charging|home|docking] (base|dock|station|charger))
  tell: |
    ((tell|ask|get|send) {target} to|(have|make|let) {target})
  robot: |
    {kind:vacuum} {kind:lawn_mower}
  machines: |
    {verb:dock} <robot> ((send|return|bring|take|put|call|get) {target} (<base>|back|away)|(dock|park|recall|return|charge|recharge) {target})
    {verb:dock} <robot> (<tell>|{target}) ((go|return|head|come) (<base>|back)|dock|[go] charge)
    {verb:dock} <robot> {target} back <base>
    {verb:dock} <robot> (return|go back|head back) to [the|your] [charging] (base|dock|charger)
    {verb:start} <robot> (send out {target}|send {target} out|<tell> (start|run|begin|go))
    {verb:stop} <robot> <tell> stop [cleaning|vacuuming|mowing]
    {verb:clean} {kind:vacuum} [<tell>|use {target} to|{target}] (vacuum|hoover|clean|sweep) [up] <floors> [(with|using) {target}]
    {verb:clean} {kind:vacuum} (get|have|<desire>) <floors> (vacuumed|hoovered|cleaned)
    {verb:clean} {kind:vacuum} (start|get|set|run) {target} (<cleaning>|(to|and) (clean|vacuum)) [<floors>]
    {verb:clean} {kind:vacuum} [<tell>|{target}] (start|begin|resume|do) [the|a|some] <cleaning> [<floors>]
    {verb:clean} {kind:vacuum} <tell> (vacuum|hoover|clean)
    {verb:clean} {kind:vacuum} send {target} (to|into) {place}
    {verb:stop} {kind:vacuum} (stop|finish|cancel|end|quit) [the] <cleaning> [<floors>]
    {verb:start} {kind:lawn_mower} {about:mower} ([<tell>] (mow|cut) the (lawn|grass)|(start|begin) mowing [the (lawn|grass)])
    {verb:stop} {kind:lawn_mower} {about:mower} stop mowing [the (lawn|grass)]
    {verb:open} {is:plain} {kind:valve} (water|irrigate|(start|begin) watering) <plants>
    {verb:close} {kind:valve} (stop|finish|quit) watering (<plants>|{about:sprinkler})
    {verb:start} {kind:switch} (((make|brew|prepare|start|get|fix|pour|start (making|brewing)) [me|us]|<desire>|time for) <coffee> [ready|going|brewing]|<coffee> please|put <coffee> on) {about:coffee} {about:machine}
    {verb:turn_on} {kind:switch} boil (the kettle|[some|the] water) {about:kettle}
  floors: |
    ({place}|[the|my] (floor|floors|carpet|carpets|rug)|(the|my|our) [whole] (house|home|flat|apartment|place))
  cleaning: |
    (cleaning|vacuuming|hoovering|clean) [cycle|run]
  plants: |
    (the|my|our) (plants|lawn|grass|flowers|garden) {about:sprinkler}
    {target} {about:water}
  coffee: |
    [a|an|some|my|the] [nice] [fresh|hot|strong|black|morning] [(cup|pot|mug) of] [fresh|hot] (coffee|espresso|cappuccino|latte)

  # Media.
  track: |
    (song|track|tune|one|episode|chapter|video)
  playback: |
    [the|my|this|some] [current|paused] (music|song|track|audio|playback|podcast|playlist|album|audiobook|playing [[the] music])
    (what's|what is|whatever is|whatever's) playing
  player: |
    (on|in|for|through) {target}
  played: |
    (<playback> [[that's] playing] [<player>]|{target})
  media: |
    {kind:media_player} {is:vague} <transport>
    {verb:play} {kind:media_player} (play [me|us]|put on some|(<i_want> to|let's) (listen to|hear)) [some] {title} [<player>]
  transport: |
    {verb:pause} (pause|hold) <played> [for a (second|sec|moment|minute|bit)]
    {verb:pause} (stop <playback> [[that's] playing] [<player>]|put {target} on (pause|hold)|[press|hit] pause <player>)
    {verb:resume} ((resume|unpause|un pause|continue|play [me|us]) <played>|(restart|start) <playback> [<player>])
    {verb:resume} (keep|carry on|continue|resume|start) playing [{target}|<player>]
    {verb:resume} ((press|hit) play|<turn> (on <playback>|<playback> [back] on)) [<player>]
    {verb:next} [play|(go|skip|move|jump|switch|advance|change) [on|ahead|forward] to] [the] next <track> [<player>]
    {verb:next} (skip|change) [the|this|that|a|one] [current] <track> [<player>]
    {verb:next} (skip (ahead|forward|it|this|that)|[skip|go] forward (a|one) <track>|skip to [the] next|play (a different <track>|another <track>|something else)) [<player>]
    {verb:next} (skip|next) <player>
    {verb:previous} [play|replay|(go|skip|move|jump|switch) [back] to|back to] [the] (previous|last) <track> [<player>]
    {verb:previous} ([go|skip|jump] back (a|one) <track>|skip back|play the <track> before [this [one]]) [<player>]
    {verb:mute} ((mute|silence) {target}|put {target} on (mute|silent)|<turn> (off the (sound|volume)|the (sound|volume) off) [<player>])
    {verb:unmute} ((unmute|un mute) {target}|take {target} off mute|<turn> (on the sound|the sound [back] on) [<player>])

  # Lists.
  lists: |
    {kind:todo} <listing>
  listing: |
    {verb:add} ((put|write|jot|note) down|add (a|an) [new] (task|item|reminder) [to|called|named]) {text} (to|on|in) {target}
    {verb:add} (add|put|write|stick|include|append|place) {text} (to|on|onto|in|into) {target}
    {verb:add} {is:last} ((add to|put on) {target}|update {target} with|[on|to] {target} add) {text}
    {verb:add} {is:last} (remind me to|(i|we) (need|have) to) buy {text} {about:shopping}
    {verb:add} {is:last} (remind me to|(add|create|make) [a] [new] (task|todo|[to] do) [to]|new (task|todo|[to] do)) {text} {about:tasks}
    {verb:complete} ((check|tick|cross|mark|strike) off|complete) {text} (on|from|in) {target}
    {verb:complete} (check|tick|cross|strike|scratch) {text} off [[of|on|from] {target}]
    {verb:complete} (check|tick|cross) off {text} {is:last}
    {verb:complete} mark {text} [(on|in) {target}] [as] (done|complete|completed|finished|bought) [(on|in) {target}]
    {verb:remove} (remove|delete|take|drop|erase|clear) {text} (from|off [of]|out of) {target}

  # Timers and announcements.
  a_timer: |
    [a|an|another] [new] ([{duration}] [{name}]|{name} {duration}) (timer|countdown)
  the_timer: |
    [the|my|that|this] [{name}] (timer|countdown)
    [the|my] timer (for [the]|called|named) {name}
  which_timer: |
    (<the_timer>|[the|my] {duration} timer|[the|my] timer for {duration})
  called: |
    (called|named|for [the|my]) {name}
  timers: |
    {verb:timer} (set [up]|start|create|make|begin|add|put on|run|<desire>) [me] (<a_timer>|the timer) [(for|of|to) {duration}] [<called>]
    {verb:timer} (set|start|create) (a|the) timer <called> (for|to) {duration}
    {verb:timer} ([a] [{name}] timer [for] {duration}|[a] {duration} [{name}] timer|(time|count down) {duration})
    {verb:cancel_timers} (cancel|stop|delete|clear|remove|end) (all [of] [the|my]|the|my|both) timers
    {verb:cancel_timer} (cancel|stop|delete|clear|remove|end|kill|<turn> off) <which_timer>
    {verb:pause_timer} (pause|hold) <which_timer>
    {verb:resume_timer} (resume|unpause|continue) <which_timer>
    {verb:extend_timer} ((add|put) {duration} [more] (to|on) <the_timer>|(extend|increase) <the_timer> by {duration}|add {duration} [more])
    {verb:shorten_timer} ((take|remove|subtract|knock) {duration} (off [of]|from) <the_timer>|(shorten|reduce|decrease) <the_timer> by {duration})
    {verb:check_timer} {is:asked} (how much time|how long|how much longer|how many minutes|what's|what is) [is|are|do i have] (left|remaining) (on|for|in) <which_timer>
    {verb:check_timer} {is:asked} (how much time (is|do i have) left|(check [on]|how's|how is) <which_timer>|timer status)
  announcing: |
    (announce|broadcast|make an announcement) [to (everyone|everybody)] [that]
    tell (everyone|everybody|the [whole] (house|family)) [that]
    let (everyone|everybody) know [that]

  # What is a command only as a whole sentence.
  alone: |
    {kind:media_player} ([press|hit] pause {verb:pause}|stop [it] {verb:pause}|(play|resume|unpause) {verb:resume}|(next|skip) {verb:next}|previous {verb:previous})
    {kind:media_player} (mute {verb:mute}|unmute {verb:unmute}|(not so loud|keep it down|quiet down) {verb:decrease})
    {verb:turn_on} {kind:light} (lights|[some] light please|light up) {about:lights}
    {verb:lock} {kind:lock} lock up {about:all}
    {verb:clean} {kind:vacuum} (vacuum|hoover|clean up)
    {verb:start} {kind:scene} {kind:script} {is:name} {target}
    [<degree>] <comparative> [<how_much>]
    (dim {verb:decrease}|brighten [up] {verb:increase}) {kind:light} [<how_much>]
    [and] <on_off> again {about:it}
    [<it_is>|{target} (is|are|'s)] [getting] [<very>] too <complaint> [to (see|read|cook|work|sleep)]
    <it_is> [getting] [<very>] <complaint> in {place}
    {kind:sensor} {kind:climate} {verb:check} {is:asked} {place} (temperature {about:temperature}|humidity {about:humidity})
  complaint: |
    ((dark|dim) {verb:increase}|bright {verb:decrease}) {kind:light}
    (quiet {verb:increase}|loud {verb:decrease}) {kind:media_player}
    ((cold|chilly) {verb:increase}|(hot|warm) {verb:decrease}) {kind:climate}

  # Questions about how things are now.
  what_is: |
    (what's|whats|what is|what are|how's|how is|how are|[(can|could) you] (tell me|check))
  question: |
    {is:plain} (is|are) [there] {target} [still|currently|all] [turned|switched] {state}
    [(can|could) you] (check|tell me|see) (if|whether) {target} (is|are) [still] {state}
    did (i|we) (leave {target} {state}|(close|shut) {target} {state:closed}|lock {target} {state:locked})
    did (i|we) (turn|switch) (off {target}|{target} off) {state:off}
    (which|what) {target} ((is|are) [still|currently]|did (i|we) leave) [turned|switched] {state}
    [(can|could) you] (tell me|list) (which|what) {target} (is|are) {state}
    what (temperature {about:temperature}|humidity {about:humidity}) is it
    how many [of] {target} (is|are) [still|currently] [turned|switched] {state}
    {kind:weather} (<what_is> (the|today's) (weather|forecast|weather forecast) [going to be] [like] [outside] [for]|what's it like outside) {about:weather}
    {kind:weather} (is it [going to]|will it) [be] (rain|raining|snow|snowing|sunny|cloudy|windy|cold out|hot out|(cold|warm|hot) outside) [outside] {about:weather}
    how much (power {about:power}|energy {about:energy}) (is|does) {target} (using|use|drawing)
    {kind:todo} {kind:calendar} (<what_is> on|what do (i|we) have on|read [me|out]|show [me]) {target} [for]
    {kind:media_player} {state:playing} ((what's|what is|what <track> is) [currently] playing|what (song|track) is this|what (am i|are we) listening to) [<player>]
    <what_is> the (status|state) of {target}
    what (is|are|'s) {target} (set (to|at)|doing)
    <what_is> {no_article} {target} [level]
    <what_is> (the|my|our) {target} [level]
    (is|are) {target} (on or off|open or closed|locked or unlocked)
    (what's|what is) [still] {state} {about:everything}
    how (warm|hot|cold) is (it|{place}) {about:temperature}
    {target} status
    {kind:todo} what do (i|we) (need|have) to (buy {about:shopping}|do {about:tasks})
    (is it (warm|hot|cold) in {place}|how many degrees is it) {about:temperature}
    {kind:weather} (how windy is it|(do|will) (i|we) need (an umbrella|a (jacket|coat))) {about:weather}
    {kind:binary_sensor} is there [any] (motion|movement) {about:motion}
    how many {target} (are there|do (i|we) have)
    {verb:time} (what time is it|what's the time|what is the time|do you have the time)
    {verb:date} (what (day|date) is it|what's (the|today's) date|what is (the|today's) date)
    how humid is (it|{place}) {about:humidity}
    (how bright {kind:light}|how loud {kind:media_player}|where {kind:person} <robot>) (is|are) {target}
    how much battery (does {target} have|is) [left] {about:battery}
