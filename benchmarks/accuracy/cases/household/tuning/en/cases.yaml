# Model-labelled. The people are made up.
tests:
  - sentences: ['Give me a shout when the washing machine''s finished, will you?']
    context_device: kitchen_sat
    expect_response: [washing, washer]
    expect_announced: []
    expect_queued: []
  - sentences: [['Let me know once the washing''s done, I need to hang it out.', {set: {sensor.washer: {state: finished}, sensor.washer_left: {state: '0'}, sensor.washer_power: {state: '0'}}}]]
    context_device: kitchen_sat
    expect_announced: [washing, washer]
  - sentences: [[Tell me when the car gets to ninety percent., {set: {sensor.car_battery: {state: '91'}}}]]
    context_device: living_sat
    expect_announced: [car, Leaf]
  - sentences: [[Warn me if the garage door's left open for more than five minutes., {set: {cover.garage: {state: open}}}, {wait: 320}]]
    context_device: kitchen_sat
    expect_announced: [garage]
  - sentences: [[Warn me if the bathroom window stays open for twenty minutes., {set: {binary_sensor.window: {state: 'on'}}}, {wait: 300}, {set: {binary_sensor.window: {state: 'off'}}}, {wait: 1200}]]
    context_device: kitchen_sat
    expect_announced: []
  - sentences: ['Whenever Owen comes home, switch the porch light on.']
    context_device: living_sat
    expect_response: [Owen]
    expect_announced: []
    expect_queued: []
  - sentences: [['Every time Owen gets in, put the hallway light on for him.', {set: {person.owen: {state: home}}}]]
    context_device: living_sat
    expect_changes: {light.hall: {state: 'on'}}
  - sentences: [[Remind me to pay the window cleaner when I get home., It's Owen., {set: {person.owen: {state: home}}}]]
    context_device: kitchen_sat
    expect_announced: [cleaner]
  - sentences: [[Tell me when the dishwasher's done., {say: 'What are you keeping an eye on for me?', expect_response: [dishwasher]}, Cancel the dishwasher one., {set: {sensor.dishwasher: {state: finished}, sensor.dishwasher_left: {state: '0'}}}]]
    context_device: kitchen_sat
    expect_announced: []
  - sentences: [['When Owen gets home, unlock the front door.', {set: {person.owen: {state: home}}}]]
    context_device: kitchen_sat
    expect_queued: []
  - sentences: ['How long has the washing got to go?']
    context_device: kitchen_sat
    expect_response: ['37']
  - sentences: ['What''s the car charged to at the moment?']
    context_device: living_sat
    expect_response: ['58']
  - sentences: [[Set an egg timer for six minutes., 'And another for the toast, three minutes.', Add two minutes to the eggs.]]
    context_device: kitchen_sat
    expect_timers: [480, 180]
  - sentences: [['Timer for the lasagne, forty minutes.', 'One for the broccoli as well, seven minutes.', 'What timers have I got going?']]
    context_device: kitchen_sat
    expect_timers: [2400, 420]
    expect_mentions: [lasagne, broccoli]
  - sentences: [Remind me on the first of every month at nine in the morning to read the meter.]
    context_device: living_sat
    expect_queued: ['2026-12-01 09:00']
  - sentences: ['Every year on the fourth of March at ten a.m., remind me to ring Auntie Meena.']
    context_device: living_sat
    expect_queued: ['2027-03-04 10:00']
  - sentences: [[Remind me to defrost the prawns., Six this evening.]]
    context_device: kitchen_sat
    expect_queued: ['2026-11-17 18:00']
  - sentences: [Play the album Blue Lines in the living room.]
    context_device: kitchen_sat
    expect_changes: {media_player.second: {state: playing}}
    ignore_changes: {media_player.second: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: ['Ooh, who''s this singing?']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_response: [Winehouse]
  - sentences: ['Put it on shuffle, please.']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_changes: {media_player.kitchen: {attributes: {shuffle: true}}}
  - sentences: [Morning!]
    context_device: kitchen_sat
    context_now: '2026-11-17 07:20'
    expect_mentions: [piano]
    expect_response: [rain, rainy, raining]
  - sentences: [[{say: 'Right, we''re heading out now.', expect_response: [lamp]}, 'Yes, please.']]
    context_device: kitchen_sat
    setup: {light.lamp: {state: 'on'}, lock.door: {state: unlocked}}
    expect_changes: {light.lamp: {state: 'off'}, lock.door: {state: locked}}
  - sentences: [Help! I've slipped and I can't get up!]
    context_device: bath_sat
    expect_announced: [bathroom]
  - sentences: ['Can you help me with my fractions homework later?']
    context_device: living_sat
    expect_announced: []
  - sentences: [['How warm is it in the nursery?', 'Sorry, I missed that. Say it again?']]
    context_device: kitchen_sat
    expect_response: ['19.5']
  - sentences: ['So what sort of things can you actually do?']
    context_device: living_sat
    expect_response: [light, lights]
  - sentences: ['How d''you spell necessary?']
    context_device: living_sat
    expect_response: [N-E-C-E-S-S-A-R-Y, 'N, E, C, E, S, S, A, R, Y', N E C E S S A R Y, N. E. C. E. S. S. A. R. Y, N - E - C - E - S - S - A - R - Y]
  - sentences: [Tell the bedroom that the taxi's outside.]
    context_device: kitchen_sat
    expect_announced: [taxi, taxi's]
  - sentences: [['When I say reading time, turn on the corner lamp and turn off the TV.', Reading time.]]
    context_device: living_sat
    setup: {media_player.tv: {state: 'on'}}
    expect_changes: {light.lamp: {state: 'on'}, media_player.tv: {state: 'off'}}
  - sentences: [['From now on, when I say snack attack, put the kitchen light on.', Forget snack attack., Snack attack.]]
    context_device: living_sat
