# Model-labelled.
tests:
  - sentences:
      - Allume la lumière de la cuisine
      - Tu peux me mettre un peu de lumière dans la cuisine ?
    expect_changes: {light.plafonnier: {state: "on"}}
  - sentences: [On n'y voit rien ici]
    context_device: chambre
    expect_changes: {light.chevet: {state: "on"}}
  - sentences: [Éteins les lumières]
    context_device: salon
    expect_changes: {light.lustre: {state: "off"}, light.lampadaire: {state: "off"}}
  - sentences: [Éteins toutes les lumières du rez-de-chaussée]
    expect_changes: {light.lustre: {state: "off"}, light.lampadaire: {state: "off"}, light.applique: {state: "off"}}
  - sentences: [Baisse le lustre à vingt pour cent]
    expect_changes: {light.lustre: {attributes: {brightness: 51}}}
  - sentences: [Mets la guirlande en rouge]
    expect_changes: {light.guirlande: {state: "on", attributes: {rgb_color: [255, 0, 0]}}}
  - sentences: [Lance la bouilloire s'te plaît]
    expect_changes: {switch.bouilloire: {state: "on"}}
  - sentences: [Coupe le sèche-serviettes]
    expect_changes: {switch.seche_serviettes: {state: "off"}}
  - sentences: ["Le ventilo, tu peux l'arrêter"]
    expect_changes: {fan.ventilateur: {state: "off"}}
  - sentences: [Allume la télé et éteins le lustre]
    expect_changes: {media_player.tele: {state: "on"}, light.lustre: {state: "off"}}
  - sentences: [Ferme les volets du salon]
    expect_changes: {cover.volet_salon: {state: closed}}
  - sentences: [Remonte le volet]
    context_device: chambre
    expect_changes: {cover.volet_chambre: {state: open}}
  - sentences: [Règle le volet du salon à 30 %]
    expect_changes: {cover.volet_salon: {state: open, attributes: {current_position: 30}}}
  - sentences:
      - Règle le chauffage sur 19 degrés
      - On étouffe, descends le chauffage à dix-neuf
    context_device: salon
    expect_changes: {climate.chauffage: {attributes: {temperature: 19}}}
  - sentences: [Mets la musique en pause]
    context_device: salon
    expect_changes: {media_player.enceinte: {state: paused}}
  - sentences: ["Elle est nulle cette chanson, passe à la suivante"]
    context_device: salon
    expect_changes: {media_player.enceinte: {attributes: {media_track: 1}}}
  - sentences: [Renvoie l'aspirateur à sa base]
    expect_changes: {vacuum.aspirateur: {state: returning}}
  - sentences: [Rajoute du beurre demi-sel sur la liste de courses]
    expect_changes: {todo.courses: {state: "1"}}
  - sentences: [Ferme la porte d'entrée à clé]
    setup: {lock.porte: {state: unlocked}}
    expect_changes: {lock.porte: {state: locked}}
  - sentences: [["Y a le livreur devant, ouvre-lui le portail", Oui]]
    expect_changes: {cover.portail: {state: open}}
  - sentences: [["Tu me déverrouilles la porte d'entrée vite fait ?", "oui, vas-y"]]
    expect_changes: {lock.porte: {state: unlocked}}
  - sentences: [[Allume la lampe du bureau, Mets-la à 80 %]]
    expect_changes: {light.bureau: {state: "on", attributes: {brightness: 204}}}
  - sentences: [[Éteins le lampadaire, Et l'applique aussi]]
    expect_changes: {light.lampadaire: {state: "off"}, light.applique: {state: "off"}}
  - sentences: [[Allume la guirlande, "Non pardon, je voulais dire le plafonnier"]]
    expect_changes: {light.plafonnier: {state: "on"}}
  - sentences: ["Il pleut, arrête l'arrosage"]
    setup: {valve.arrosage: {state: open}}
    expect_changes: {valve.arrosage: {state: closed}}
