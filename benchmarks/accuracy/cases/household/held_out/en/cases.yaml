# Model-labelled. The people are made up.
tests:
  - sentences: ['Soon as Aroha''s back, flick the deck lights on.']
    context_device: living_sat
    expect_response: [Aroha]
    expect_announced: []
    expect_queued: []
  - sentences: [['I''m waiting on my jeans, so can you tell me when the dryer stops?', {set: {binary_sensor.dryer: {state: 'off'}, sensor.dryer_left: {state: '0'}, sensor.dryer_power: {state: '0'}}}]]
    context_device: living_sat
    expect_announced: [dryer]
  - sentences: [[I want to know if the side gate's been open for three minutes., {set: {cover.gate: {state: open}}}, {wait: 200}]]
    context_device: kitchen_sat
    expect_announced: [gate]
  - sentences: [['Any time the playroom window opens, turn the pedestal fan off.', {set: {binary_sensor.window: {state: 'on'}}}]]
    context_device: kitchen_sat
    setup: {fan.room: {state: 'on'}}
    expect_changes: {fan.room: {state: 'off'}}
  - sentences: ['Is there much longer on the dryer?']
    context_device: kitchen_sat
    expect_response: ['52']
  - sentences: [[Give me twenty-five minutes on a scones timer., 'Start one for the soup too, ten minutes.', The scones need another five minutes.]]
    context_device: kitchen_sat
    expect_timers: [1800, 600]
  - sentences: ['On the twentieth of each month at seven p.m., remind me to flea the cat.']
    context_device: living_sat
    expect_queued: ['2026-10-20 19:00']
  - sentences: [[Don't let me forget to book the ferry., Tomorrow at noon.]]
    context_device: kitchen_sat
    expect_queued: ['2026-10-08 12:00']
  - sentences: [Chuck on my road trip playlist in the back bedroom.]
    context_device: kitchen_sat
    expect_changes: {media_player.second: {state: playing}}
    ignore_changes: {media_player.second: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: [[{say: 'Night night, I''m off to bed.', expect_response: [gate]}, 'Yeah, do that.']]
    context_device: bed_sat
    context_now: '2026-10-07 23:00'
    setup: {cover.gate: {state: open}, light.outside: {state: 'on'}}
    expect_changes: {cover.gate: {state: closed}, light.outside: {state: 'off'}}
  - sentences: ['Somebody help me, please, I''ve hurt my hip.']
    context_device: bath_sat
    expect_announced: [ensuite]
  - sentences: ['Can you spell out giraffe for me?']
    context_device: kid_sat
    expect_response: [G-I-R-A-F-F-E, 'G, I, R, A, F, F, E', G I R A F F E, G. I. R. A. F. F. E, G - I - R - A - F - F - E]
  - sentences: [Let them know in the playroom that it's time to pack up.]
    context_device: kitchen_sat
    expect_announced: [pack]
  - sentences: [['If I say footy''s on, I want you to turn on the TV and switch off the sofa lamp.', Footy's on.]]
    context_device: living_sat
    setup: {light.lamp: {state: 'on'}}
    expect_changes: {media_player.tv: {state: 'on'}, light.lamp: {state: 'off'}}
