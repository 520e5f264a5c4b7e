# What the agent says in English. Model-written, like the other languages here.

# The only sentences that are matched exactly, in hassil's format: a yes, a no, and what may open
# something at once. {target} must be one thing of the home, and {length} a length of time. A
# key is an intent, with the kind of thing where the verb tells it.
templates:
  agree: ["[oh] (yes|yeah|yep|yup|sure|ok|okay|alright|all right|of course|certainly|absolutely)
      [go ahead|go on|do it|do] [thanks|thank you]",
    "(go ahead|go on|do it|do|correct|that's right|confirm|sounds good) [then]"]
  agree opening: ["(yes|yeah|yep|sure|ok|okay) [go ahead and] (open|unlock) (it|them) [up]"]
  call_off: ["(no|nope|nah) [don't|thanks|thank you]", "(never mind|cancel|don't|not now)"]
  open: ["(open [up]|raise) {target} [for {length}]", "open {target} up"]
  unlock: ["unlock {target} [for {length}]"]
  turn_on: ["(turn on|switch on|start|run) {target} [for {length}]",
    "(turn|switch) {target} on [for {length}]"]
  turn_on valve: ["water {target} [for {length}]"]
  disarm: ["disarm {target}"]
# What the language model is told for talk.
talk: You are a voice assistant. Answer in English, in one or two short spoken sentences.
days: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
months: January, February, March, April, May, June, July, August, September, October, November, December
# A phrase with bars has a form for a {count} of one, and one for the rest. Of three forms, the
# second is for 2 to 4, as Slavic languages have it; `singular: ends_in_one` gives 21 the first.
phrases: {
  # Lists, figures and times. A clock may use {hour}, which counts to 23.
  and: "{first} and {last}", or: "{first} or {last}", more: "{count} more", decimal_mark: .,
  in_area: "{name} in the {area}", clock: "{hour12}:{minute:02} {half}", am: AM, pm: PM,
  weeks: "1 week|{count} weeks", days: "1 day|{count} days", hours: "1 hour|{count} hours",
  minutes: "1 minute|{count} minutes", seconds: "1 second|{count} seconds",
  yesterday: yesterday, today: today, tomorrow: tomorrow, date: "{month_name} {day}",
  in_year: "{date}, {year}", on_weekday: "on {weekday}", on_date: "on {date}",
  at_time: "{day} at {time}", between_dates: "from {start} to {end}",
  within_day: "{day} between {start} and {end}",
  across_days: "between {start} {day} and {end} {last_day}",
  # Questions, and what they and promises are made of.
  confirm: "Do you want me to {action}?", confirm_now: "Do you want me to {action} now?",
  near: "I don't know {words}. Do you mean {names}?", yes_or_no: "Please say yes or no.",
  which: "Which one: {names}?", where: "In which room?", what: "Which device do you mean?",
  no_value: "To what?", no_length: "For how long?", limited: "{action} for {length}",
  timed: "{action} {time}", promise: "Okay, I'll {action}.",
  under_way: "I have begun to {action}.",
  # Refusals and failures.
  not_understood: "Sorry, I didn't understand that, so I haven't done anything.",
  missing: "Sorry, I don't know of {words}.", cannot_do: "Sorry, I can't do that.",
  cannot_tell: "Sorry, I can't tell.", unsupported: "Sorry, I can't do that with {names}.",
  unavailable: "Sorry, {names} is unavailable.|Sorry, {names} are unavailable.",
  failed: "Sorry, that didn't work for {names}.", not_allowed: "Sorry, you may not do that.",
  stuck: "Sorry, I kept repeating myself, so I stopped.",
  too_long: "Sorry, that is too long. I can take {count} characters at a time.",
  no_model: "Sorry, I can't talk about that, as no language model is set up.",
  model_down: "Sorry, I can't reach my sidecar, so only plain commands work right now.",
  warming_up: "I'm still warming up. Commands work, and the rest will in a moment.",
  # What moves nothing.
  done: Done., okay: Okay., welcome: "You're welcome.", declined: "Okay, I won't change anything.",
  nothing_to_undo: There is nothing that I can undo., nothing_said: I haven't said anything yet.,
  live: "Sorry, I can't look that up.", outside: "Sorry, that isn't something I can do.",
  medical: "I can't advise on medicines. Please read the leaflet, or ask a pharmacist or a doctor.",
  speed: "speed {number}", between: "between {low} and {high}", by_artist: "{title} by {artist}",
  limits: "Sorry, {names} only goes from {low} to {high}.|Sorry, {names} only go from {low} to {high}.",
  offers: "Sorry, {names} can only be set to {options}.", other_unit: "Sorry, {names} is set in {unit}.",
  only_white: "Sorry, {names} can only do shades of white.", only_dims: "Sorry, {names} can only be dimmed.",
  only_switches: "Sorry, {names} can only be turned on and off.",
  needs_code: "{names} needs a code, and I never handle one. Please use the panel.",
  nothing_playing: Nothing is playing., plays_there: It is playing there already.,
  cannot_search: "Sorry, {names} can't search for music.", not_found: "Sorry, I couldn't find {item}.",
  several_playing: "{names} are playing different things, so I don't know which you mean.",
  cannot_group: "Sorry, {names} can't be grouped with the players there.",
  # Answers about the home, lists and timers. An {answer} is one of the phrases without a full stop.
  yes: "Yes, {answer}", no: "No, {answer}", is: "{names} is {state}|{names} are {state}",
  none: "none of them is {state}", nobody: "nobody is {state}", no_news: "I have no news of {names}",
  so_many: "1 is {state}: {names}|{count} are {state}: {names}", low: low, running: running,
  there_are: "There is 1: {names}.|There are {count}: {names}.", left_out: "I've left out {count} more.",
  at_level: "{state} at {level}", at_zone: "at {zone}", reads: "{names} reads {value}",
  thermostat: "{names} reads {current}, and is set to {state}", is_set_to: "{names} is set to {value}",
  is_lowest: "{names} is the lowest, at {value}", is_highest: "{names} is the highest, at {value}",
  is_coldest: "{names} is the coldest, at {value}", is_warmest: "{names} is the warmest, at {value}",
  is_playing: "{names} is playing {title}", by: "{title} by {artist}",
  is_running: "{names} is running", is_done: "{names} has finished", is_idle: "{names} is not running",
  time_left: "{names} has {length} left", no_time_left: It doesn't say how long is left.,
  no_people: "Sorry, I can't tell, as no person is exposed to me.",
  time_is: "It's {time}.", date_is: "It's {weekday}, {date}, {year}.",
  # The weather. A {day}, {when} or {period} is a whole phrase: "tomorrow", "on Friday at 3:00 PM".
  weather_now: "it's {temperature} and {state}", weather_with: "{weather}, with {details}",
  humidity: "{level}% humidity", wind: "wind of {speed}", spread: "between {low} and {high}",
  forecast: "the forecast {day} is {outlook}", wet: "rain is forecast {day}",
  dry: "no rain is forecast {day}", not_wet_yet: "It isn't raining now, but rain is forecast {day}.",
  chance: "The chance is {level}%.", no_forecast: I have no forecast for that time.,
  no_weather: "Sorry, I can't tell, as no weather service is exposed to me.",
  # The past.
  no_recorder: "Sorry, I can't look back, as Home Assistant's recorder is not running.",
  no_records: "I have no records of {names} for that time.", was: "{names} was {state} {when}.",
  was_not: "{names} was not {state} {when}.", total: "{names} was {state} for {length} {when}.",
  since: "{names} has been {state} for {length}. That began {when}.", times: "{count} times {period}",
  lasted: "{names} is not {state} now. It last was {when}, for {length}.", once: "once, {moment}",
  always: "{names} has been {state} for {length} or longer.",
  never: "{names} has not been {state} in the {length} that I can look back.",
  was_low: "{names} was {value} at its lowest {when}.", was_high: "{names} was {value} at its highest {when}.",
  was_mean: "{names} was {value} on average {when}.", counted: "{names} counted {amount} {period}.",
  used: "You used {amount} {period}.", generated: "You generated {amount} {period}.",
  exported: "You exported {amount} {period}.",
  no_meter: "Sorry, I can't tell. No such meter is exposed to me and on the energy dashboard.",
  # Calendars and lists.
  events: "There is 1 event {period}: {entries}.|There are {count} events {period}: {entries}.",
  no_events: "There is nothing in the calendar {period}.", coming_up: coming up,
  event: "{summary} {time}", event_is: "{summary} is {time}", at_place: "{event} at {place}",
  no_such_event: "I can't find {item} in the calendar.", what_event: What is the event called?,
  only_once: I can only add a single event. When is it?, what_item: Which item?,
  no_calendar: "Sorry, no calendar is exposed to me.", no_list: "Sorry, no list is exposed to me.",
  items: "{names} has 1 item: {entries}.|{names} has {count} items: {entries}.",
  no_items: "{names} is empty.", is_listed: "{item} is on {names}|{item} are on {names}",
  is_not_listed: "No, {names} doesn't have {item}.", not_listed: "Sorry, I can't find {item} on the list.",
  # Timers. `timer_words` are never a timer's name.
  timer_words: "timer timers countdown", timer: "the timer for {length}", named_timer: "the {name} timer",
  timer_is_paused: "{names} is paused, with {length} left", no_timers: No timer is running.,
  no_such_timer: There is no such timer., no_timer_support: "Sorry, this device can't run timers.",
  which_timer: "There are {count} of those. Which one: the first, or the last?",
  # What happens later. A {time} is a whole phrase: "tomorrow at 7:00 AM", "when the door is open".
  in_length: "in {length}", every_day: every day, every_weekday: every weekday,
  every: "every {weekdays}", every_month: "every month from {date}",
  every_year: "every year from {date}", by_sun: "{day} by the sun, next {next}",
  no_time: "When?", no_clock: "At what time?", no_day: "On which day?",
  time_unreadable: "I didn't catch the time. When?", time_past: "That time has passed. When?",
  cannot_wait: "Sorry, I can't do that later or just for a while.",
  too_lengthy: "Sorry, I can time that for {count} days at most.",
  cannot_test_later: "Sorry, I can only check a condition now, not later.",
  schedule_full: "Sorry, {count} things are waiting already. Please cancel one first.",
  not_stored: "Sorry, I couldn't save that, so it won't take effect. Please see Repairs in Home Assistant.",
  too_late: "Sorry, that is no longer waiting.", not_ended: "Sorry, I couldn't end it. I'll keep trying.",
  missed: "This was due at {time} and did not happen: {text}",
  still_running: "I couldn't end this, and will keep trying: {text}",
  # Alarms and reminders. An {item} is a list of entries: "Alarm tomorrow at 7:00 AM".
  alarm_title: Alarm, alarm_ring: This is your alarm., reminder_ring: "Reminder: {text}",
  remind_what: "What should I remind you of?", not_ringing: Nothing has just rung.,
  rings_on: "It will come on {name}.", waiting: "You have one: {item}.|You have {count}: {item}.",
  only_shown: "Nothing here can ring, so it will only be a notification in Home Assistant.",
  none_waiting: You have none., no_such: You have none like that.,
  # Conditions and standing wishes. An {event} is "is so", "is not so" or "has been so", with a state from below.
  is_so: "{names} is {state}|{names} are {state}", is_not_so: "{names} is not {state}|{names} are not {state}",
  when: "when {event}", whenever: "whenever {event}", who_speaks: "Who is speaking?",
  has_been_so: "{names} has been {state} for {length}|{names} have been {state} for {length}",
  not_met: "It isn't the case that {event}, so I haven't done that.",
  cannot_test: "I can't tell whether {event}, so I haven't done that.",
  cannot_watch: "Sorry, I have no way to tell that.", so_already: "That is so already, so I'll wait for the next time.",
  not_unasked: "Sorry, I only do that when I can ask you first.",
  endless: "Sorry, that could set itself off without end.",
  # Sums and dates.
  equals: "{question} is {result}.", about: "{question} is about {result}.",
  too_large: That number is too large for me., by_zero: Nothing can be divided by zero.,
  no_result: That has no result., unlike: "Sorry, those two can't be converted.",
  no_such_day: There is no such day., falls_on: "That is {date}.",
  days_until: "It's {length} until {date}.", days_since: "It's been {length} since {date}.",
  # Notes.
  what_note: "What should I remember?", recalled: "You told me {notes}.",
  taught: '"{phrase}" means "{command}"', no_note: I have no note about that.,
  no_notes: You haven't asked me to remember anything.,
  not_taught: "Sorry, I didn't understand what that should do, so I haven't kept it.",
  notes_full: "Sorry, I can remember {count} things at most. Have me forget one first.",
  no_code: I never use or keep an alarm's code. Please leave it out.,
  # The household.
  what_message: "What should I say?", no_satellite: "Sorry, there is no speaker that I can say it on.",
  help_in: "Someone needs help in the {area}!", help_needed: "Someone needs help!",
  help_called: "I'm calling for help on the other speakers, and have made a notification. I can't
    phone anyone, so in an emergency call the emergency number.",
  help_noted: "I have made a notification in Home Assistant. I can't phone anyone, so in an
    emergency call the emergency number.",
  good_morning: Good morning., told: "{text}", still_on: "{names} is on.|{names} are on.",
  all_secure: "I see no door or window open or unlocked, and no light on.",
  say_the_rest: "Please say the rest again by itself.",
  abilities: "I can {entries}. Just say it in your own words."}
