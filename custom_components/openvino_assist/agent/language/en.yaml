# English. Model-written, like the other languages here.
#
# To add a language, copy this file to its two-letter code and write it anew for that language.
# Keys stay as they are. A list is one line of phrases with commas between them; case, accents,
# hyphens and apostrophes don't count. The English words for kinds, colours and units are
# understood in every language, since models write them.

# Cut off both names and sentences, again and again, while three letters remain.
endings: s, e, y, ie, ing
# What makes the word for a thing mean several. `words.plurals` lists the ones that differ.
plural_endings: s
# Whether names are compounds, so that a name's first or last part can stand for it.
compounds: no
# Whether a question can be worded like a statement or a command, so that only its mark shows it.
intonation: no

words:
  # These say nothing about a target.
  fillers: >-
    the, a, an, my, our, your, some, of, in, on, at, for, to, with, from, by, s, st, nd, rd, th,
    one, ones, device, devices, just, only, area, current, currently
  # People add these to a name that lacks them.
  asides: main, ceiling, overhead, smart, big
  # These may stand around a whole command. A request also makes a question mark harmless.
  courtesies: >-
    please, thanks, thank you, now, right now, right away, for me, for us, kindly, just, quickly,
    hey, hi, ok, okay, oh, um, uh, well, so, also, again, then, assistant, nabu, jarvis, mycroft
  requests: can you, could you, would you, will you, can we, can I, could I, please, how about
  and: and, &, plus, as well as
  or: or
  # An "and" within one of these parts no items.
  pairs: >-
    mac and cheese, macaroni and cheese, half and half, salt and vinegar, fish and chips,
    sweet and sour, gin and tonic, cookies and cream, pork and beans, m and m
  all: >-
    all, every, each, both, any, everywhere, whole house, entire house, the house, whole home,
    every room, all rooms, all the rooms
  everything: everything, anything
  here: here, in here, this room, the room, down here, up here
  pronouns: it, them, that, this, those, these, they
  except: except, except for, but, but not, not, apart from, other than, besides, but leave
  # Rooms that a home may lack. A command for one never falls back on another.
  rooms: >-
    attic, loft, basement, cellar, shed, barn, garage, kitchen, pantry, bedroom, bathroom, toilet,
    nursery, office, study, den, lounge, living, dining, hall, hallway, landing, stairs, closet,
    laundry, utility, workshop, gym, conservatory, greenhouse, porch, patio, terrace, balcony,
    garden, yard, driveway, upstairs, downstairs, guest
  upstairs: upstairs, upper, top, floor
  downstairs: downstairs, ground, bottom, floor
  inside: inside, indoor, indoors, interior
  outside: outside, outdoor, outdoors, exterior, out
  # A room with such a name is outside.
  outdoors: garden, yard, backyard, lawn, patio, terrace, porch, balcony, deck, driveway, orchard
  # A switch, button, scene or script with such a name lets people or water in.
  openings: door, gate, lock, unlock, unlocks, valve, opener, barrier
  # A cover with no device class is taken for a door, unless it has such a name.
  shading: blind, shade, curtain, drape, shutter, awning, roller, screen
  # "The heating" is no air conditioner, if the home has another thermostat.
  heating: heat, heater
  cooling: ac, aircon, conditioner
  shopping: shopping, grocery, groceries, buy, store
  tasks: task, todo, to do, chore, job, reminder
  timer: timer, timers, countdown, time is left, time left, long is left, time remaining
  broadcast: announce, announcement, broadcast, everyone, everybody, tell the, let the

  # Answers, and sentences that lean on the turn before.
  yes: >-
    yes, yeah, yep, yup, sure, ok, okay, alright, all right, go ahead, go on, do it, please do,
    of course, certainly, absolutely, correct, that's right, confirm, I do, sounds good
  no: >-
    no, nope, nah, don't, do not, never mind, nevermind, cancel, cancel that, cancel it, forget it,
    forget that, not now, leave it, better not, just kidding, wait, actually
  undo: undo, undo that, undo it, revert that, take that back, put it back, change it back
  correction: >-
    no sorry, sorry, no wait, wait, no I mean, no I meant, I mean, I meant, actually, no actually,
    or rather, make that, no, not that one
  too: and, too, as well, also, same, same for, do the same, the same, what about, how about
  more: more, a bit more, a little more, some more, even more, once more, further, keep going
  less: less, a bit less, a little less, too much, that's too much, not that much

  # With one of these in the sentence, the guard doubts that the model's call is meant for now.
  negations: >-
    don't, dont, do not, never, not to, no need, should not, shouldn't, must not, let's not,
    you not, nobody, won't, leave, keep, stays, without
  conditions: if, unless, whether, in case, provided
  later: >-
    when, whenever, once, until, till, after, before, while, as soon as, later, tomorrow, tonight,
    every day, every morning, every night, every evening, daily, weekend, weekday, weekdays,
    next week, sunset, sunrise, noon, midnight, o'clock, pm, p m, a m, half past, quarter past,
    quarter to, in the morning, in the evening, this evening, this afternoon
  past: yesterday, last night, last week, last month, last year, ago, earlier, was, were, already
  hearsay: >-
    said, says, told, might, maybe, perhaps, someday, suppose, imagine, wish, used to, myself,
    I turned, I switched, I opened, I closed, I locked, I unlocked, I started, I'll, I will,
    how do I, how do you, how can I, how to
  # A sentence that begins with one of these asks for an answer.
  questions: >-
    what, whats, which, who, whose, where, why, when, how, is, are, am, was, were, did, does,
    do I, do we, do you, has, have I, have you, should, will it, tell me, according to
  # These may lead into a question.
  telling: tell me, show me, do you know, check
  which: which, what, whats, who, list, where, how
  count: how many
  each: all, both, every, everything
  some: any, anything, anyone, anybody, there, a
  # A question with one of these is about what was, which a state cannot tell.
  history: was, were, last, since, how long, when, yesterday, how often, who opened, who unlocked
  # One with these needs more than the states read out.
  reasoning: highest, lowest, warmest, coldest, hottest, most, least, than, average, total, why
  next: next
  forecast: forecast
  # What the model calls the clock and the calendar's day, when it is asked for them.
  time: time, clock, hour
  date: date, day, today, year, month, weekday
  # After one of these, "on" is no state.
  articles: the, a, an, my, our, your, this, that
  # A sentence that ends in one of these is likely to go on.
  unfinished: >-
    the, a, an, my, our, all, and, or, but, except, to, in, at, for, of, with, from, by, if, then,
    turn, switch, set, turn on, turn off, switch on, switch off, um, uh

  # Times: "in ten minutes", "for ten minutes", "half an hour", "two more minutes".
  delay: in, after
  during: for
  # After one of these, hours are the time of day: "at 19 hours".
  clock: at
  one: a, an, another
  before_unit: of, an, a, more, extra
  point: point
  out_of: out of
  # A value after one of these is where to go, not how far.
  towards: to
  # After "in" or "for" these mean a length of time, and the agent asks how long.
  vague_lengths: seconds, minutes, hours, while, bit, moment

