# Model-labelled.
tests:
  - sentences:
      - Schalte die Schreibtischlampe ein
      - Ich brauch mal Licht im Büro
    expect_changes: {light.schreibtischlampe: {state: "on"}}
  - sentences:
      - Mach das Licht an
      - Ist ganz schön duster hier
    context_device: kueche
    expect_changes: {light.kuechenlicht: {state: "on"}}
  - sentences: [Flurlicht aus]
    expect_changes: {light.flurlicht: {state: "off"}}
  - sentences: [Mach oben überall das Licht aus]
    expect_changes: {light.nachttischlampe: {state: "off"}, light.spiegelleuchte: {state: "off"}}
  - sentences: [Dimm die Stehlampe auf vierzig Prozent]
    expect_changes: {light.stehlampe: {attributes: {brightness: 102}}}
  - sentences: [Mach die Lichterkette mal blau]
    expect_changes: {light.lichterkette: {state: "on", attributes: {rgb_color: [0, 0, 255]}}}
  - sentences: [Schmeiß mal die Kaffeemaschine an]
    expect_changes: {switch.kaffeemaschine: {state: "on"}}
  - sentences: [Der Drucker kann aus]
    expect_changes: {switch.drucker: {state: "off"}}
  - sentences: [Fernseher und Stehlampe ausschalten]
    expect_changes: {media_player.fernseher: {state: "off"}, light.stehlampe: {state: "off"}}
  - sentences: [Lass im Wohnzimmer den Rollladen runter]
    expect_changes: {cover.wohnzimmer: {state: closed}}
  - sentences: [Öffne den Rollladen im Schlafzimmer]
    expect_changes: {cover.schlafzimmer: {state: open}}
  - sentences:
      - Stell die Heizung auf 22 Grad
      - Mir ist kalt, dreh die Heizung auf zweiundzwanzig
    context_device: wohnzimmer
    expect_changes: {climate.heizung: {attributes: {temperature: 22}}}
  - sentences: [Halt die Musik mal kurz an]
    context_device: kueche
    expect_changes: {media_player.radio: {state: paused}}
  - sentences: [Stell die Lautstärke vom Küchenradio auf 20 Prozent]
    expect_changes: {media_player.radio: {attributes: {volume_level: 0.2}}}
  - sentences: [Schick den Saugroboter los]
    expect_changes: {vacuum.saugroboter: {state: cleaning}}
  - sentences: [Schreib Hafermilch auf die Einkaufsliste]
    expect_changes: {todo.einkaufsliste: {state: "1"}}
  - sentences: [Schließ die Haustür ab]
    setup: {lock.haustuer: {state: unlocked}}
    expect_changes: {lock.haustuer: {state: locked}}
  - sentences: [Mach bitte das Garagentor wieder zu]
    setup: {cover.garagentor: {state: open}}
    expect_changes: {cover.garagentor: {state: closed}}
  - sentences: [["Sperr doch mal eben die Haustür auf, der Paketbote ist da", Ja]]
    expect_changes: {lock.haustuer: {state: unlocked}}
  - sentences: [["Ich will rausfahren, mach mir das Garagentor auf", ja bitte]]
    expect_changes: {cover.garagentor: {state: open}}
  - sentences: [[Schalte die Schreibtischlampe an, Stell sie auf 60 Prozent]]
    expect_changes: {light.schreibtischlampe: {state: "on", attributes: {brightness: 153}}}
  - sentences: [[Mach das Licht im Flur aus, Und im Bad auch]]
    expect_changes: {light.flurlicht: {state: "off"}, light.spiegelleuchte: {state: "off"}}
  - sentences: [["Läuft der Ventilator?", Dann mach ihn an]]
    expect_changes: {fan.ventilator: {state: "on"}}
  - sentences: ["Mach die Stehlampe aus, ach nee, die Nachttischlampe"]
    expect_changes: {light.nachttischlampe: {state: "off"}}
