# Model-labelled. The people are made up.
tests:
  - sentences: ['Porfa, me avisas en cuanto pare la secadora.']
    context_device: kitchen_sat
    expect_response: [secadora]
    expect_announced: []
    expect_queued: []
  - sentences: [[Quiero que me avises cuando Rafa llegue a la casa., {set: {person.rafa: {state: home}}}]]
    context_device: living_sat
    expect_announced: [Rafa]
  - sentences: [[Avísame cuando la ventana del estudio lleve más de quince minutos abierta., {set: {binary_sensor.window: {state: 'on'}}}, {wait: 930}]]
    context_device: living_sat
    expect_announced: [ventana]
  - sentences: [['Siempre que se abra el portón, prende la luz del patio.', {set: {cover.gate: {state: open}}}]]
    context_device: kitchen_sat
    expect_changes: {light.outside: {state: 'on'}}
  - sentences: [[Avísame cuando esté listo el lavavajillas., 'Mejor ya no, cancela ese aviso.', {set: {sensor.dishwasher: {state: finished}, sensor.dishwasher_left: {state: '0'}}}]]
    context_device: kitchen_sat
    expect_announced: []
  - sentences: [['¿Ya acabó la secadora?', '¿Y cuánto le falta?']]
    context_device: kitchen_sat
    expect_response: ['52']
  - sentences: [[Ponme un temporizador para los frijoles de cuarenta minutos., 'Otro para el flan, de media hora.', Súmale diez minutos a los frijoles.]]
    context_device: kitchen_sat
    expect_timers: [3000, 1800]
  - sentences: ['Cada mes, el día veintiocho a las seis de la tarde, recuérdame pagar el agua.']
    context_device: living_sat
    expect_queued: ['2026-10-28 18:00']
  - sentences: [[Acuérdame de regar las macetas., A las siete de la noche.]]
    context_device: kitchen_sat
    expect_queued: ['2026-10-07 19:00']
  - sentences: [Quiero oír a Los Panchos aquí en la cocina.]
    context_device: kitchen_sat
    expect_changes: {media_player.kitchen: {state: playing}}
    ignore_changes: {media_player.kitchen: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: [[{say: 'Ya nos vamos, eh.', expect_response: [tele, TV, Roku]}, 'Sí, apágala.']]
    context_device: kitchen_sat
    setup: {media_player.tv: {state: 'on'}}
    expect_changes: {media_player.tv: {state: 'off'}}
  - sentences: ['¡Auxilio, auxilio, me duele mucho el pecho!']
    context_device: living_sat
    expect_announced: [sala]
  - sentences: ['¿Con qué letras se escribe hielo?']
    context_device: kid_sat
    expect_response: [H-I-E-L-O, 'H, I, E, L, O', H I E L O, H. I. E. L. O, H - I - E - L - O]
  - sentences: [Avisa en el estudio que ya llegaron los tacos.]
    context_device: kitchen_sat
    expect_announced: [tacos]
