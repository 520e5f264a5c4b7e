# All that the parser can say. The agent's table of intents has the same names and version, and a
# test compares both with the weights. README.md explains how patterns use these.
version: 1

slots:
  target: >-
    One thing or kind of thing, with its article and any "all" or "everything". A room inside the
    name stays in it ("the hall lamp"). Two things are two spans. Pronouns, and words for an aspect
    ("the volume", "the brightness of"), are not tagged
  place: A room, a floor, "outside" or "the whole house", with its preposition. Not "in here"
  except: One thing or room that is left out, without the word for "except"
  value: A level, a temperature, a colour, a mode or a source, with its unit. A range is two spans
  time: >-
    When, with its preposition: a clock time, a day, a repeat, "in ten minutes", "at sunset", or the
    period that a question is about. Parts that stand apart are spans of their own
  length: How long, with its preposition if it has one
  until: The clock time at which something is to end, with its preposition
  was: The time that tells which alarm or reminder is to be moved
  text: An item, a title, a message, a note, a timer's name. Each item of a list is a span
  unit: The unit to convert from
  into: The unit to convert into
  command: What a taught phrase is to do, as one span
  drop: Words that the speaker takes back, and a device or time that only a reason or aside mentions

traits:
  # What a request is about, be that named or only implied.
  kind: [light, switch, fan, blind, door, window, valve, lock, climate, humidifier, media, tv, vacuum,
    mower, scene, panel, coffee, washer, dryer, dishwasher, car, temperature, humidity, battery, power,
    sensor, device, person, list, calendar, timer, alarm, reminder, command, wish]
  state: ["on", "off", open, closed, locked, unlocked, playing, paused, docked, cleaning, home, away,
    done, armed, disarmed, above, below, at, rain]
  form: [all, which, count, some, not, or, low, high, mean, last, since, total, times, next, where, left,
    earlier, later, away, home, night, vacation, fan, swing, sound, effect, mode, artist, album, track,
    playlist, radio, podcast, grid, export, solar, gas, water, rain, temperature, plus, minus, product,
    over, weeks, weekday, shopping, tasks]

# What the agent tells the parser of the turn before: what it was about, or what the agent asked for.
contexts:
  after: [device, media, list, timer, alarm, question, talk]
  asked: [target, time, length, value, text, confirm, offer] # An offer is an automation's own question.

