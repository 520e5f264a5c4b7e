- changes: {light.dining: on}
  say: |
    dining room lights on
    Turn on the chandelier.
    could you please light up the dining room
    I need the dining room light on
    can I get some light in the dining room
    lights on in the dining room
    Illuminate the dining area
    get the dining room lights
    hit the lights in the dining room
    would you mind turning on the dining room light?
    I'm about to eat so turn the dining room light on
    We're having dinner, can you put on the chandelier
    it's too dark in the dining room
    The dining room is dark
    the dining room needs some light
    I can't see anything in the dining room
    turn on the dinning room light
    TURN ON THE DINING-ROOM LIGHT!!
    switch on the light that's in the dining room
    turn on the light above the dining table
    The chandelier is off, turn it on
    turn the dining room lights back on
    I want you to switch the chandelier on right away
    Hey Jarvis, turn on the chandelier
    hey assistant turn on the chandelier
    turn on the chandelier so I can read
    turn on the chandelier for dinner
    give me some light in the dining room
    how about turning on the chandelier
    it would be great if you could turn on the chandelier
    I was wondering if you could turn on the chandelier
    any chance you could switch on the chandelier?
    are you able to turn on the chandelier?
    can the chandelier be turned on?
    I'm home, turn on the chandelier
    turn on light.dining
- changes: {light.hue: on}
  say: |
    turn on the hue go
    office light on
    turn on the lamp in my office
    turn on the study lights
    Turn on the home office lights
- changes: {light.kitchen: on}
  say: |
    turn on the kitchen light
    turn on the main kitchen light
    turn on just the kitchen light
    turn on the kitchen light but not the cabinet lights
    turn on the kitchen ceiling light
- changes: {light.kitchen: on, light.cabinet: on}
  say: |
    turn on the kitchen lights
    turn on every light in the kitchen
    both kitchen lights on
    turn on the kitchen light and the under cabinet lights
    I'm going to cook, turn on the kitchen lights
    I'm in the kitchen, turn on the lights
    brighten up the kitchen
- {model: turn_on, changes: {light.cabinet: on}, say: "turn on the cabinet lights\nunder-cabinet lighting on\nturn on the lights under the cabinets"}
- {model: turn_on, changes: {light.left: on}, say: "turn on the left lamp\nturn on the bedside lamp on the left\nturn on the bedside lamp / the left one"}
- {model: turn_on, changes: {light.left: on, light.right: on}, say: "turn on the bedside lamps\nturn on both bedside lamps\nturn on the left and right bedside lamps\nturn on the bedside lamp / both"}
- {model: turn_on, changes: {light.night: on}, say: "turn on the nightlight\nturn on the kid's light\nturn on the light in the children's room\nactivate good night\nrun the good night scene\nset the scene to good night\ngood night"}
- {model: turn_on, changes: {light.lampara: on}, say: "turn on the lampara de pie\nturn on the salon light\nturn on Lámpara de pie"}
- {model: turn_on, changes: {light.opener: on}, say: "turn on the garage light\nturn on the garage door light\nturn on the light on the garage door opener\nturn on the lights in the garage"}
- {model: turn_on, changes: {light.deck: on}, say: "turn on the back yard lights\nturn on the lights out back\nlight up the deck"}
- {model: turn_on, changes: {light.porch: on}, say: "turn on the front porch light\nturn on the front light\nturn on the light out front"}
- {model: turn_on, changes: {light.deck: on, light.porch: on}, say: "turn on the outdoor lights\nturn on all the lights outside\nexterior lights on\nturn on the porch and deck lights"}
- {model: turn_on, changes: {light.vanity: on}, say: "turn on the bathroom light\nturn on the master bath light\nturn on the upstairs bathroom light"}
- {model: turn_on, changes: {light.master: on}, say: "turn on the master bedroom light\nturn on the bedroom light\nturn on the primary bedroom light"}
- {model: turn_on, changes: {light.dining: on, light.game: on, light.family: on}, say: "turn on the dining room, game room and family room lights\nturn on the lights in the dining room, the game room, and the family room"}
- room: game_room
  changes: {light.game: on}
  say: |
    lights
    lights please
    light on
    turn on the lights in here
    it's getting dark
    I can't see a thing
    let there be light
    turn on this room's lights
    turn on all the lights in this room
