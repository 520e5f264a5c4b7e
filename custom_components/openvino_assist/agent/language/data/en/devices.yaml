# Commands to devices. An effect has a form for "Do you want me to ...?" and one for its confirmation.
effects:
  {turn_on: ["turn on {names}", "Turned on {names}."], run: ["run {names}", "Done."],
  turn_off: ["turn off {names}", "Turned off {names}."], toggle: ["toggle {names}", "Toggled {names}."],
  open: ["open {names}", "Opening {names}."], close: ["close {names}", "Closing {names}."],
  lock: ["lock {names}", "Locked {names}."], unlock: ["unlock {names}", "Unlocked {names}."],
  start: ["start {names}", "Started {names}."], stop: ["stop {names}", "Stopped {names}."],
  pause: ["pause {names}", "Paused {names}."], resume: ["resume {names}", "Resumed {names}."],
  press: ["press {names}", "Pressed {names}."], dock: ["send {names} home", "Sending {names} home."],
  clean: ["clean {value} with {names}", "Cleaning {value} with {names}."],
  set: ["set {names} to {value}", "Set {names} to {value}."],
  set_volume: ["set the volume of {names} to {value}", "Set the volume of {names} to {value}."],
  set_aspect: ["set the {aspect} of {names} to {value}", "Set the {aspect} of {names} to {value}."],
  turn_up: ["turn up {names}", "Turned up {names}."], turn_down: ["turn down {names}", "Turned down {names}."],
  tilt: ["tilt {names} to {value}", "Tilted {names} to {value}."],
  restore: ["set {names} back", "Set {names} back."], disarm: ["disarm {names}", "Disarmed {names}."],
  arm: ["arm {names} in {mode} mode", "Arming {names} in {mode} mode."],
  play: ["play {item} on {names}", "Playing {item} on {names}."],
  next: ["skip ahead on {names}", "Skipped ahead on {names}."], mute: ["mute {names}", "Muted {names}."],
  previous: ["skip back on {names}", "Skipped back on {names}."], unmute: ["unmute {names}", "Unmuted {names}."],
  shuffle_on: ["shuffle {names}", "Shuffle is on."], shuffle_off: ["stop shuffling {names}", "Shuffle is off."],
  repeat_all: ["put {names} on repeat", "Repeat is on."], repeat_off: ["take {names} off repeat", "Repeat is off."],
  repeat_one: ["repeat the track on {names}", "Repeating this track."],
  move_music: ["move the music to {names}", "Moved the music to {names}."],
  share_music: ["play it on {names} too", "Playing on {names} too."]}
aspects: {fan: fan, swing: swing, sound: sound mode, effect: effect}
armed: {away: away, home: home, night: night, vacation: vacation}
phrases:
  {speed: "speed {number}", between: "between {low} and {high}", by_artist: "{title} by {artist}",
  limits: "Sorry, {names} only goes from {low} to {high}.|Sorry, {names} only go from {low} to {high}.",
  offers: "Sorry, {names} can only be set to {options}.", other_unit: "Sorry, {names} is set in {unit}.",
  only_white: "Sorry, {names} can only do shades of white.", only_dims: "Sorry, {names} can only be dimmed.",
  only_switches: "Sorry, {names} can only be turned on and off.",
  needs_code: "{names} needs a code, and I never handle one. Please use the panel.",
  nothing_playing: Nothing is playing., plays_there: It is playing there already.,
  cannot_search: "Sorry, {names} can't search for music.", not_found: "Sorry, I couldn't find {item}.",
  several_playing: "{names} are playing different things, so I don't know which you mean.",
  cannot_group: "Sorry, {names} can't be grouped with the players there."}
