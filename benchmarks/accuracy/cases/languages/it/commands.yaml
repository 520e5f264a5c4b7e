# Model-labelled.
tests:
  - sentences:
      - Accendi la luce in cucina
      - Mi accendi i faretti per favore?
    expect_changes: {light.faretti: {state: "on"}}
  - sentences: [Qui è buio pesto]
    context_device: studio
    expect_changes: {light.scrivania: {state: "on"}}
  - sentences: [Spegni il lampadario]
    expect_changes: {light.lampadario: {state: "off"}}
  - sentences: [Spegni un po' tutte le luci di sopra]
    expect_changes: {light.abat_jour: {state: "off"}, light.bagno: {state: "off"}}
  - sentences: [Abbassa l'abat-jour al venti per cento]
    expect_changes: {light.abat_jour: {attributes: {brightness: 51}}}
  - sentences: [Fai diventare rossa la piantana]
    expect_changes: {light.piantana: {state: "on", attributes: {rgb_color: [255, 0, 0]}}}
  - sentences: [Fai partire la macchina del caffè]
    expect_changes: {switch.caffe: {state: "on"}}
  - sentences: ["Stacca lo scaldabagno, va'"]
    expect_changes: {switch.scaldabagno: {state: "off"}}
  - sentences: [Accendi i lampioni e la TV]
    expect_changes: {light.lampioni: {state: "on"}, media_player.tv: {state: "on"}}
  - sentences: ["Si muore di caldo, attacca il ventilatore"]
    context_device: studio
    expect_changes: {fan.ventilatore: {state: "on"}}
  - sentences: [Tira giù la tapparella in camera]
    expect_changes: {cover.tapparella_camera: {state: closed}}
  - sentences: [Apri la tapparella della cucina]
    expect_changes: {cover.tapparella_cucina: {state: open}}
  - sentences: [Metti la tapparella della camera a metà]
    expect_changes: {cover.tapparella_camera: {state: open, attributes: {current_position: 50}}}
  - sentences:
      - Imposta il termostato a 21 gradi
      - Alza il riscaldamento a ventuno che si gela
    context_device: soggiorno
    expect_changes: {climate.termostato: {attributes: {temperature: 21}}}
  - sentences: [Metti in pausa lo stereo]
    expect_changes: {media_player.stereo: {state: paused}}
  - sentences: [Cambia canzone]
    context_device: studio
    expect_changes: {media_player.stereo: {attributes: {media_track: 1}}}
  - sentences: [Fai fare un giro al robot aspirapolvere]
    expect_changes: {vacuum.robot: {state: cleaning}}
  - sentences: [Segna il parmigiano sulla lista della spesa]
    expect_changes: {todo.spesa: {state: "1"}}
  - sentences: [Chiudi a chiave il portone]
    setup: {lock.portone: {state: unlocked}}
    expect_changes: {lock.portone: {state: locked}}
  - sentences: [["Dai, aprimi il cancello che è arrivata Giulia", Sì]]
    expect_changes: {cover.cancello: {state: open}}
  - sentences: [["Mi sblocchi un attimo il portone?", "sì, grazie"]]
    expect_changes: {lock.portone: {state: unlocked}}
  - sentences: [[Accendi la lampada della scrivania, Mettila al 40 per cento]]
    expect_changes: {light.scrivania: {state: "on", attributes: {brightness: 102}}}
  - sentences: [[Spegni la luce in bagno, Anche in camera]]
    expect_changes: {light.bagno: {state: "off"}, light.abat_jour: {state: "off"}}
  - sentences: ["Accendi la piantana, anzi no, i lampioni"]
    expect_changes: {light.lampioni: {state: "on"}}
  - sentences: ["Basta annaffiare, chiudi l'irrigazione"]
    setup: {valve.irrigazione: {state: open}}
    expect_changes: {valve.irrigazione: {state: closed}}
