# Model-labelled. The people are made up.
tests:
  - sentences: ['Oye, avísame cuando acabe el lavavajillas.']
    context_device: living_sat
    expect_response: [lavavajillas]
    expect_announced: []
    expect_queued: []
  - sentences: [['Cuando termine la lavadora me lo dices, que tengo que tender.', {set: {sensor.washer: {state: finished}, sensor.washer_left: {state: '0'}, sensor.washer_power: {state: '0'}}}]]
    context_device: kitchen_sat
    expect_announced: [lavadora]
  - sentences: [[Avísame cuando el coche llegue al ochenta por ciento., {set: {sensor.car_battery: {state: '80'}}}]]
    context_device: living_sat
    expect_announced: [coche, Zoe]
  - sentences: [['Si la puerta del garaje se queda abierta diez minutos, avísame.', {set: {cover.garage: {state: open}}}, {wait: 620}]]
    context_device: kitchen_sat
    expect_announced: [garaje]
  - sentences: ['Cuando llegue Andrés a casa, enciende la luz del porche.']
    context_device: kitchen_sat
    expect_response: [Andrés]
    expect_announced: []
    expect_queued: []
  - sentences: [['Cada vez que llegue Andrés, enciende la luz del pasillo.', {set: {person.andres: {state: home}}}, {set: {light.hall: {state: 'off'}}}, {set: {person.andres: {state: not_home}}}, {wait: 600}, {set: {person.andres: {state: home}}}]]
    context_device: kitchen_sat
    expect_changes: {light.hall: {state: 'on'}}
  - sentences: [[Enciende el ventilador cuando el cuarto del bebé pase de veinticinco grados., {set: {sensor.temperature: {state: '26.1'}}}]]
    context_device: living_sat
    expect_changes: {fan.room: {state: 'on'}}
  - sentences: [['Cuando llegue Andrés, abre la puerta del garaje.', {set: {person.andres: {state: home}}}]]
    context_device: kitchen_sat
    expect_queued: []
  - sentences: ['¿Cuánto le queda al lavavajillas?']
    context_device: kitchen_sat
    expect_response: ['18']
  - sentences: ['¿Cómo va de batería el coche?']
    context_device: living_sat
    expect_response: ['58']
  - sentences: [[Pon un temporizador de dieciocho minutos para el arroz., Y otro de cinco para las gambas., Quita el de las gambas.]]
    context_device: kitchen_sat
    expect_timers: [1080]
  - sentences: [['Temporizador para la tortilla, cuatro minutos.', Dale un minuto más.]]
    context_device: kitchen_sat
    expect_timers: [300]
  - sentences: [Recuérdame el día cinco de cada mes a las diez de la mañana pagar la comunidad.]
    context_device: living_sat
    expect_queued: ['2026-12-05 10:00']
  - sentences: [[Recuérdame llamar a la farmacia., Mañana a las once de la mañana.]]
    context_device: kitchen_sat
    expect_queued: ['2026-11-18 11:00']
  - sentences: ['Ponme algo de Rosalía en el salón, anda.']
    context_device: kitchen_sat
    expect_changes: {media_player.second: {state: playing}}
    ignore_changes: {media_player.second: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: ['¿Cómo se llama esta canción?']
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_response: [Mediterráneo]
  - sentences: [Pon esta canción en bucle.]
    context_device: kitchen_sat
    setup: {media_player.kitchen: {state: playing}}
    expect_changes: {media_player.kitchen: {attributes: {repeat: one}}}
  - sentences: ['Hola, buenos días.']
    context_device: kitchen_sat
    context_now: '2026-11-17 07:20'
    expect_mentions: [pediatra]
  - sentences: [[{say: 'Bueno, nos vamos ya.', expect_response: [ventana]}, 'No, déjalo así.']]
    context_device: kitchen_sat
    setup: {binary_sensor.window: {state: 'on'}, light.lamp: {state: 'on'}}
  - sentences: [[{say: 'Buenas noches, hasta mañana.', expect_response: [principal]}, 'Sí, por favor.']]
    context_device: bed_sat
    context_now: '2026-11-17 22:40'
    setup: {lock.door: {state: unlocked}}
    expect_changes: {lock.door: {state: locked}}
  - sentences: [¡Socorro! ¡Que me he caído!]
    context_device: bath_sat
    expect_announced: [baño]
  - sentences: ['Ay, que venga alguien, por favor, necesito ayuda.']
    context_device: bed_sat
    expect_announced: [dormitorio]
  - sentences: [['¿Qué temperatura hace en el cuarto del bebé?', '¿Me lo repites, hija? No te he oído.']]
    context_device: living_sat
    expect_response: ['19,5']
  - sentences: ['A ver, ¿y tú qué sabes hacer?']
    context_device: living_sat
    expect_response: [luz, luces]
  - sentences: [Deletréame zanahoria.]
    context_device: kitchen_sat
    expect_response: [Z-A-N-A-H-O-R-I-A, 'Z, A, N, A, H, O, R, I, A', Z A N A H O R I A, Z. A. N. A. H. O. R. I. A, Z - A - N - A - H - O - R - I - A]
  - sentences: [Di en el salón que la cena ya está.]
    context_device: kitchen_sat
    expect_announced: [cena]
  - sentences: [['Cuando diga hora de la siesta, apaga la tele y enciende el ventilador.', Hora de la siesta.]]
    context_device: living_sat
    setup: {media_player.tv: {state: 'on'}}
    expect_changes: {media_player.tv: {state: 'off'}, fan.room: {state: 'on'}}
