# What things and places are called in English. Model-written, like the other languages here.
# A list is phrases with commas between them; case, accents, hyphens and apostrophes don't count.
# The English words for kinds are understood in every language, as devices often have such names.

# Cut off both names and sentences, again and again, while three letters remain.
endings: s, e, y, ie, ing
# What makes the word for a thing mean several. `words.plurals` lists the ones that differ.
plural_endings: s
# Whether names are compounds, so that a name's first or last part can stand for it.
compounds: no
words:
  # These say nothing about a target. People add the `asides` to a name that lacks them.
  fillers: the, a, an, my, our, your, some, of, in, on, at, for, to, with, from, by, s, st, nd, rd,
    th, one, ones, device, devices, just, only, area, current, currently
  asides: main, ceiling, overhead, smart, big, machine
  and: and, &, plus, as well as
  all: all, every, each, both, any, everywhere, whole house, entire house, the house, whole home,
    every room, all rooms, all the rooms
  everything: everything, anything
  here: here, in here, this room, the room, down here, up here
  pronouns: it, them, that, this, those, these, they
  other: other, others
  theirs: his, her, their # Whose it is was said before, so the room does not tell.
  bulbs: bulb # In the plural, these are lights of every sort.
  then: then, and, also, after that, afterwards, finally # A sentence that goes on with a routine.
  # Rooms that a home may lack. A command for one never falls back on another.
  rooms: attic, loft, basement, cellar, shed, barn, garage, kitchen, pantry, bedroom, bathroom,
    toilet, nursery, office, study, den, lounge, living, dining, hall, hallway, landing, stairs,
    closet, laundry, utility, workshop, gym, conservatory, greenhouse, porch, patio, terrace,
    balcony, garden, yard, driveway, upstairs, downstairs, guest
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
# By domain, by domain and device class, or with a bare dot for no device class: what a thing is
# called and, after a bar, what else can stand for it.
kinds: {
  light: "light | lamp, bulb, brightness, intensity, color, colour",
  switch: "| switch, plug, outlet, socket", switch.outlet: "plug, outlet, socket",
  input_boolean: "| switch, mode", fan: "fan | speed, ventilation, ventilator",
  cover: "| cover, position", cover.: "| blind, shade, curtain, shutter, window, covering",
  cover.awning: "awning | shade", cover.blind: "blind | shade, curtain, shutter, window, covering",
  cover.curtain: "curtain | blind, shade, shutter, window, covering", cover.window: window,
  cover.shade: "shade | blind, curtain, shutter, window, covering", cover.door: door,
  cover.shutter: "shutter | blind, shade, curtain, window, covering", cover.gate: gate,
  cover.garage: "garage, door | opener", valve: "valve | position, flow", valve.: "| water, tap",
  valve.water: "| water, tap", valve.gas: "| gas", lock: lock, lock.: "| door, deadbolt",
  climate: "thermostat | temperature, temp, degree, heat, heater, cooling, climate, hvac, target",
  water_heater: "boiler | water, heater", humidifier: "humidifier | humidity",
  media_player: "| music, song, tune, track, audio, sound, volume, media, player, playback, playing,
    podcast, audiobook, playlist, album, radio",
  media_player.: "| tv, speaker, stereo, movie, video", siren: siren,
  media_player.tv: "tv | movie, film, show, video, episode", scene: "| scene, mode",
  media_player.speaker: "speaker | stereo, display", script: "| script, routine, mode",
  media_player.receiver: "receiver | speaker, stereo", automation: "| automation",
  vacuum: "vacuum | robot, robo, cleaner, cleaning, carpet, rug, floor", button: "| button",
  lawn_mower: "mower | robot, lawn, lawnmower, mow, grass", input_button: "| button",
  alarm_control_panel: "alarm | security, system, panel, burglar, intruder, house, home",
  todo: "list | item", calendar: "calendar | schedule, agenda, diary",
  weather: "weather, forecast | temperature, temp, outside, out, humidity, wind, speed",
  sensor: "| sensor, level, reading", sensor.temperature: "temperature | temp, degree",
  sensor.humidity: humidity, sensor.battery: "battery | charge, charged",
  sensor.power: "power | watt, electricity, energy, usage, consumption",
  sensor.energy: "energy | kwh, electricity, power, usage, consumption",
  sensor.water: "water | meter, usage, consumption",
  sensor.illuminance: "illuminance, lux | brightness",
  sensor.carbon_dioxide: "co2 | carbon, dioxide, air, quality", binary_sensor: "| sensor",
  binary_sensor.door: door, binary_sensor.garage_door: "garage, door",
  binary_sensor.window: window, binary_sensor.battery: battery,
  binary_sensor.motion: "motion | movement, presence, anyone, someone",
  binary_sensor.occupancy: "occupancy | occupied, presence, anyone, someone",
  binary_sensor.moisture: "leak | water, moisture, wet",
  binary_sensor.smoke: "smoke | fire, detector"}
# Things that have no domain of their own are known by one of these words in a name.
appliances: {coffee: "coffee, espresso", washer: "washer, washing", dryer: "dryer, drier",
  dishwasher: dishwasher, car: "car, ev, wallbox, vehicle", valve: "sprinkler, irrigation", tv: tv}
# A word in a name or a kind can be said as any other of its line.
synonyms: ["1, first", "2, second", "3, third", "tv, television, telly", "back, rear",
  "coffee, espresso", "exhaust, extractor, vent", "curtain, drape", "hall, hallway, corridor",
  "bathroom, washroom, restroom, bath", "living, lounge, sitting", "office, study",
  "kitchen, kitchenette", "master, main, primary", "kid, child, children", "basement, cellar",
  "vacuum, hoover, vac, roomba", "ac, aircon, conditioner, conditioning", "fridge, refrigerator",
  "maker, machine", "plug, socket, outlet", "bedside, nightstand", "christmas, xmas",
  "ceiling, overhead"]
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
  - (?:when|if) I say (?P<name>[^,:]+)[,:](?P<meaning>.*)
  - (?P<name>.+?) (?:means|is|are)\b(?P<meaning>.*)
