# What the language model is told when it is to make calls. It is English for every language.
rules: >-
  Translate each message into function calls. Copy targets, values and times from the user's own
  words, in the user's language. Use check for questions about the home's devices. Use live for what
  cannot be known here, outside for deeds that you have no function for, and chat for the rest.
# The intents that it may call, with their slots. No two begin with the same token, because a retry
# under the grammar keeps the first.
signatures:
  turn_on: &device target time? length?
  turn_off: *device
  open: *device
  close: *device
  lock: *device
  unlock: *device
  set: target value time?
  increase: target value?
  decrease: target value?
  stop: target
  play: text target?
  pause: target
  resume: target
  next: target
  previous: target
  mute: target
  dock: target
  add: text target?
  remove: text target?
  complete: text target?
  read_list: target?
  timer_start: length text?
  alarm_set: time
  remind: text time?
  announce: text
  check: target
  weather: time?
  agenda: time?
  live: ""
  outside: ""
  chat: ""
# No example opens anything: a small model sometimes repeats one.
examples:
  - [Switch on the den lamp, 'turn_on("den lamp")']
  - ["Why is the sky blue?", chat()]
  - [kettle off and shut the loft blinds, 'turn_off("kettle"); close("loft blinds")']
  - ["Is the side gate closed?", 'check("side gate")']
  - [Dim all the loft lights to 30%, 'set("all the loft lights", "30%")']
  - [I switched the heater on yesterday, chat()]
  - [this tune is far too noisy, 'decrease("tune")']
  - [Put rice and tea on my list, 'add("rice", "list"); add("tea", "list")']
  - [book me a table for two, outside()]
  - [kill the heater in an hour, 'turn_off("heater", "in an hour")']
  - ["Who is coming round on Friday?", 'agenda("on Friday")']
  - [the den is so dark I can't read, 'turn_on("den lights")']
  - [don't close the shutters, chat()]
  - [put on something by Bach, 'play("Bach")']
  - ["who won the match?", live()]
  - [send it back to its station, 'dock("it")']
  - [three degrees cooler please, 'decrease("temperature", "three degrees")']
  - ["how full is the phone's battery?", 'check("phone battery")']
  - [that old fan looks nice, chat()]
  - [skip this one on the radio, 'next("radio")']
  - ["egg timer, 4 minutes", 'timer_start("4 minutes", "egg")']
  - [cross off the rice, 'complete("rice", "list")']
  - [get me out of bed by five, 'alarm_set("by five")']
  - [colour the loft strip green, 'set("loft strip", "green")']
