# What stands in for a language with no folder of its own. Its words for kinds, "yes" and "no" come
# from Home Assistant's sentences, and so do its confirmations and most of its errors.
endings: a, e, i, o, u, y, s, en, et, er, а, е, и, о, у, ы, э, ю, я, ь
plural_endings: s
words: {and: "&"}
templates:
  agree: ["(ok|okay|好|好的|是的|はい|네|evet|हाँ|نعم|כן)"]
  call_off: ["(不|不用|不要|いいえ|아니요|hayır|नहीं)"]
talk: You are a voice assistant. Answer in the user's language, in one or two short sentences.
phrases: {
  and: "{first} & {last}", or: "{first} / {last}", more: "+{count}", in_area: "{name} ({area})",
  clock: "{hour}:{minute:02}", date: "{month:02}-{day:02}", on_date: "{date}",
  in_year: "{year}-{date}", at_time: "{day} {time}", days: "{count} d", hours: "{count} h",
  minutes: "{count} min", seconds: "{count} s", which: "{names}?", where: "{names}?",
  near: "{names}?", confirm: "{action}?", confirm_now: "{action}?", limited: "{action} ({length})",
  timed: "{action} ({time})", promise: "OK: {action}.", under_way: "{action}…", done: OK., okay: OK., welcome: OK.,
  declined: OK.,
  # Answers without words. The states are Home Assistant's translations.
  yes: "{answer}", no: "{answer}", is: "{names}: {state}", none: "{state}: 0", nobody: "{state}: 0",
  no_news: "{names}: ?", so_many: "{count}: {names}", there_are: "{count}: {names}", left_out: "+{count}",
  at_level: "{state}, {level}", at_zone: "{zone}", reads: "{names}: {value}", is_set_to: "{names}: {value}",
  thermostat: "{names}: {current} ({state})", is_playing: "{names}: {title}", by: "{title}, {artist}",
  time_left: "{names}: {length}", time_is: "{time}", date_is: "{year}-{date}", spread: "{low}–{high}",
  weather_now: "{temperature}, {state}", weather_with: "{weather}", forecast: "{day}: {outlook}",
  items: "{names}: {entries}", no_items: "{names}: 0", events: "{entries}", event: "{summary} {time}",
  at_place: "{event}, {place}", timer: "{length}", named_timer: "{name}", timer_is_paused: "{names}: {length}"}
effects:
  {timer_start: ["{length}", "OK: {length}."], timer_start_named: ["{name}, {length}", "OK: {name}, {length}."],
  timer_extend: ["{item} + {length}", OK.], timer_shorten: ["{item} − {length}", OK.],
  timer_pause: ["{item}", OK.], timer_resume: ["{item}", OK.], timer_cancel: ["{item}", OK.],
  timer_call_off: ["{item}", OK.]}
states: {unavailable: "?"}
