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
    I turned, I switched, I opened, I closed, I locked, I unlocked, I started, I'll, I will
  # A sentence that begins with one of these asks for an answer.
  questions: >-
    what, whats, which, who, whose, where, why, when, how, is, are, am, was, were, did, does,
    do I, do we, do you, has, have I, have you, should, will it, tell me, according to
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
  one: a, an, another
  before_unit: of, an, a, more, extra
  point: point
  out_of: out of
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
    related: lamp, bulb, brightness, color, colour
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
    related: music, song, tune, track, audio, sound, volume, media, player, playback, playing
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
    for questions about the home, the weather, lists or the calendar. Use chat for everything that
    is not a request to control or check the home now.
  answer: "Reply in one or two sentences:"
# No example opens anything: a small model sometimes repeats one.
examples:
  - [Switch on the den lamp, 'turn_on("den lamp")']
  - ["Who wrote Hamlet?", chat()]
  - [kettle off and shut the loft blinds, 'turn_off("kettle"); close("loft blinds")']
  - ["Is the side gate closed?", 'check("side gate")']
  - [Dim all the loft lights to 30%, 'set("all the loft lights", 30)']
  - [I switched the heater on yesterday, chat()]
  - [this tune is far too noisy, 'decrease("volume")']
  - [Put rice and tea on my list, 'add("rice", "list"); add("tea", "list")']
  - [book me a table for two, chat(), "Sorry, I can't do that."]
  - [could I have some toast, 'start("toast")']
  - ["When do I see the vet?", 'check("calendar")']
  - [It's gloomy in here, 'increase("lights")']
  - [don't close the shutters, chat()]
  - [put on something by Bach, 'play("Bach")']
  - [bring Sparky back to its station, 'dock("Sparky")']
  - [three degrees cooler in the den, 'decrease("den temperature", 3)']
  - [that old fan looks nice, chat(), I'm glad you like it.]
  - [skip this one on the den radio, 'next("den radio")']
  - ["egg timer, 4 minutes", 'timer("4 minutes", "egg")']
  - [cross off the rice, 'complete("rice", "list")']
  - [lamps brighter please, 'increase("lamps")']
  - ["how do I clean the oven?", chat()]
  - [I'm shivering, 'increase("temperature")']
  - ["what must I still get done?", 'check("list")']
  - [colour the loft strip green, 'set("loft strip", "green")']
