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
  still_running: "I couldn't end this, and will keep trying: {text}"}
effects:
  {call_off: [cancel that, Cancelled.]}
