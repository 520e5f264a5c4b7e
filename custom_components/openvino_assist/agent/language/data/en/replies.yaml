# The only sentences that are matched exactly, in hassil's format: a yes, a no, and what may open
# something at once. {target} must be one thing of the home, and {length} a length of time. A
# key is an intent, with the kind of thing where the verb tells it.
templates:
  agree: ["[oh] (yes|yeah|yep|yup|sure|ok|okay|alright|all right|of course|certainly|absolutely)
      [go ahead|go on|do it|do] [thanks|thank you]",
    "(go ahead|go on|do it|do|correct|that's right|confirm|sounds good) [then]"]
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
phrases:
  # Lists, figures and times. A clock may use {hour}, which counts to 23.
  {and: "{first} and {last}", or: "{first} or {last}", more: "{count} more", decimal_mark: .,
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
  medical: "I can't advise on medicines. Please read the leaflet, or ask a pharmacist or a doctor."}