- given: &lit {light.kitchen: on, light.game: on, light.master: on, light.deck: on}
  changes: {light.game: off, light.master: off}
  say: |
    turn off the upstairs lights
    turn off all lights on the second floor
    2nd floor lights off
    shut off every light upstairs
    make sure all the upstairs lights are off
    turn off the lights on the top floor
- {model: turn_off, given: *lit, changes: {light.kitchen: off}, say: "turn off the lights downstairs\nturn off the ground floor lights\nturn off the first floor lights\nI'm done in the kitchen, lights off\nI left the kitchen light on, can you turn it off?\nI don't need the kitchen light anymore, turn it off / yes\nkitchen lights out\nshut the kitchen light\ncut the kitchen lights\nturn of the kitchen light\nclose the kitchen light\nI forgot to turn off the kitchen light, please do it"}
- given: *lit
  changes: {light.kitchen: off, light.game: off, light.master: off, light.deck: off}
  say: |
    turn off all the lights
    all lights off
    turn off the lights in the whole house
    turn off the lights everywhere
    I'm leaving, switch off every light
    turn off any lights that are on
    turn off all of the lights that are still on
    turn off the lights / all of them
- {model: turn_off, given: *lit, changes: {light.kitchen: off, light.game: off, light.master: off}, say: "turn off all the indoor lights\nturn off all the lights inside\nturn off all lights except the deck\nturn off all lights but leave the deck lights on\nturn off all the lights except for the ones outside"}
- {model: turn_on, given: *lit, changes: {light.kitchen: off, light.dining: on}, say: "kitchen light off and chandelier on\nturn off the kitchen light then turn on the chandelier\nturn on the chandelier, turn off the kitchen light"}
- given: &game {light.game: on}
  changes: {light.game: 191}
  say: |
    set the game room light to 75%
    game room light 75
    game room brightness 75 percent
    change the brightness of the game room light to seventy-five percent
    make the game room light 75% bright
    increase the game room brightness to 75
    brighten the game room
    make the game room brighter
    turn up the lights in the game room by 25%
    put the game room lights at three quarters
    the game room light is too dim
    turn on the game room light at 75%
    turn on the game room light and set it to 75%
    adjust the game room lighting to 75 per cent
    could the game room be a bit brighter?
    more light in the game room