numbers: {100: hundred, 1000: thousand, 1000000: million, 2: couple}
fractions: {0.5: "half, halfway, half way, partway, part way", 0.25: quarter, 0.75: three quarters, 0.333: third}
levels:
  100: full, max, maximum, highest, high, all the way
  50: medium, middle
  25: low
  1: min, minimum, lowest
durations:
  86400: day, days
  3600: hour, hours, hr, hrs, h
  60: minute, minutes, min, mins
  1: second, seconds, sec, secs
units:
  percent: "%, percent, per cent"
  degrees: °, degree, degrees
  celsius: celsius, centigrade, c, ° c, degrees celsius, degrees centigrade, degrees c
  fahrenheit: fahrenheit, f, ° f, degrees fahrenheit, degrees f
  kelvin: kelvin, k, degrees kelvin
whites:
  1900: candle light, candlelight
  2700: warm white, soft white, warm
  4000: neutral white, cool white, cold white, cool
  6500: daylight, day light
# By their names in CSS.
colors:
  white: white
  red: red
  darkred: dark red
  orange: orange, amber
  yellow: yellow
  gold: gold, golden
  green: green
  lightgreen: light green
  darkgreen: dark green
  lime: lime
  turquoise: turquoise
  teal: teal
  cyan: cyan
  blue: blue
  lightblue: light blue
  darkblue: dark blue
  purple: purple
  violet: violet
  lavender: lavender
  magenta: magenta
  pink: pink
  brown: brown
# What a question or a condition can ask. The first of each is also how it is said.
states:
  on: on, running
  off: off
  open: open, opened
  closed: closed, shut, close
  locked: locked, locked up
  unlocked: unlocked
  playing: playing
  paused: paused
  idle: stopped, idle
  docked: docked
  cleaning: cleaning
  home: home, at home
# Days from today, and weekdays. The first of each is also how it is said.
days:
  "-1": yesterday
  "0": today, tonight, todays
  "1": tomorrow
  mon: Monday
  tue: Tuesday
  wed: Wednesday
  thu: Thursday
  fri: Friday
  sat: Saturday
  sun: Sunday
months: January, February, March, April, May, June, July, August, September, October, November, December