# Each intent with its slots and its meaning. `drop` fits all of them.
intents:
  # Commands to devices.
  turn_on:
    slots: &device [target, place, except, value, time, length, until]
    is: >-
      Switch on, start, run or activate a device, scene or script. Also a wish for its product: coffee
      (kind=coffee), a clean floor (vacuum), a mown lawn (mower), watering (valve), charging (car).
      Tag only words for the device or a place, not the product
  turn_off: {slots: *device, is: Switch off}
  toggle: {slots: *device, is: "Switch to the other state; put right what was just asked about"}
  open: {slots: *device, is: "Open or raise a blind, door, gate, window or valve"}
  close: {slots: *device, is: "Close, lower or draw one"}
  lock: {slots: *device, is: Lock}
  unlock: {slots: *device, is: Unlock}
  set:
    slots: *device
    is: >-
      Bring to a level, temperature, colour, mode, preset, source, app or number, also "down to 19".
      With no value when none is said ("change the colour"). form=fan, swing, sound or effect where
      that setting of a device is named
  increase:
    slots: *device
    is: >-
      Brighter, louder, warmer or faster; the value is by how much. Also a complaint that asks for it:
      too dark (kind=light), too cold (climate), can't hear it (media)
  decrease: {slots: *device, is: "Dimmer, quieter, cooler or slower, and the complaints that ask for it"}
  stop: {slots: *device, is: "Stop music, a moving blind, a vacuum or another device; a bare 'stop'"}
  pause: {slots: *device, is: "Pause a player, or halt a robot where it is"}
  resume: {slots: *device, is: "Go on playing or cleaning; play music when no title or genre is said"}
  dock: {slots: *device, is: Send a robot home}
  tilt: {slots: *device, is: "Tilt a blind's slats to a value, or state=open or closed"}
  arm: {slots: [target, time], is: "Arm the security system; form=away, home, night or vacation if said"}
  disarm: {slots: [target, time], is: Disarm the security system}

  # Media.
  play:
    slots: [text, target, place, time, length]
    is: >-
      Play something named; the target is the player. "X by Y" is two text spans. form=artist, album,
      track, playlist, radio or podcast only where the sentence says which it is
  next: {slots: &player [target, place], is: Skip ahead}
  previous: {slots: *player, is: Skip back}
  mute: {slots: *device, is: Sound off}
  unmute: {slots: *player, is: Sound on again}
  shuffle: {slots: *player, is: "Shuffle; state=off to end it"}
  repeat: {slots: *player, is: "Repeat; form=track for one song, state=off to end it"}
  move_music: {slots: *player, is: "Move what is playing to a place or player; to here if none is said"}
  share_music: {slots: *player, is: "Play it in another place as well; form=all for everywhere"}
  now_playing: {slots: *player, is: "What is playing, or who it is by"}

  # Questions about the home.
  check:
    slots: [target, place, except]
    is: >-
      How a device or sensor is now; state= what is asked for, if anything. form=some (is any), all (is
      each), which, count, low or high (which has the lowest or highest reading), mode (which mode or
      source). A reading has its kind (temperature, humidity, battery, power), and the target is only
      whose reading it is. The security system is kind=panel
  progress:
    slots: [target, place, length]
    is: >-
      Whether an appliance or a timer is done, or form=left for how long is left. kind=timer where the
      word is said; a timer's name is the target, and the length tells which timer
  weather: {slots: [time, target], is: "The weather here, now or ahead; form=rain or temperature if asked"}
  time: {slots: [], is: The time here}
  date: {slots: [], is: "Today's date or weekday"}
  history:
    slots: [target, place, time]
    is: >-
      The past of a device, sensor or person, with the state asked about. form=last (when), since (for
      how long now), total (how long in all), times (how often, or whether at all), low, high or mean;
      none for how it was then
  energy: {slots: [target, time], is: "How much was used or made: form=grid, export, solar, gas or water"}
  people:
    slots: [target]
    is: "Where someone is (form=where), or whether state=home or away; form=which, some or all with no name"

  # Lists. The target is a list that is named; form=shopping or tasks where only the wording tells.
  add: {slots: &list [text, target], is: "Put items on a list, also by saying that they have run out"}
  remove: {slots: *list, is: Take items off}
  complete: {slots: *list, is: Check items off}
  read_list: {slots: *list, is: "What is on a list, or whether an item is; form=count for how many"}

  # Kitchen timers. The text is a timer's name, or "the second"; form=all for all of them.
  timer_start: {slots: &timer [length, text], is: Start a timer}
  timer_extend: {slots: *timer, is: Add time to one}
  timer_shorten: {slots: *timer, is: Take time off one}
  timer_cancel: {slots: [length, text, except], is: "Cancel one; a length tells which"}
  timer_pause: {slots: *timer, is: Pause one}
  timer_resume: {slots: *timer, is: Let one go on}

  # What waits for its time: kind=alarm, reminder, command (scheduled) or wish (a standing one).
  alarm_set: {slots: [time, text], is: "Set a wake-up alarm, with or without a time; the text is a label"}
  alarm_stop: {slots: [time], is: "Stop or switch off 'the alarm', with nothing to tell which sort"}
  snooze: {slots: [length], is: Ring again later}
  remind: {slots: [text, time], is: "Set a reminder, with or without a time; the text may sound like a command"}
  schedule_list: {slots: [time, text], is: "Which of them there are, or when one is"}
  schedule_cancel: {slots: [time, text], is: "Cancel or skip one; form=all for all or several"}
  schedule_move:
    slots: [was, time, length, text]
    is: Move one to a new time, or by a length with form=earlier or later

  # Calendar, notes and figures.
  event_add: {slots: [text, time, length, target], is: "Add an event; the target is a calendar's own name"}
  agenda: {slots: [time, text, target], is: "What is planned, or when or where an event is; form=next or count"}
  remember: {slots: [text], is: Keep a note}
  recall: {slots: [text], is: "Ask for a note, or a private fact that only a note could hold; the text is its topic"}
  forget: {slots: [text], is: "Delete a note or a taught phrase; form=all"}
  teach: {slots: [text, command], is: "Teach a phrase (the text) that stands for a command"}
  sum:
    slots: [text, value]
    is: >-
      Arithmetic. The text is the whole expression. Where a verb comes first, each figure is a value,
      with form=plus, product, over, or minus (take the first from the second)
  convert: {slots: [value, unit, into], is: "Convert a measure, but not money; the value is the bare number"}
  count_days: {slots: [time], is: "Days until a date; form=since, weeks, or weekday for which day or date it is"}
  spell: {slots: [text], is: Spell a word}

  # The household.
  announce: {slots: [text, place, except, time], is: "Have a message said everywhere, or in one room"}
  help: {slots: [], is: "A call for help: a fall, a fire, an intruder, no breath. Not help with a task"}
  good_morning: {slots: [], is: "'Good morning' and nothing else, or a wish for the day's briefing"}
  leaving: {slots: [], is: "'Goodnight' or 'we are leaving', with no command beside it"}
  say_again: {slots: [], is: Repeat the last reply}
  abilities: {slots: [], is: What the assistant can do}

  # Clauses that make the requests beside them wait or depend. state=above, below or at goes with a
  # value; kind=person with no target is the speaker; a length is how long the state lasts. An event that
  # is no state has its subject as the target, and no state. form=not negates ("unless"); form=or joins
  # a clause to the one before it.
  if: {slots: &clause [target, place, value, length], is: "A condition that is tested now"}
  when: {slots: *clause, is: "A future event, once; also the 'if' of 'warn me if'"}
  whenever: {slots: *clause, is: "A future event, each time"}
  notify: {slots: [], is: "'Tell me' or 'warn me', beside a when or whenever"}

  # Sentences that lean on the turn before.
  also:
    slots: &fragment [target, place, except, value, time, length, text]
    is: >-
      A fragment with no verb of its own: the same again for something else, or the answer to the agent's
      question. "The second", "both" and "the one in the hall" are targets
  instead: {slots: *fragment, is: "A correction of the last turn: another target, value, time or item"}
  more: {slots: [], is: "More of the same, with no direction said"}
  less: {slots: [], is: That was too much}
  undo: {slots: [], is: Take back what was just done}
  call_off: {slots: [], is: "No; never mind; cancel that"}
  agree: {slots: [], is: "Yes; go on"}

  # What moves nothing.
  dont: {slots: [], is: "A wish that something not be done, or be left as it is"}
  overheard: {slots: [], is: "Words to someone else, from the TV, or reported speech; 'not you'"}
  remark: {slots: [], is: "A story, plan, opinion or supposition about the home or its devices"}
  thanks: {slots: [], is: Thanks or praise}
  chat: {slots: [], is: "Small talk, greetings, jokes, stories, and questions about the assistant"}
  knowledge: {slots: [], is: "What anyone could know or look up in a book: facts, words, recipes, how-to"}
  live:
    slots: []
    is: >-
      What cannot be known here: news, traffic, prices, scores, opening hours, mail, parcels, what is on
      nearby, the time or the weather in another place
  medical: {slots: [], is: "A dose, or whether a medicine is safe"}
  outside:
    slots: []
    is: >-
      A deed that the agent has no means for: call, text, mail, post, order, book, pay, navigate, play a
      game, rate a song, make or delete a whole list, delete a calendar's event, change its own settings
