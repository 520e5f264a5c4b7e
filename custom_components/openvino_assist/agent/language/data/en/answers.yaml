# Answers about the home, lists and timers. An {answer} is one of the phrases without a full stop.
phrases:
  {yes: "Yes, {answer}", no: "No, {answer}", is: "{names} is {state}|{names} are {state}",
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
  which_timer: "There are {count} of those. Which one: the first, or the last?"}
effects:
  {add: ["add {item} to {names}", "Added {item} to {names}."],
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
  timer_call_off: ["cancel this: {item}", "Cancelled: {item}."]}
# The states that Home Assistant has no name for, or one that doesn't fit into a sentence.
states: {on: on, off: off, home: at home, not_home: away, unavailable: unavailable}
# Coming into a state.
changes: {on: "{names} came on {when}.", off: "{names} went off {when}.", done: "{names} finished {when}.",
  open: "{names} was opened {when}.", home: "{names} came home {when}.", away: "{names} left {when}."}
# A meter that is not on the energy dashboard is known by one of these words in its name.
meters: {grid: grid electricity, export: export, solar: solar pv, gas: gas, water: water}