# By domain, by domain and device class, or with a bare dot for no device class: what a thing is
# `called`, what is `related` enough to stand for it as a target, and `cues` that a sentence which
# names no target is about it.
kinds:
  light:
    called: light
    related: lamp, bulb, brightness, intensity, color, colour
    cues: dark, darker, dim, dimmer, gloomy, bright, brighter, brighten, illuminate, see, glare
  switch: {related: "switch, plug, outlet, socket"}
  switch.outlet: {called: "plug, outlet, socket"}
  input_boolean: {related: "switch, mode"}
  fan: {called: fan, related: "speed, ventilation, ventilator", cues: "stuffy, air, breeze, draught"}
  cover: {related: "cover, position"}
  cover.: {related: "blind, shade, curtain, shutter, window, covering"}
  cover.awning: {called: awning, related: shade}
  cover.blind: {called: blind, related: "shade, curtain, shutter, window, covering"}
  cover.curtain: {called: curtain, related: "blind, shade, shutter, window, covering"}
  cover.shade: {called: shade, related: "blind, curtain, shutter, window, covering"}
  cover.shutter: {called: shutter, related: "blind, shade, curtain, window, covering"}
  cover.window: {called: window}
  cover.door: {called: door}
  cover.garage: {called: "garage, door", related: opener}
  cover.gate: {called: gate}
  valve: {called: valve, related: "position, flow"}
  valve.: {related: "water, tap"}
  valve.water: {related: "water, tap"}
  valve.gas: {related: gas}
  lock: {called: lock, cues: secure}
  lock.: {related: "door, deadbolt"}
  climate:
    called: thermostat
    related: temperature, temp, degree, heat, heater, cooling, climate, hvac, target
    cues: warm, warmer, hot, hotter, cold, colder, cool, cooler, chilly, freezing, boiling
  water_heater: {called: boiler, related: "water, heater"}
  humidifier: {called: humidifier, related: humidity, cues: "dry, damp, humid"}
  media_player:
    related: >-
      music, song, tune, track, audio, sound, volume, media, player, playback, playing, podcast,
      audiobook, playlist, album
    cues: >-
      play, pause, unpause, resume, stop, skip, next, previous, mute, unmute, silence, loud, louder,
      quiet, quieter, softer, hear, listen, noise, put on
  media_player.: {related: "tv, speaker, stereo, movie, video"}
  media_player.tv: {called: tv, related: "movie, film, show, video, episode"}
  media_player.speaker: {called: speaker, related: "stereo, display"}
  media_player.receiver: {called: receiver, related: "speaker, stereo"}
  vacuum:
    called: vacuum
    related: robot, robo, cleaner, cleaning, carpet, rug, floor
    cues: dirty, dusty, dock, base, sweep
  lawn_mower: {called: mower, related: "robot, lawn, lawnmower, mow, grass", cues: dock}
  scene: {related: "scene, mode"}
  script: {related: "script, routine, mode"}
  automation: {related: automation}
  button: {related: button}
  input_button: {related: button}
  siren: {called: siren}
  alarm_control_panel: {called: alarm, related: "security, system, panel"}
  person: {related: "who, anyone, anybody, everyone, everybody, people"}
  todo: {called: list, related: item, cues: "add, put, need, remove, delete, tick, check, cross, mark, remind"}
  calendar: {called: calendar, related: "schedule, agenda, appointment, event, meeting, plan, diary"}
  weather:
    called: weather, forecast
    related: >-
      temperature, temp, degree, warm, hot, cold, outside, out, humidity, humid, rain, rainy, sunny,
      cloudy, snow, wind, windy, speed, storm, umbrella, jacket, coat
  sensor: {related: "sensor, level, reading"}
  sensor.temperature: {called: temperature, related: "temp, degree, warm, hot, cold, cool"}
  sensor.humidity: {called: humidity, related: "humid, damp"}
  sensor.battery: {called: battery, related: "charge, charged"}
  sensor.power: {called: power, related: "watt, electricity, energy, usage, consumption"}
  sensor.energy: {called: energy, related: "kwh, electricity, power, usage, consumption"}
  sensor.water: {called: water, related: "meter, usage, consumption"}
  sensor.illuminance: {called: "illuminance, lux", related: "brightness, bright"}
  sensor.carbon_dioxide: {called: co2, related: "carbon, dioxide, air, quality"}
  binary_sensor: {related: sensor}
  binary_sensor.door: {called: door}
  binary_sensor.garage_door: {called: "garage, door"}
  binary_sensor.window: {called: window}
  binary_sensor.battery: {called: battery}
  binary_sensor.motion: {called: motion, related: "movement, presence, anyone, someone"}
  binary_sensor.occupancy: {called: occupancy, related: "occupied, presence, anyone, someone"}
  binary_sensor.moisture: {called: leak, related: "water, moisture, wet"}
  binary_sensor.smoke: {called: smoke, related: "fire, detector"}

# A word in a name or a kind can be said as any other of its line.
synonyms:
  - 1, first
  - 2, second
  - 3, third
  - tv, television, telly
  - back, rear
  - coffee, espresso
  - exhaust, extractor, vent
  - curtain, drape
  - hall, hallway, corridor
  - bathroom, washroom, restroom, bath
  - living, lounge, sitting
  - office, study
  - kitchen, kitchenette
  - master, main, primary
  - kid, child, children
  - basement, cellar
  - vacuum, hoover, vac, roomba
  - ac, aircon, conditioner, conditioning
  - fridge, refrigerator
  - maker, machine
  - plug, socket, outlet
  - bedside, nightstand
  - christmas, xmas
# What a word in a name adds: a plug that is called "Lamp" is one of the lights.
implied:
  lamp, chandelier, spotlight, floodlight, nightlight: light
  sprinkler, irrigation: water, sprinkler, irrigation, plant, lawn, grass, garden
  heater, radiator: heat, heater
  ac, aircon: air
  entry, entrance, entryway, foyer: front, entry, entrance, entryway, foyer, main
  backyard: back, yard, garden, lawn, grass
  garden, yard, lawn: garden, yard, backyard, lawn, grass
  lounge, kitchen, office, study, bedroom, bathroom: room

# Lines of the agent's instructions that give a thing a nickname, or a routine a name.
definitions:
  - (?:when|if) I say (?P<name>[^,:]+)[,:] (?P<meaning>.+)
  - (?P<name>.+?) (?:means|is|are|=) (?P<meaning>.+)

