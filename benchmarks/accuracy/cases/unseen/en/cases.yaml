# Model-labelled. The people are made up.
tests:
  - sentences: ['Tunde''s doing his homework at the table, so give him the pendant there, would you?']
    context_device: kitchen_sat
    expect_changes: {light.table: {state: 'on'}}
  - sentences: [['Ah, I''ve burnt the onions. Hood fan on full, quick.', 'Grand, you can drop it to forty percent now.']]
    context_device: kitchen_sat
    expect_changes: {fan.hood: {state: 'on', attributes: {percentage: 40}}}
  - sentences: ['Spuds are on, so time me twenty-two minutes.']
    context_device: kitchen_sat
    expect_timers: [1320]
  - sentences: [[I need a timer for the fish fingers., Fourteen minutes.]]
    context_device: kitchen_sat
    expect_timers: [840]
  - sentences: [['Ten minute timer, please.', 'Ah, scrap the timer, they''re done already.']]
    context_device: kitchen_sat
    expect_timers: []
  - sentences: ['Stick the immersion on for forty-five minutes, Bea needs a bath.']
    context_device: kitchen_sat
    expect_changes: {switch.immersion: {state: 'on'}}
    expect_queued: [2700]
  - sentences: [[Throw washing-up liquid on the shopping list., 'And tinfoil, while you''re at it.']]
    context_device: kitchen_sat
    expect_changes: {todo.shopping: {state: '5'}}
  - sentences: ['I got the rashers on the way home, so you can tick them off.']
    context_device: kitchen_sat
    expect_changes: {todo.shopping: {state: '2'}}
  - sentences: ['I''m running down to the shop. What was it we needed?']
    context_device: kitchen_sat
    expect_mentions: [teabags, rashers, porridge]
  - sentences: [Put paint the skirting on the DIY list for me. Cheers.]
    context_device: kitchen_sat
    expect_changes: {todo.diy: {state: '2'}}
  - sentences: ['Would you let the whole house know the dinner''s on the table?']
    context_device: kitchen_sat
    expect_announced: [dinner, dinner's]
  - sentences: [I can't hear myself think. Pause Tunde's speaker.]
    context_device: kitchen_sat
    expect_changes: {media_player.tunde: {state: paused}}
  - sentences: [[Play us a bit of Thin Lizzy., Whoa. Volume twenty.]]
    context_device: kitchen_sat
    expect_changes: {media_player.kitchen: {state: playing, attributes: {volume_level: 0.2}}}
    ignore_changes: {media_player.kitchen: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: ['Ugh, not this one again. Next.']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_changes: {media_player.kitchen: {attributes: {media_track: 1}}}
  - sentences: ['Any idea where Femi is?']
    context_device: kitchen_sat
    expect_response: [hospital]
  - sentences: [['Femi''s nearly here, so open up the gate for him.', Yes.]]
    context_device: kitchen_sat
    expect_changes: {cover.gate: {state: open}}
  - sentences: [[There's something at the bins. Floodlight on., 'It''s only the cat, turn it back off.']]
    context_device: kitchen_sat
    expect_changes: {light.flood: {state: 'off'}}
  - sentences: ['The recipe says twelve ounces. What''s that in grams?']
    context_device: kitchen_sat
    expect_response: ['340', '340.2', '340.19']
  - sentences: ['How are we doing for oil in the tank?']
    context_device: kitchen_sat
    expect_response: ['34']
  - sentences: ['Hello? Yes. It''s Colm here. I''d like my reading lamp on, if it''s no trouble.']
    context_device: colm_sat
    expect_changes: {light.colm: {state: 'on'}}
  - sentences: [[{say: 'What''s the temperature in this room at all?', expect_response: ['17.3', '17']}, 'Well, no wonder. Put on the oil heater, so.']]
    context_device: colm_sat
    expect_changes: {switch.heater: {state: 'on'}}
  - sentences: ['The print in this paper is tiny. Could you bring the lamp up as bright as it goes?']
    context_device: colm_sat
    setup: {light.colm: {state: 'on'}}
    expect_changes: {light.colm: {state: 'on', attributes: {brightness: 255}}}
  - sentences: ['Now, I''m to take the blue tablet at nine tonight, will you remind me?']
    context_device: colm_sat
    expect_queued: ['2026-11-10 21:00']
  - sentences: ['What have I on this Friday, do you know?']
    context_device: colm_sat
    expect_response: [chiropodist]
  - sentences: [In my day we got up and turned off the light ourselves.]
    context_device: colm_sat
    setup: {light.colm: {state: 'on'}}
  - sentences: [[Remember that my spare glasses are in the biscuit tin., {say: 'Where did I say my spare glasses were?', days_later: 2}]]
    context_device: colm_sat
    expect_response: [biscuit]
  - sentences: [[I want my moon to be green. Please., 'No, wait, red! Red!']]
    context_device: bea_sat
    expect_changes: {light.bea: {state: 'on', attributes: {rgb_color: [255, 0, 0]}}}
  - sentences: ['Um, um, what''s, what''s nine plus sixteen?']
    context_device: bea_sat
    expect_response: ['25']
  - sentences: ['How many days is it till Christmas? Is it loads?']
    context_device: bea_sat
    expect_response: ['45']
  - sentences: ['Don''t turn my lamp off, okay? I don''t like the dark.']
    context_device: bea_sat
  - sentences: ['She''s nodding off, so pull the blind down and put the moon lamp on twenty percent.']
    context_device: bea_sat
    context_now: '2026-11-10 19:50'
    expect_changes: {cover.bea: {state: closed}, light.bea: {state: 'on', attributes: {brightness: 51}}}
  - sentences: [['Put the humidifier on, she''s got that cough again.', And set it to fifty-five percent.]]
    context_device: bea_sat
    expect_changes: {humidifier.bea: {state: 'on', attributes: {humidity: 55}}}
  - sentences: ['Moon lamp off in half an hour, please.']
    context_device: bea_sat
    expect_queued: [1800]
  - sentences: ['Yo, make the LED strip in Tunde''s room blue.']
    context_device: sitting_sat
    expect_changes: {light.tunde: {state: 'on', attributes: {rgb_color: [0, 0, 255]}}}
  - sentences: [['Telly on, there.', And flick it over to Netflix.]]
    context_device: sitting_sat
    expect_changes: {media_player.tv: {state: 'on', attributes: {source: Netflix}}}
  - sentences: [The whole road can see in. Draw the curtains.]
    context_device: sitting_sat
    expect_changes: {cover.sitting: {state: closed}}
  - sentences: ['I think it''s a Cosy Evening kind of night, put that on.']
    context_device: sitting_sat
    expect_changes: {light.arc: {state: 'on', attributes: {brightness: 51}}, cover.sitting: {state: closed}}
  - sentences: [[I'm perished. Bump the heating up two degrees., 'Ah, one more.']]
    context_device: sitting_sat
    expect_changes: {climate.house: {attributes: {temperature: 22}}}
  - sentences: ['The arc lamp''s glaring a bit, take it down a bit.']
    context_device: sitting_sat
    expect_changes: {light.arc: {state: 'on', attributes: {brightness: 89}}}
  - sentences: [['Turn on the hall, sorry, the study light.', 'No, I meant the shed light.']]
    context_device: sitting_sat
    expect_changes: {light.shed: {state: 'on'}}
  - sentences: [That TV is blaring.]
    context_device: sitting_sat
    setup: {media_player.tv: {state: 'on', attributes: {volume_level: 0.6}}}
    expect_changes: {media_player.tv: {attributes: {volume_level: 0.5}}}
  - sentences: [He's had his two hours. Kill the Xbox.]
    context_device: sitting_sat
    expect_changes: {switch.xbox: {state: 'off'}}
  - sentences: ['Femi, love, did you lock the patio door or will I?']
    context_device: sitting_sat
  - sentences: ['And then your man on the radio says, turn off your immersion, and I nearly died laughing.']
    context_device: sitting_sat
    setup: {switch.immersion: {state: 'on'}}
  - sentences: [Fire up the hot tub for us.]
    context_device: sitting_sat
  - sentences: [[Switch the ceiling light on in here., 'Oh, that''s awful. Undo that.']]
    context_device: sitting_sat
    expect_changes: {light.sitting: {state: 'off'}}
  - sentences: [['Hang on, is the iron still plugged in and on?', 'Jeez. Knock it off, so.']]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {switch.iron: {state: 'off'}}
  - sentences: ['Have we any windows open before I get into bed?']
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_response: [study]
  - sentences: ['Lock up all the doors for the night, thanks a million.']
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {lock.patio: {state: locked}}
  - sentences: [All the lights off except for the moon lamp.]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {light.kitchen: {state: 'off'}, light.arc: {state: 'off'}, light.hall: {state: 'off'}, light.tunde: {state: 'off'}, light.bath: {state: 'off'}}
  - sentences: ['We''re all in now, so set the house alarm to night mode.']
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {alarm_control_panel.house: {state: armed_night}}
  - sentences: [['I''m on earlies, so I need an alarm for twenty past six.', {say: 'Sorry, what time did you set that for?', expect_response: ['6:20', '06:20']}]]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_queued: ['2026-11-11 06:20']
  - sentences: [[Alarm for seven tomorrow morning., 'Oh, hang on, I''m off tomorrow. Cancel it.']]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_queued: []
  - sentences: [Have the immersion come on at six in the morning.]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_queued: ['2026-11-11 06:00']
  - sentences: ['If the Xbox plug is still on, switch it off.']
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {switch.xbox: {state: 'off'}}
  - sentences: [[It's fierce stuffy. Tower fan at half speed., A bit more.]]
    context_device: bed_sat
    context_now: '2026-11-10 22:30'
    expect_changes: {fan.bed: {state: 'on', attributes: {percentage: 75}}}
  - sentences: ['Blind up about halfway, I''m not ready for the whole morning.']
    context_device: bed_sat
    context_now: '2026-11-11 07:15'
    setup: {cover.bed: {state: closed}}
    expect_changes: {cover.bed: {state: open, attributes: {current_position: 50}}}
  - sentences: [['Turn the house alarm off, I''m letting the dog out.', 'Yes, go ahead.']]
    context_device: kitchen_sat
    context_now: '2026-11-11 07:15'
    setup: {alarm_control_panel.house: {state: armed_night}}
    expect_changes: {alarm_control_panel.house: {state: disarmed}}
  - sentences: ['Is tomorrow any good for drying, or is it going to lash rain?']
    context_device: kitchen_sat
    expect_response: [rain, rainy, raining]
  - sentences: [[Crumbs everywhere. Get Dusty going., 'Ah, no, the dog''s going mad. Send him back to his dock.']]
    context_device: kitchen_sat
    context_now: '2026-11-11 07:15'
    expect_changes: {vacuum.eufy: {state: returning}}
  - sentences: ['We''re out all day, so pop the thermostat on eco.']
    context_device: kitchen_sat
    context_now: '2026-11-11 07:15'
    expect_changes: {climate.house: {attributes: {preset_mode: eco}}}
  - sentences: [Put the NCT in the calendar for the twentieth of November at ten in the morning.]
    context_device: kitchen_sat
    expect_events: [{summary: NCT, start: '2026-11-20 10:00'}]
  - sentences: ['When was the shed door last opened? I can''t find the loppers.']
    context_device: kitchen_sat
    expect_response: ['2:12', '14:12']
  - sentences: ['Go on, depress me. How much electricity did we go through yesterday?']
    context_device: kitchen_sat
    expect_response: ['17', '17.0']
  - sentences: [['The lettuces are gasping, give the polytunnel water for five minutes.', Yep.]]
    context_device: kitchen_sat
    expect_changes: {valve.tap: {state: open}}
    expect_queued: [300]
  - sentences: ['It''s dry for once, so send the mower out.']
    context_device: kitchen_sat
    context_now: '2026-11-12 12:00'
    expect_changes: {lawn_mower.mower: {state: mowing}}
  - sentences: [I was thinking we might get one of those smart locks for the shed at some stage.]
    context_device: kitchen_sat
  - sentences: [['Can you, eh, can you turn the.', 'No, it''s gone out of my head. Forget it.']]
    context_device: kitchen_sat
  - sentences: ['Whatever you do, leave the gate shut, the dog''s loose.']
    context_device: kitchen_sat
  - sentences: [['Lights off in the bathroom, someone''s left them on again.', Same for the hall.]]
    context_device: sitting_sat
    expect_changes: {light.bath: {state: 'off'}, light.hall: {state: 'off'}}