# Commands to devices. An effect has a form for "Do you want me to ...?" and one for its confirmation.
effects: {
  turn_on: ["turn on {names}", "Turned on {names}."], run: ["run {names}", "Done."],
  turn_off: ["turn off {names}", "Turned off {names}."], toggle: ["toggle {names}", "Toggled {names}."],
  open: ["open {names}", "Opening {names}."], close: ["close {names}", "Closing {names}."],
  lock: ["lock {names}", "Locked {names}."], unlock: ["unlock {names}", "Unlocked {names}."],
  start: ["start {names}", "Started {names}."], stop: ["stop {names}", "Stopped {names}."],
  pause: ["pause {names}", "Paused {names}."], resume: ["resume {names}", "Resumed {names}."],
  press: ["press {names}", "Pressed {names}."], dock: ["send {names} home", "Sending {names} home."],
  clean: ["clean {value} with {names}", "Cleaning {value} with {names}."],
  set: ["set {names} to {value}", "Set {names} to {value}."],
  set_volume: ["set the volume of {names} to {value}", "Set the volume of {names} to {value}."],
  set_aspect: ["set the {aspect} of {names} to {value}", "Set the {aspect} of {names} to {value}."],
  turn_up: ["turn up {names}", "Turned up {names}."], turn_down: ["turn down {names}", "Turned down {names}."],
  tilt: ["tilt {names} to {value}", "Tilted {names} to {value}."],
  restore: ["set {names} back", "Set {names} back."], disarm: ["disarm {names}", "Disarmed {names}."],
  arm: ["arm {names} in {mode} mode", "Arming {names} in {mode} mode."],
  play: ["play {item} on {names}", "Playing {item} on {names}."],
  next: ["skip ahead on {names}", "Skipped ahead on {names}."], mute: ["mute {names}", "Muted {names}."],
  previous: ["skip back on {names}", "Skipped back on {names}."], unmute: ["unmute {names}", "Unmuted {names}."],
  shuffle_on: ["shuffle {names}", "Shuffle is on."], shuffle_off: ["stop shuffling {names}", "Shuffle is off."],
  repeat_all: ["put {names} on repeat", "Repeat is on."], repeat_off: ["take {names} off repeat", "Repeat is off."],
  repeat_one: ["repeat the track on {names}", "Repeating this track."],
  move_music: ["move the music to {names}", "Moved the music to {names}."],
  share_music: ["play it on {names} too", "Playing on {names} too."],
  add: ["add {item} to {names}", "Added {item} to {names}."],
  remove: ["take {item} off {names}", "Took {item} off {names}."],
  complete: ["check off {item} on {names}", "Checked off {item} on {names}."],
  relist: ["put {item} back on {names}", "Put {item} back on {names}."],
  event_add: ["add {item} to {names} {time}", "Added {item} to {names} {time}."],
  timer_start: ["set a timer for {length}", "Timer set for {length}."],
  timer_start_named: ["set the {name} timer for {length}", "{name} timer set for {length}."],
  timer_extend: ["add {length} to {item}", "Added {length} to {item}."],
  timer_shorten: ["take {length} off {item}", "Took {length} off {item}."],
  timer_pause: ["pause {item}", "Paused {item}."], timer_resume: ["resume {item}", "Resumed {item}."],
  timer_cancel: ["cancel {item}", "Cancelled {item}."],
  timer_call_off: ["cancel this: {item}", "Cancelled: {item}."],
  # The first three are only ever promised.
  wake: [ring your alarm], remind: ["remind you about “{text}”"], notify: [tell you],
  call_off: [cancel that, Cancelled.], cancel: ["cancel this: {item}", "Cancelled: {item}."],
  move: ["change it to this: {item}", "Changed to: {item}."], put_back: [put it back, It's as it was.],
  snooze: ["ring again {item}", "I'll ring again {item}."],
  remember: ["remember {names}", "I'll remember {names}."],
  forget: ["forget {names}", "I've forgotten {names}."],
  forget_all: [forget all my notes, I've forgotten all my notes.],
  announce: ['announce "{value}"', 'Announcing "{value}".'], help: [call for help, Done.]}
aspects: {fan: fan, swing: swing, sound: sound mode, effect: effect}
armed: {away: away, home: home, night: night, vacation: vacation}
# The states that Home Assistant has no name for, or one that doesn't fit into a sentence.
states: {on: on, off: off, home: at home, not_home: away, unavailable: unavailable}
# Coming into a state.
changes: {on: "{names} came on {when}.", off: "{names} went off {when}.", done: "{names} finished {when}.",
  open: "{names} was opened {when}.", home: "{names} came home {when}.", away: "{names} left {when}."}
# A meter that is not on the energy dashboard is known by one of these words in its name.
meters: {grid: grid electricity, export: export, solar: solar pv, gas: gas, water: water}
# Where a clause after "when" has its own word order, `stated` gives those three phrases as sentences.
waited_for:
  {"on": "on", "off": "off", open: open, closed: closed, locked: locked, unlocked: unlocked, playing: playing,
  paused: paused, docked: docked, cleaning: at work, home: home, away: away, done: done, armed: armed,
  disarmed: disarmed, rain: reporting rain, triggered: triggered, above: "above {value}", below: "below {value}",
  at: "at {value}"}
# What the agent can do where the home has such a thing, and anywhere.
abilities: {light: switch and dim lights, climate: set the heating, cover: move blinds and doors,
  lock: lock up, media_player: play music, vacuum: send the vacuum out, todo: keep lists,
  calendar: read the calendar, weather: tell the weather, any: "set timers, alarms and reminders"}
# How a sum and its units are said back. The speech reads other units from their symbols.
sums: {plus: plus, minus: minus, times: times, over: divided by, power: to the power of,
  percent: percent, percent_of: percent of, percent_off: percent off, squared: squared, cubed: cubed,
  root: the square root of, double: double, half: half of, third: a third of, quarter: a quarter of}
units: {in: inch|inches, ft: foot|feet, yd: yard|yards, mi: mile|miles, oz: ounce|ounces, st: stone,
  lb: pound|pounds, gal: gallon|gallons, pt: pint|pints, cup: cup|cups, kn: knot|knots, d: day|days,
  fl. oz.: fluid ounce|fluid ounces, tbsp: tablespoon|tablespoons, tsp: teaspoon|teaspoons,
  ac: acre|acres, w: week|weeks}