# A sentence of the model's that fits one of these claims a deed, and is not spoken without one.
claims:
  - \b(I|we)('ve| have| just| already| now| successfully| (gone|went) ahead and)* (\w+ed|set|shut|put|sent|done|made)\b
  - \b(I|we)('ll| will|'m going to| am going to) (?!be\b|need\b|try\b)
  - \bI('m| am)( now)? (?!doing|going|feeling)\w+ing\b
  - ^\W*((ok|okay|sure|alright|certainly|of course)\W*)?((turn|switch|open|clos|lock|unlock|start|stopp|paus|add|remov|play|sett|send|call|order|book)(ed|ing)\b|done|all set|$)
  - \b(is|are|'s) now\b|\b(has|have) (now |successfully )?been (\w+ed|set|sent)\b

phrases:
  and: "{first} and {last}"
  or: "{first} or {last}"
  more: "{count} more"
  in_area: "{name} in the {area}"
  which: "Which one: {names}?"
  where: In which room?
  what: Which device do you mean?
  no_value: To what?
  no_duration: For how long?
  confirm: Do you want me to {action}?
  delayed: "{action} in {duration}"
  limited: "{action} for {duration}"
  timed: "{action} {time}"
  promise: Okay, I'll {action}.
  missed: "This was due at {time}, and was not done: {text}"
  schedule_full: Sorry, I can keep {count} things for later at most. Cancel one first.
  hours: 1 hour|{count} hours
  minutes: 1 minute|{count} minutes
  seconds: 1 second|{count} seconds
  done: Done.
  declined: Okay, I won't change anything.
  called_off: Okay, I've called that off.
  nothing_to_undo: There is nothing that I can undo.
  not_understood: Sorry, I didn't understand that, so I haven't done anything.
  cannot_do: Sorry, I can't do that.
  cannot_tell: Sorry, I can't tell.
  not_then: Sorry, I can do that now or after a delay, but not at that time.
  unsupported: Sorry, I can't do that with {names}.
  out_of_range: Sorry, that value is out of range for {names}.
  unavailable: Sorry, {names} is unavailable.
  failed: Sorry, that didn't work for {names}.
  not_listed: Sorry, I can't find {names} on the list.
  not_found: Sorry, I couldn't find {names}.
  stuck: Sorry, I kept repeating myself, so I stopped.
  too_long: Sorry, that is too long. I can take {count} characters at a time.
  no_model: Sorry, I only understand plain commands, as no language model is set up.
  model_down: Sorry, I only understand plain commands right now, as I can't reach the language model.
  warming_up: I'm still warming up. Plain commands work, and the rest will in a moment.
  yes: Yes, {answer}
  no: No, {answer}
  is: "{names} is {state}"
  are: "{names} are {state}"
  none: none is {state}
  count: "{count}: {answer}"
  level: "{state} at {level}%"
  heating: set to {state} with a target of {target}°, and the temperature is {current}°
  playing: '{state} "{title}"'
  weather: The weather is {state}, at {temperature}
  humidity: "{level}% humidity"
  wind: wind of {speed}
  forecast: "{day}: {state}, with a high of {high}°."
  items: "{name} has 1 item: {entries}.|{name} has {count} items: {entries}."
  no_items: "{name} is empty."
  events: "{name} has 1 event: {entries}.|{name} has {count} events: {entries}."
  no_events: "{name} has no events {day}."
  this_week: in the next seven days
  event: "{summary} {day}"
  at_time: "{day} at {time}"
  at_place: "{event} at {place}"
  date: "{month_name} {day}"
# What `confirm` asks about.
actions:
  turn_on: turn on {names}
  turn_off: turn off {names}
  open: open {names}
  close: close {names}
  lock: lock {names}
  unlock: unlock {names}
  set: set {names} to {value}
  start: start {names}
  stop: stop {names}
  dock: send {names} to its dock
  play: play {value} on {names}
  resume: resume {names}
  pause: pause {names}
  next: skip ahead on {names}
  previous: skip back on {names}
  mute: mute {names}
  unmute: unmute {names}
  add: add {value} to {names}
  complete: check off {value} on {names}
  remove: remove {value} from {names}
  timer: set a timer for {value}
  change_timer: change the timer
  announce: announce "{value}"
  run: run {names}

# What the model is told. Its verbs stay English; targets are copied from the sentence.
prompt:
  rules: >-
    Translate each message into function calls. Copy targets from the user's own words. Use check
    for questions about the home's devices, the weather, and the user's lists, tasks and plans. Use
    chat for everything that is not a request to control or check the home now.
  answer: "Reply in one or two sentences:"
# No example opens anything: a small model sometimes repeats one.
examples:
  - [Switch on the den lamp, 'turn_on("den lamp")']
  - ["Why is the sky blue?", chat(), Air scatters blue light the most.]
  - [kettle off and shut the loft blinds, 'turn_off("kettle"); close("loft blinds")']
  - ["Is the side gate closed?", 'check("side gate")']
  - [Dim all the loft lights to 30%, 'set("all the loft lights", 30)']
  - [I switched the heater on yesterday, chat()]
  - [this tune is far too noisy, 'decrease("volume")']
  - [Put rice and tea on my list, 'add("rice", "list"); add("tea", "list")']
  - [book me a table for two, chat(), "Sorry, I can't book tables."]
  - [could I have some toast, 'start("toast")']
  - ["Who is coming round on Friday?", 'check("calendar")']
  - [the den is so dark I can't read, 'turn_on("den lights")']
  - [don't close the shutters, chat()]
  - [put on something by Bach, 'play("Bach")']
  - ["(Sparky: vacuum)\nlet Sparky do the den", 'start("Sparky den")']
  - [send it back to its station, 'dock("Sparky")']
  - [three degrees cooler please, 'decrease("temperature", 3)']
  - ["how full is the phone's battery?", 'check("phone battery")']
  - [that old fan looks nice, chat()]
  - [skip this one on the radio, 'next("radio")']
  - [It's getting gloomy, 'increase("lights")']
  - ["egg timer, 4 minutes", 'timer("4 minutes", "egg")']
  - [cross off the rice, 'complete("rice", "list")']
  - [turn the radio up, 'increase("radio")']
  - ["When do I see the vet?", 'check("calendar")']
  - [time to cut the grass, 'start("grass")']
  - [tell me a riddle, chat(), "What has keys but no doors? A piano."]
  - [brighten the den, 'increase("den lights")']
  - [I'm shivering, 'increase("temperature")']
  - ["whom must I still ring?", 'check("tasks")']
  - [colour the loft strip green, 'set("loft strip", "green")']

# Each skill has `words` that it reads and `phrases` that it says. A sentence is a skill's own,
# with no model, when these words, the time, the target and the skill's `glue` leave nothing over.
# Where a table is said too, its first phrase is the one that is said. `examples` teach the model
# a skill's verb. A language without this section has no skills.
skills:
  # What all skills share.
  time:
    # Ways to say a clock time, by the minutes that they add to the hour. 7:15 needs no entry.
    clocks:
      "0": "{h} o'clock, {h} oclock"
      "15": quarter past {h}, a quarter past {h}, quarter after {h}, a quarter after {h}
      "30": half past {h}, half {h}
      "-15": quarter to {h}, a quarter to {h}, quarter till {h}, a quarter till {h}
      "m": "{h} {m}, {h} oh {m}, {h} o {m}, {m} past {h}, {m} minutes past {h}, {m} after {h}"
      "-m": "{m} to {h}, {m} minutes to {h}"
    words:
      # What leads to a time: surely, where one is expected, and to a day.
      at: at, around, at about, at around, by
      for: for, to
      on: on, the, of, this, in, during, over, coming
      # What may follow a clock time, and a day's number.
      sharp: o'clock, sharp
      halves: {am: "am, a m", pm: "pm, p m"}
      ordinal: st, nd, rd, th
      # Between the first and the last of some weekdays.
      through: to, through, till, until
      # Around a length of time: "the past hour", "an hour ago", "an hour before sunset".
      past: last, past, previous
      ago: ago
      hence: from now, time, later
      before: before
      after: after
      weeks: week, weeks
      # Beside `days`. A key is one or more of: days from today, a clock time, a month and day,
      # mon to sun, and the words that are keys here.
      moments:
        "2": day after tomorrow
        "-2": day before yesterday
        "0": so far today, earlier today
        morning: morning, early morning
        afternoon: afternoon
        evening: evening
        night: night
        0 morning: this morning
        0 afternoon: this afternoon
        0 evening: this evening
        0 night: tonight
        -1 night: last night, overnight
        "12:00": noon, midday, 12 noon, twelve noon
        "24:00": midnight, 12 midnight, twelve midnight
        sunrise: sunrise, dawn, daybreak, when the sun rises, when the sun comes up
        sunset: sunset, sundown, dusk, when the sun sets, when the sun goes down
        every: every, each
        next: next
        last: last
        daily: every day, every single day, each day, daily
        daily morning: every morning, each morning, mornings
        daily evening: every evening, each evening, evenings
        daily night: every night, each night, nightly
        weekdays: weekdays, weekday, workdays, workday, Monday to Friday, Monday through Friday
        weekends: weekends
        every mon: Mondays
        every tue: Tuesdays
        every wed: Wednesdays
        every thu: Thursdays
        every fri: Fridays
        every sat: Saturdays
        every sun: Sundays
        weekend: weekend
        week: this week, the week
        next week: next week
        last week: last week
        month: this month
        next month: next month
        last month: last month
        year: this year
        last year: last year
        12-24: Christmas Eve
        12-25: Christmas, Christmas Day
        12-31: New Year's Eve
        1-1: New Year, New Year's Day
        2-14: Valentine's Day
        10-31: Halloween
    phrases:
      decimal_mark: .
      clock: "{hour12}:{minute:02} {half}" # Or {hour}, which counts to 23.
      am: AM
      pm: PM
      days: 1 day|{count} days
      weeks: 1 week|{count} weeks
      in_year: "{date}, {year}"
      on_weekday: on {weekday}
      on_date: on {date}
      between_dates: from {start} to {end}
      within_day: "{day} between {start} and {end}"
      across_days: between {start} {day} and {end} {last_day}
      daily: every day
      weekdays: every weekday
      weekends: every weekend
      every: every {weekdays}
      at_sunrise: "{day} around sunrise, first {next}"
      at_sunset: "{day} around sunset, first {next}"
      when: When?
      what_time: At what time?
      what_day: On which day?
      which_half: "{first} or {last}?"
      past: That time has passed. When do you mean?
      unreadable: I can't make out that time. When do you mean?
      no_such_day: There is no such day.
      no_records: I have no records of {name} for that time.
      equals: "{question} is {result}."
      about: "{question} is about {result}."
      too_large: That number is too large for me.
      # Alarms, reminders and scheduled commands.
      okay: Okay.
      skipped: I'll skip that one. The next is {next}.
      name_one: "Please say which one as well: {entries}."
      next_only: Sorry, I can skip only the next one, or cancel them all.

  alarm:
    examples:
      - [get me out of bed by five, alarm()]
    words:
      # What asks for a new one, and what one is called.
      ask: >-
        wake me, wake us, wake up, get me up, get us up, to be up, to get up, to wake up,
        wake up call, set an alarm
      called: alarm, alarms, alarm clock, wake up alarm
      several: alarms
      # What turns `ask` around.
      cancel: &dont don't, do not, no need to
      verbs: &verbs
        set: set, set up, create, add, make, put, schedule, give me, I need, I want, I'd like, new
        cancel: cancel, delete, remove, clear, drop, scrap, disable, get rid of, forget
        stop: stop, turn off, switch off, dismiss, silence
        change: change, move, reschedule, shift, push, push back, reset, update, make it
        snooze: snooze
        list: list, show, read, check, tell me
      # Moving one by a length of time.
      shifts: &shifts {later: "later, back, by", earlier: "earlier, sooner, forward"}
      # What a question about them may hold.
      asked: &asked >-
        I, have, I've, got, is, are, there, do, did, what, which, what time, when, how many, set,
        next, going off, go off, will, does, any, we
      glue: &listing up, me, about, instead, it, that, actually, no, sorry
    phrases:
      done: Your alarm will ring {time}.
      deed: set an alarm to ring {time}
      entry: "{time}"
      listed: "You have 1 alarm: {entries}.|You have {count} alarms: {entries}."
      empty: You have no alarms.
      no_match: You have no such alarm.
      cancelled: I've cancelled the alarm {entries}.|I've cancelled {count} alarms.
      cancel_deed: cancel the alarm {entries}|cancel {count} alarms
      not_ringing: No alarm has just rung.
      ring: This is your alarm.
      title: Alarm

  remind:
    examples:
      - [nudge me about the pie at noon, remind()]
    words:
      ask: remind me, remind us, don't let me forget, nudge me, ping me, remember to
      called: reminder, reminders
      several: reminders
      cancel: *dont
      verbs: *verbs
      # What leads into the reminder's own words, and out of them.
      before: to, that, about, of, for, me, a, saying, please
      after: please, thanks, thank you, can you, could you
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "I'll remind you {time}: {text}."
      deed: "remind you {time}: {text}"
      what: What should I remind you of?
      entry: "{text}, {time}"
      listed: "You have 1 reminder: {entries}.|You have {count} reminders: {entries}."
      empty: You have no reminders.
      no_match: You have no such reminder.
      cancelled: "I've cancelled the reminder: {entries}.|I've cancelled {count} reminders."
      cancel_deed: "cancel the reminder: {entries}|cancel {count} reminders"
      not_ringing: No reminder has just rung.
      ring: "Reminder: {text}."
      title: Reminder

  schedule:
    words:
      called: >-
        scheduled, scheduled command, scheduled commands, scheduled action,
        scheduled actions
      several: commands, actions, everything
      # With one of these, a time is not simply when to act.
      not_then: until, till, from, between, before, after, now, was, were, yesterday
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Moved to {time}: {text}."
      deed: "move this to {time}: {text}"
      entry: "{text}, {time}"
      listed: "I have 1 thing scheduled: {entries}.|I have {count} things scheduled: {entries}."
      empty: No command is scheduled.
      no_match: No such command is scheduled.
      cancelled: "I've cancelled this: {entries}.|I've cancelled {count} commands."
      cancel_deed: "cancel this: {entries}|cancel {count} commands"
      not_ringing: Sorry, I can't do that.

  remember:
    examples:
      - [keep in mind that Jo likes figs, remember()]
    words:
      verbs:
        remember: >-
          remember, note that, note down, make a note, take a note, keep in mind, bear in mind,
          don't forget that, memorize, memorise, write down
        forget: forget, delete the note, delete my note, remove the note, erase the note
        recall: >-
          what do you remember, do you remember, what have I asked you to remember,
          what did I ask you to remember, what did I tell you, what have I told you,
          what have you remembered, list my notes, read my notes, what are my notes,
          tell me what you remember, list everything you remember
      everything: everything, all, all notes, all my notes
      before: that, this, of, please, for me
      after: please, thanks, thank you, for me
      glue: >-
        about, that, do, does, did, is, are, was, I, we, you, me, it, keep, put, leave, have, has,
        told, tell, said, what I said, what I told you, remember, know, again, note, where, what
    phrases:
      kept: "I'll remember: {note}."
      keep_deed: 'remember "{note}"'
      recalled: You told me {notes}.
      unknown: I have no note about that.
      empty: You haven't asked me to remember anything.
      forgotten: I've forgotten that.|I've forgotten {count} notes.
      forget_deed: forget that
      forget_all: Should I forget the 1 note that I have?|Should I forget all {count} notes?
      full: Sorry, I can remember {count} things at most. Have me forget one first.

  history:
    words:
      # One of these, or a time that is over, makes a question one about the past.
      past: was, were, did, been, has been, have been, last, last time, the last time, got, has, have
      future: will, going to, next, forecast
      measures:
        last: when, what time, at what time, how long ago, when's
        since: since when, how long has, how long have
        total: how long, for how long, how many hours, how many minutes, how much time
        times: how often, how many times
        low: lowest, minimum, min, how low
        high: highest, maximum, max, peak, how high
        mean: average, mean
        low temperature: how cold, coldest, how chilly, how cool
        high temperature: how hot, how warm, hottest, warmest
      # Beside `states`: coming into a state.
      changes:
        on: >-
          turned on, switched on, turn on, switch on, come on, came on, go on, run, ran, running,
          used, started, start, triggered, detected
        off: turned off, switched off, turn off, switch off, go off, went off, stopped, stop
        open: opened, open
        closed: closed, close, shut
        locked: locked, lock up
        unlocked: unlocked, unlock
        home: home, get home, got home, come home, came home, arrive, get back, come back, get in
        away: gone out, leave, left, go out, went out, away, leave home, leave the house
      # How a state is said, where that is not its key.
      states: {away: away, home: at home}
      glue: >-
        what, what's, is, it, get, we, I, you, somebody, someone, anyone, anybody, tell me, total,
        in total, altogether, most recently, recently, reach, go, there, left, do you know, time
    phrases:
      lack: Sorry, I can't look back, as Home Assistant's recorder is not running.
      last: "{name} was last {change} {moment}."
      since: "{name} has been {state} for {length}. That began {moment}."
      lasted: "{name} is not {state} now. It last was {moment}, for {length}."
      always: "{name} has been {state} for {length} or longer."
      never: "{name} has not been {state} in the {length} that I can look back."
      not_then: "{name} was not {state} {period}."
      was: "{name} was {state} {period}."
      times: "{name} was {change} 1 time {period}.|{name} was {change} {count} times {period}."
      total: "{name} was {state} for {length} {period}."
      low: "{name} was {low} at its lowest {period}."
      high: "{name} was {high} at its highest {period}."
      mean: "{name} was {mean} on average {period}."
      range: "{name} ranged from {low} to {high} {period}."

  energy:
    words:
      asked: how much, how many, usage, consumption, production, yield, use, generation
      past: did, used, was, were, made, produced, generated, consumed, exported, have, has
      sources:
        grid: electricity, energy, power, kwh, kilowatt hours, electric
        export: export, exported, feed in, fed in, sell, sold
        solar: solar, solar panels, panels, pv, solar power, solar energy
        gas: gas
        water: water
      glue: >-
        what, what's, is, we, I, house, home, use, make, produce, generate, consume, get, so far,
        in total, total, tell me, litres, liters, grid, been, burn, go through, get through
    phrases:
      lack: Sorry, I can't tell. No such meter is exposed to me and on the energy dashboard.
      no_recorder: Sorry, I can't look back, as Home Assistant's recorder is not running.
      counted: "{names} counted {amount} {period}."

  people:
    words:
      forms:
        who: who, who's, how many people, anyone, anybody, someone, somebody, nobody
        all: everyone, everybody, all
        where: where, where's
      places:
        home: home, at home, in, in the house, back, back home, here, around
        away: away, out, not home, not at home, not in, gone
      glue: is, are, has, yet, still, there, tell me, at the moment, else, already, got, come
    phrases:
      lack: Sorry, I can't tell, as no person is exposed to me.
      home: "{names} is at home.|{names} are at home."
      away: "{names} is away.|{names} are away."
      zone: "{names} is at {zone}."
      unknown: I can't tell where {names} is.
      nobody_home: Nobody is at home.
      nobody_away: Nobody is away.

  security:
    words:
      # Verbs that only a panel has, and ones that need the panel to be named.
      verbs:
        arm: arm, armed
        disarm: disarm, disarmed, unarm, unset
      switches:
        arm: set, activate, enable, turn on, switch on, on, active
        disarm: deactivate, disable, turn off, switch off, off
      panel: >-
        security system, alarm system, alarm panel, burglar alarm, house alarm, home alarm,
        security alarm, intruder alarm
      alarm: alarm
      modes:
        away: away
        home: home, stay
        night: night
        vacation: vacation, holiday
      # All from here on is a code, which is never used.
      code: code, pin, the code, with code, with the code, password
      asked: is, what, what's, status, state, did, I, we, has, been, have
      glue: mode, put, switch, turn, change, into, still, the house
    phrases:
      lack: Sorry, no alarm panel is exposed to me.
      needs_code: "{names} needs a code, and I never handle one. Please use the panel."
      no_code: I never use or keep an alarm's code. Please leave it out.
      done: Arming {names} in {mode} mode.
      deed: arm {names} in {mode} mode
      disarm_done: Disarmed {names}.
      disarm_deed: disarm {names}
      disarmed: disarmed
      armed_away: armed in away mode
      armed_home: armed in home mode
      armed_night: armed in night mode
      armed_vacation: armed in vacation mode
      armed_custom_bypass: armed, with some sensors bypassed
      arming: arming
      disarming: disarming
      pending: about to go off
      triggered: going off

  modes:
    words:
      to: to, on, in, into, over to, onto, back to
      mode: mode, preset, source, input, setting, channel
      aspects: {fan: "fan, fan speed, blower", swing: swing, sound: sound, effect: effect}
      asked: what, what's, which, is, set to
      # Home Assistant's names for options, as people say them. Any option also goes by its own.
      options:
        heat: heat, heating
        cool: cool, cooling
        heat_cool: heat and cool, heat cool, heating and cooling
        auto: auto, automatic
        dry: dry, drying, dehumidify, dehumidifying
        fan_only: fan only, fan, ventilation
        eco: eco, economy, energy saving
        away: away
        boost: boost
        comfort: comfort
        home: home
        sleep: sleep, night
        low: low
        medium: medium
        high: high
      glue: &setting set, put, switch, change, turn, make, select, choose, use, run, go, flip, over
    phrases:
      lack: Sorry, no device of mine has that option.
      done: Set {names} to {value}.
      deed: set {names} to {value}
      aspect: "{value} {aspect}"
      current: "{names} is set to {value}."
      offers: Sorry, {names} can only be set to {options}.

  numbers:
    words:
      to: to, at
      # By how Home Assistant's symbol begins.
      units:
        "%": "%, percent"
        °: °, degree, degrees
        A: amp, amps, ampere, amperes, a
        V: volt, volts
        W: watt, watts
        kW: kilowatt, kilowatts, kw
        s: second, seconds
        min: minute, minutes
        h: hour, hours
      glue: set, put, change, turn, make, adjust, limit, raise, lower, increase, reduce, up, down
    phrases:
      lack: Sorry, no number is exposed to me.
      done: Set {names} to {value}.
      deed: set {names} to {value}
      limits: Sorry, {names} goes from {low} to {high}.
      other_unit: Sorry, {names} is set in {unit}.

  tilt:
    words:
      tilt: tilt, slat, slats, angle, louvres, louvers
      ends: {open: open, close: "close, closed, shut"}
      glue: *setting
    phrases:
      lack: Sorry, no blind that tilts is exposed to me.
      done: Tilted {names} to {level}%.
      deed: tilt {names} to {level}%

  halt:
    words:
      ways:
        pause: pause, hold
        stop: halt, freeze, where it is, in place, right there, on the spot, in its tracks
      glue: stop, stay, make, have, tell, right
    phrases:
      done: Stopped {names}.
      deed: stop {names}

  agenda:
    words:
      add: add, put, create, schedule, book, enter, make, set up, pencil in, write
      calendar: calendar, diary, agenda, my schedule
      event: appointment, meeting, event
      before: a, an, the, my, our, new, event, entry, called, named, titled, for, in, on, to
      after: to, in, on, into, onto, the, my, our, for, please, thanks
      asked: >-
        anything, anything on, what's on, what's happening, what's planned, what do I have,
        what do we have, what have I got, what have we got, what am I doing, what are we doing,
        am I free, are we free, am I busy, are we busy, any plans, any events, any appointments,
        any meetings, what appointments, what meetings, what events
      past: was, were, did, had
      glue: >-
        what, what's, is, are, there, do, I, we, have, got, planned, scheduled, happening, going on,
        coming up, event, entry, new, into, onto, tell me, does, look like
    phrases:
      lack: Sorry, no calendar is exposed to me.
      read_only: Sorry, that calendar can't be written to.
      only_once: I can only add a single event. When is it?
      done: Added {summary} to {names} {time}.
      deed: add {summary} to {names} {time}
      entries: "There is 1 event: {entries}.|There are {count} events: {entries}."
      nothing: There is nothing in the calendar {period}.

  sums:
    words:
      operations:
        plus: plus
        minus: minus, take away, less, negative
        times: times, multiplied by, x, lots of
        over: divided by, over, split between, shared between, shared among
        power: to the power of, to the power, raised to
        percent: "%, percent, per cent"
        percent_of: "% of, percent of, per cent of, % tip on, percent tip on"
        percent_off: "% off, percent off, per cent off"
        squared: squared
        cubed: cubed
        root: square root of, square root, root of
        double: double, twice
        half: half of
        third: a third of, one third of
        quarter: a quarter of, one quarter of
      # "Add 3 and 4": a verb, and a joint between the figures. `minus` takes the first from the last.
      verbs:
        plus: add, add up, sum of, total of
        minus: subtract, take, deduct
        times: multiply, product of
        over: divide, split, share
      joints: and, to, from, by, between, among, into, with, ways
      glue: >-
        what, what's, whats, is, are, how much, calculate, work out, compute, equals, equal, make,
        makes, does, do, tell me, together, people, pounds, dollars, euros, evenly, equally, us
    # How a sum is said back.
    phrases:
      plus: plus
      minus: minus
      times: times
      over: divided by
      power: to the power of
      percent: percent
      percent_of: percent of
      percent_off: percent off
      squared: squared
      cubed: cubed
      root: the square root of
      double: double
      half: half of
      third: a third of
      quarter: a quarter of
      (: (
      ): )
      by_zero: Nothing can be divided by zero.
      no_result: That has no result.

  conversions:
    words:
      # By Home Assistant's symbols, and tsp, tbsp, cup and pt.
      units:
        °C: degrees Celsius, celsius, centigrade, c, ° c, degrees c, degrees centigrade
        °F: degrees Fahrenheit, fahrenheit, f, ° f, degrees f
        K: kelvin
        mm: millimetres, millimetre, millimeters, millimeter, mm
        cm: centimetres, centimetre, centimeters, centimeter, cm
        m: metres, metre, meters, meter, m
        km: kilometres, kilometre, kilometers, kilometer, km
        in: inches, inch
        ft: feet, foot, ft
        yd: yards, yard
        mi: miles, mile
        mg: milligrams, milligram, mg
        g: grams, gram, g
        kg: kilograms, kilogram, kilos, kilo, kg
        oz: ounces, ounce, oz
        lb: pounds, pound, lb, lbs
        st: stone, stones
        mL: millilitres, millilitre, milliliters, milliliter, ml
        L: litres, litre, liters, liter, l
        m³: cubic metres, cubic metre, cubic meters, cubic meter
        gal: gallons, gallon
        pt: pints, pint
        cup: cups, cup
        fl. oz.: fluid ounces, fluid ounce, fl oz
        tbsp: tablespoons, tablespoon, tbsp
        tsp: teaspoons, teaspoon, tsp
        km/h: kilometres per hour, kilometers per hour, kilometres an hour, kilometers an hour, km h, kph
        mph: miles per hour, miles an hour, mph
        m/s: metres per second, meters per second
        kn: knots, knot
        m²: square metres, square metre, square meters, square meter
        ft²: square feet, square foot
        ac: acres, acre
        ha: hectares, hectare
        s: seconds
        min: minutes, minute
        h: hours, hour
        d: days, day
        w: weeks, week
        W: watts, watt
        kW: kilowatts, kilowatt, kw
        kWh: kilowatt hours, kilowatt hour, kwh
        kJ: kilojoules, kilojoule
        kcal: calories, kilocalories, kcal
        bar: bar
        psi: psi
      glue: >-
        what, what's, whats, is, are, there, how many, how much, how far, how long, convert, into,
        as, make, makes, equal, equals, tell me, degrees, that
    phrases:
      unlike: Sorry, {source} can't be converted to {wanted}.

  dates:
    words:
      asked:
        days: how many days, how long, how many sleeps, number of days
        weeks: how many weeks
        day: what day, which day, what day of the week, what date, what's the date, what weekday
      direction: {until: "until, till, before, to go until, left until, to", since: "since, ago was"}
      glue: is, it, are, there, left, was, has, been, will, be, does, fall, fall on, have, passed
    phrases:
      full_date: "{weekday}, {date}"
      until: It's {length} until {date}.
      since: It's been {length} since {date}.
      falls_on: That is {date}.
      is_today: Today is {date}.
