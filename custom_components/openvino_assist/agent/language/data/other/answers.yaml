# Answers without words. The states are Home Assistant's translations.
phrases:
  {yes: "{answer}", no: "{answer}", is: "{names}: {state}", none: "{state}: 0", nobody: "{state}: 0",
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
