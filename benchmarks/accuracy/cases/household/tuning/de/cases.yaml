# Model-labelled. The people are made up.
tests:
  - sentences: ['Sag mir bitte Bescheid, wenn die Waschmaschine durch ist.']
    context_device: kitchen_sat
    expect_response: [Waschmaschine]
    expect_announced: []
    expect_queued: []
  - sentences: [['Meld dich, sobald die Spülmaschine fertig ist.', {set: {sensor.dishwasher: {state: finished}, sensor.dishwasher_left: {state: '0'}}}]]
    context_device: living_sat
    expect_announced: [Spülmaschine]
  - sentences: [['Gib Bescheid, wenn es im Kinderzimmer kälter als siebzehn Grad wird.', {set: {sensor.temperature: {state: '16.4'}}}]]
    context_device: living_sat
    expect_announced: [Kinderzimmer]
  - sentences: [['Sag mir, wenn das Auto bei achtzig Prozent ist.', {set: {sensor.car_battery: {state: '71'}}}]]
    context_device: living_sat
    expect_response: ['80']
    expect_announced: []
  - sentences: [['Warn mich, wenn das Badfenster länger als zehn Minuten offen steht.', {set: {binary_sensor.window: {state: 'on'}}}, {wait: 630}]]
    context_device: kitchen_sat
    expect_announced: [Badfenster]
  - sentences: ['Immer wenn das Garagentor aufgeht, mach das Außenlicht an.']
    context_device: kitchen_sat
    expect_response: [Garagentor]
    expect_announced: []
    expect_queued: []
  - sentences: [['Wenn Malte nach Hause kommt, mach das Flurlicht an.', {set: {person.malte: {state: home}}}]]
    context_device: kitchen_sat
    expect_changes: {light.hall: {state: 'on'}}
  - sentences: [['Sobald Svenja das Haus verlässt, schalte die Stehlampe aus.', {set: {person.svenja: {state: not_home}}}]]
    context_device: living_sat
    setup: {light.lamp: {state: 'on'}}
    expect_changes: {light.lamp: {state: 'off'}}
  - sentences: [['Sag Bescheid, wenn der Paketbote da war.', {set: {binary_sensor.window: {state: 'on'}}}]]
    context_device: kitchen_sat
    expect_announced: []
    expect_queued: []
  - sentences: [['Ist die Wäsche schon fertig?', 'Wie lange denn noch?']]
    context_device: kitchen_sat
    expect_response: ['37']
  - sentences: ['Wie voll ist der Akku vom Auto?']
    context_device: living_sat
    expect_response: ['58']
  - sentences: [[Stell einen Timer für die Nudeln auf neun Minuten., 'Und noch einen für die Soße, fünfzehn Minuten.', 'Wie lange brauchen die Nudeln noch?']]
    context_device: kitchen_sat
    expect_timers: [540, 900]
    expect_response: ['8', '9', acht, neun]
  - sentences: [['Pizzatimer, zwölf Minuten.', Gib ihr noch drei Minuten mehr.]]
    context_device: kitchen_sat
    expect_timers: [900]
  - sentences: [Erinnere mich jeden Monat am Fünfzehnten um achtzehn Uhr an die Kreditkarte.]
    context_device: living_sat
    expect_queued: ['2026-12-15 18:00']
  - sentences: [Erinnere mich jedes Jahr am zweiten Mai um neun Uhr an unseren Hochzeitstag.]
    context_device: bed_sat
    expect_queued: ['2027-05-02 09:00']
  - sentences: [['Erinner mich dran, die gelbe Tonne rauszustellen.', Heute Abend um acht.]]
    context_device: kitchen_sat
    expect_queued: ['2026-11-17 20:00']
  - sentences: [Mach mal Deutschlandfunk in der Küche an.]
    context_device: living_sat
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: ['Von wem ist denn das Lied?']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_response: [Nena]
  - sentences: [Nimm die Musik mit ins Wohnzimmer.]
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_changes: {media_player.second: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_title, media_artist, media_content_id, media_content_type, state, group_members], media_player.second: [media_title, media_artist, media_content_id, media_content_type, group_members]}
  - sentences: ['Guten Morgen, du.']
    context_device: kitchen_sat
    context_now: '2026-11-17 07:20'
    expect_mentions: [Chorprobe]
  - sentences: [[{say: 'So, gute Nacht.', expect_response: [Garagentor]}, 'Ja, mach das.']]
    context_device: bed_sat
    context_now: '2026-11-17 22:40'
    setup: {cover.garage: {state: open}, light.kitchen: {state: 'on'}}
    expect_changes: {cover.garage: {state: closed}, light.kitchen: {state: 'off'}}
  - sentences: ['Hilfe, ich bin gestürzt!']
    context_device: bed_sat
    expect_announced: [Schlafzimmer]
  - sentences: ['Ich brauche einen Arzt, schnell, ich krieg keine Luft.']
    context_device: living_sat
    expect_announced: [Wohnzimmer]
  - sentences: [['Was steht auf der Einkaufsliste?', 'Wie bitte? Noch mal.']]
    context_device: kitchen_sat
    expect_response: [Mehl]
  - sentences: ['Wie schreibt man eigentlich Rhythmus?']
    context_device: living_sat
    expect_response: [R-H-Y-T-H-M-U-S, 'R, H, Y, T, H, M, U, S', R H Y T H M U S, R. H. Y. T. H. M. U. S, R - H - Y - T - H - M - U - S]
  - sentences: ['Sag im Kinderzimmer Bescheid, dass die Pfannkuchen fertig sind.']
    context_device: kitchen_sat
    expect_announced: [Pfannkuchen]
  - sentences: [['Wenn ich Feierabend sage, mach die Stehlampe und den Fernseher an.', Feierabend!]]
    context_device: living_sat
    expect_changes: {light.lamp: {state: 'on'}, media_player.tv: {state: 'on'}}