- {model: set, given: *game, changes: {light.game: 255}, say: "game room light to full brightness\nturn the game room lights all the way up\nmax out the game room light\nmake the game room light as bright as possible\nset the game room light to one hundred percent"}
- {model: turn_down, given: *game, changes: {light.game: 64}, say: "dim the game room\ndim the game room lights a little\nlower the game room lights\nit's too bright in the game room\ndim the game room light down to 25\nmake the game room light less bright\nset the game room light to a quarter\ntone down the game room light"}
- {model: set, given: *game, changes: {light.game: off}, say: "set the game room light to 0\ngame room light to zero percent"}
- {model: set, given: {light.family: on}, changes: {light.family: "(0, 0, 255)"}, say: "make the family room blue\nchange the color of the family room light to blue\nturn the family room lights blue\nI want blue light in the family room"}
- {model: set, given: {light.family: on}, changes: {light.family: "(255, 167, 87)"}, say: "set the family room light to warm white\nset the family room light to 2700K\nset the color temperature in the family room to 2700 kelvin\nmake the family room light warmer"}
- {model: toggle, changes: {light.porch: on}, say: "toggle the porch light"}
- {model: turn_on, changes: {switch.espresso: on}, say: "turn on the espresso machine\nstart the espresso maker\nturn on the coffee machine\nwarm up the espresso machine\npower on the espresso machine\nget the espresso machine going"}
- {model: turn_on, changes: {switch.tree: on}, say: "turn on the xmas tree\nturn on the christmas tree lights\nlight up the christmas tree\nturn on the plug in the family room"}
- {model: turn_off, given: {switch.pump: on}, changes: {switch.pump: off}, say: "stop the pool pump\nshut down the pump\npool pump off\ncut the power to the pool pump\nturn off the pump for the pool"}
- {model: turn_on, changes: {light.master: on, light.left: on, light.right: on}, say: "turn on the lights in the bedroom\nbedroom lights on\nturn on all the bedroom lights\nturn on the master bedroom's lights\nturn on the upstairs bedroom lights"}
- {model: turn_on, changes: {light.porch: on}, say: "switch the porch light on please, it's dark outside\nporch light, on\non with the porch light\nturn on porch\nthe porch light, turn it on\nturn on the light on the porch\nturn the light on on the porch\nI'd like to turn on the porch light\nI want the porch light turned on\ncan you make sure the porch light is on?\nleave the porch light on for me, turn it on / yes\nset the porch light to on\nturn on the deck lights, no, the porch light\nturn on the deck lights, sorry I meant the porch light\nturn on uh the porch light\nturn on the the porch light\nwould you be so kind as to turn on the porch light\nkeep the deck lights off and turn on the porch light / yes\nturn on the porch light, not the deck lights\nturn on the porch light instead of the deck lights\nguests are coming so please turn on the porch light\nhelp me turn on the porch light\nyou can turn on the porch light now\ncould I please have the porch light on\nturn on the porch light for the guests\nturn on the porch light because it's dark\nwhy not turn on the porch light\nlight the porch\nturn on the porch light\U0001F642\nturn  on\tthe porch light\nturn on the porchlight\nturn on the front yard lighting"}
- {model: turn_off, given: {light.porch: on, light.game: on}, changes: {light.porch: off}, say: "we don't need the porch light anymore, switch it off / yes\nporch light should be off\nyou can switch off the porch light\nturn the porch light off for the night\nturn off the porch light, I'm going to bed\ndon't leave the porch light on, turn it off / yes\nno lights outside please, turn them off / yes\nI want the porch light off\nswitch off whatever is on in the front yard"}
- {model: set, given: {light.game: on, light.kitchen: on}, changes: {light.game: 51, light.kitchen: 204}, say: "set the game room light to 20% and the kitchen light to 80%\ngame room light 20, kitchen light 80"}
- {model: set, changes: {light.family: on}, reply: Set Family, say: "set the family room light to red at 40%\nturn on the family room light and make it green\nmake the family room light light blue\nfamily room lights to dark red\nset the family room to a purple color"}
- {model: set, given: {light.game: on}, changes: {light.game: 26}, say: "dim the game room light to ten percent\nset the brightness to 10% in the game room\n10% brightness in the game room\nbring the game room lights down to 10\nlights in the game room at 10 percent please\ndim the lights to 10% / the game room\nset game room light brightness level 10"}
- {model: turn_off, given: {light.family: on, media_player.tv: playing, switch.tree: on}, changes: {light.family: off, media_player.tv: off}, say: "turn off everything in the family room\nshut everything down in the family room"}
- {model: turn_off, given: {light.family: on, media_player.tv: playing, switch.tree: on}, changes: {light.family: off, media_player.tv: off, switch.tree: off}, say: "turn off the tv, the tree and the family room light"}
- {model: turn_on, changes: {light.game: on, media_player.speaker: paused}, say: "pause the music and turn on the game room light\nturn on the game room light and pause the speaker\nin the game room, turn on the light and pause the music"}
- {model: [turn_on, lights], room: kitchen, changes: {light.kitchen: on, light.cabinet: on}, say: "lights on\nturn the lights on in here\nit's really dark\nI need some light\nit's too dark to cook\nbrighten things up\nit's a bit dim in here"}
- {model: turn_on, room: kitchen, changes: {light.game: on}, say: "turn on the game room light\nturn on the lights in the games room"}
- {model: [turn_off, lights], changes: {light.night: on}, say: "good night"}
- {model: [turn_off, porch light], given: {light.porch: on}, changes: {light.porch: off}, say: "douse the porch light"}
- {model: turn_on, changes: {light.game: on, light.dining: on}, say: "turn on the game room light / and the dining room too\nturn on the game room light / do the same in the dining room"}
- changes: {light.porch: "on"}
  say: |
    if the patio door is open and the pool pump is off, turn on the porch light
    turn on the porch light if Sam is home or the patio door is open
    Turn on the porch light. If the patio door is open.
