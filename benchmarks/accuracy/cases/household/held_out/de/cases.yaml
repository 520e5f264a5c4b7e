# Model-labelled. The people are made up.
tests:
  - sentences: ['Jedes Mal, wenn Theresa heimkommt, soll das Hoflicht angehen.']
    context_device: kitchen_sat
    expect_response: [Theresa]
    expect_announced: []
    expect_queued: []
  - sentences: [['Kannst du mich informieren, wenn der Trockner fertig ist?', {set: {binary_sensor.dryer: {state: 'off'}, sensor.dryer_left: {state: '0'}, sensor.dryer_power: {state: '0'}}}]]
    context_device: living_sat
    expect_announced: [Trockner]
  - sentences: [['Ich möchte es wissen, sobald das Auto über siebzig Prozent hat.', {set: {sensor.car_battery: {state: '73'}}}]]
    context_device: living_sat
    expect_announced: [Auto, Enyaq]
  - sentences: [['Wenn das Hoftor aufgeht, schalt bitte das Licht im Vorraum ein.', {set: {cover.gate: {state: open}}}]]
    context_device: kitchen_sat
    expect_changes: {light.hall: {state: 'on'}}
  - sentences: ['Braucht der Geschirrspüler noch lang?']
    context_device: kitchen_sat
    expect_response: ['26']
  - sentences: [['Einen Timer für die Knödel, zwanzig Minuten.', 'Für den Braten auch einen, fünfzig Minuten.', 'Was ist noch bei den Knödeln übrig?']]
    context_device: kitchen_sat
    expect_timers: [1200, 3000]
    expect_response: ['19', '20']
  - sentences: [Bitte jährlich am ersten November um zehn Uhr an die Winterreifen erinnern.]
    context_device: living_sat
    expect_queued: ['2026-11-01 10:00']
  - sentences: ['Wer singt denn da grad?']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_response: [Falco]
  - sentences: [Spiel das bitte überall.]
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_changes: {media_player.second: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_title, media_artist, media_content_id, media_content_type, group_members], media_player.second: [media_title, media_artist, media_content_id, media_content_type, group_members]}
  - sentences: [Schönen guten Morgen!]
    context_device: kitchen_sat
    context_now: '2026-10-07 07:05'
    expect_mentions: [Physiotherapie]
  - sentences: ['Bitte helft mir, mir ist so schwindlig, ich komm nicht mehr hoch!']
    context_device: bed_sat
    expect_announced: [Gästezimmer]
  - sentences: [['Wie viel Akku hat das Auto noch?', 'Was hast du gesagt?']]
    context_device: living_sat
    expect_response: ['41']
  - sentences: ['Wobei kannst du mir denn so helfen?']
    context_device: living_sat
    expect_response: [Licht, Lichter, Lampen, Lampe, Beleuchtung]
    expect_announced: []
  - sentences: [['Merk dir: Wenn ich Jausenzeit sage, schaltest du die Spots in der Küche ein.', {say: Jausenzeit., days_later: 1}]]
    context_device: living_sat
    expect_changes: {light.kitchen: {state: 'on'}}
