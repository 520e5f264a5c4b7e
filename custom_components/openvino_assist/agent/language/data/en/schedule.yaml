# What happens later. A {time} is a whole phrase: "tomorrow at 7:00 AM", "when the door is open".
phrases:
  {in_length: "in {length}", every_day: every day, every_weekday: every weekday,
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
  endless: "Sorry, that could set itself off without end."}
waited_for:
  {"on": "on", "off": "off", open: open, closed: closed, locked: locked, unlocked: unlocked, playing: playing,
  paused: paused, docked: docked, cleaning: at work, home: home, away: away, done: done, armed: armed,
  disarmed: disarmed, rain: reporting rain, triggered: triggered, above: "above {value}", below: "below {value}",
  at: "at {value}"}
# The first three are only ever promised.
effects:
  {wake: [ring your alarm], remind: ["remind you about “{text}”"], notify: [tell you],
  call_off: [cancel that, Cancelled.], cancel: ["cancel this: {item}", "Cancelled: {item}."],
  move: ["change it to this: {item}", "Changed to: {item}."], put_back: [put it back, It's as it was.],
  snooze: ["ring again {item}", "I'll ring again {item}."]}
