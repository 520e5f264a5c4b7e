# Model-labelled.
tests:
  - sentences:
      - Enciende la luz del baño
      - Oye, dame luz en el baño, porfa
    expect_changes: {light.bano: {state: "on"}}
  - sentences: [Prende la lámpara de pie]
    expect_changes: {light.pie: {state: "on"}}
  - sentences: [Apaga la luz]
    context_device: cocina
    expect_changes: {light.cocina: {state: "off"}}
  - sentences: ["Me voy a la cama, apágame todas las luces de la casa"]
    expect_changes: {light.cocina: {state: "off"}, light.pasillo: {state: "off"}, light.flexo: {state: "off"}}
  - sentences: [Deja el flexo al sesenta por ciento]
    expect_changes: {light.flexo: {attributes: {brightness: 153}}}
  - sentences: [Pon la tira LED en azul]
    expect_changes: {light.tira: {state: "on", attributes: {rgb_color: [0, 0, 255]}}}
  - sentences: [Ve poniendo la cafetera]
    expect_changes: {switch.cafetera: {state: "on"}}
  - sentences: [Apaga el termo y la luz del pasillo]
    expect_changes: {switch.termo: {state: "off"}, light.pasillo: {state: "off"}}
  - sentences: [Pon el ventilador de techo al 40 por ciento]
    expect_changes: {fan.techo: {state: "on", attributes: {percentage: 40}}}
  - sentences: ["Baja la persiana, que entra todo el sol"]
    context_device: salon
    expect_changes: {cover.persiana_salon: {state: closed}}
  - sentences: [Sube la persiana del dormitorio]
    expect_changes: {cover.persiana_dormitorio: {state: open}}
  - sentences:
      - Pon el aire acondicionado a 23 grados
      - Qué calor, bájame el aire a veintitrés
    context_device: salon
    expect_changes: {climate.aire: {attributes: {temperature: 23}}}
  - sentences: [Quita la tele]
    expect_changes: {media_player.tele: {state: "off"}}
  - sentences: [Que siga la música]
    context_device: cocina
    expect_changes: {media_player.altavoz: {state: playing}}
  - sentences: [Pon el volumen del altavoz al 70 por ciento]
    expect_changes: {media_player.altavoz: {attributes: {volume_level: 0.7}}}
  - sentences: [Pasa la aspiradora]
    expect_changes: {vacuum.aspiradora: {state: cleaning}}
  - sentences: [Corta el riego ya]
    expect_changes: {valve.riego: {state: closed}}
  - sentences: [Apunta aceite de oliva en la lista de la compra]
    expect_changes: {todo.compra: {state: "1"}}
  - sentences: [Échale la llave a la puerta principal]
    setup: {lock.principal: {state: unlocked}}
    expect_changes: {lock.principal: {state: locked}}
  - sentences: [["Ábreme la puerta del garaje, anda, que ya bajo", Sí]]
    expect_changes: {cover.garaje: {state: open}}
  - sentences: [[Quítale el cerrojo a la puerta principal, "sí, por favor"]]
    expect_changes: {lock.principal: {state: unlocked}}
  - sentences: [[Enciende la lámpara de la mesilla, Bájala al 20 por ciento]]
    expect_changes: {light.mesilla: {state: "on", attributes: {brightness: 51}}}
  - sentences: [[Apaga la luz de la cocina, Y la del pasillo también]]
    expect_changes: {light.cocina: {state: "off"}, light.pasillo: {state: "off"}}
  - sentences: [["¿Está encendido el termo?", Pues apágalo]]
    expect_changes: {switch.termo: {state: "off"}}
  - sentences: [Apaga el aire acondicionado]
    expect_changes: {climate.aire: {state: "off"}}
