# Model-labelled. The people are made up.
tests:
  - sentences: ['Oh là, on n''y voit rien dans cette cuisine.']
    context_device: cuisine_sat
    expect_changes: {light.cuisine: {state: 'on'}}
  - sentences: ['Bon, la quiche est au four, tu me mets un minuteur d''une demi-heure ?']
    context_device: cuisine_sat
    expect_timers: [1800]
  - sentences: [['Rajoute de la moutarde sur la liste de courses, s''te plaît.', 'Ah, et des lardons aussi.']]
    context_device: cuisine_sat
    expect_changes: {todo.courses: {state: '5'}}
  - sentences: ['Je file au Super U, il nous faut quoi déjà ?']
    context_device: cuisine_sat
    expect_mentions: [beurre, lessive, cornichons]
  - sentences: [['Mets-nous un peu de Brassens, tiens.', Un peu moins fort.]]
    context_device: cuisine_sat
    expect_changes: {media_player.cuisine: {state: playing, attributes: {volume_level: 0.2}}}
    ignore_changes: {media_player.cuisine: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: [Préviens tout le monde qu'on passe à table.]
    context_device: cuisine_sat
    expect_announced: [table]
  - sentences: ['Il est où, Karim, là ?']
    context_device: cuisine_sat
    expect_response: [gymnase]
  - sentences: [['Y a le livreur qui attend devant, ouvre-lui le portail.', 'Oui, vas-y.']]
    context_device: cuisine_sat
    expect_changes: {cover.portail: {state: open}}
  - sentences: [[{say: 'Elle est à combien, la piscine ?', expect_response: ['24,5']}, Nickel. Lance la pompe de la piscine pendant deux heures.]]
    context_device: cuisine_sat
    expect_changes: {switch.piscine: {state: 'on'}}
    expect_queued: [7200]
  - sentences: ['Je descends chercher une bouteille, allume-moi la cave.']
    context_device: cuisine_sat
    expect_changes: {light.cave: {state: 'on'}}
  - sentences: [['Les tomates font la tête, mets l''arrosage du potager un quart d''heure.', Oui.]]
    context_device: cuisine_sat
    expect_changes: {valve.potager: {state: open}}
    expect_queued: [900]
  - sentences: [['Je veux ma veilleuse en rouge, s''il te plaît.', 'Ah non, en bleu, en bleu !']]
    context_device: noe_sat
    expect_changes: {light.noe: {state: 'on', attributes: {rgb_color: [0, 0, 255]}}}
  - sentences: ['Euh, ça fait combien, euh, huit fois neuf ?']
    context_device: noe_sat
    expect_response: ['72']
  - sentences: ['Ferme pas mon volet, hein, je regarde les oiseaux.']
    context_device: noe_sat
  - sentences: ['Il s''endort, tu éteindras la veilleuse dans vingt minutes.']
    context_device: noe_sat
    expect_queued: [1200]
  - sentences: ['Bonsoir, madame. Auriez-vous la gentillesse de fermer mon volet ? Merci bien.']
    context_device: mamie_sat
    expect_changes: {cover.mamie: {state: closed}}
  - sentences: [['Allumez-moi la lampe de chevet, je voudrais faire mes mots croisés.', 'Un peu plus fort, mes yeux ne sont plus tout jeunes.']]
    context_device: mamie_sat
    expect_changes: {light.mamie: {state: 'on', attributes: {brightness: 217}}}
  - sentences: [Il faudra me rappeler de mettre mes gouttes ce soir à neuf heures.]
    context_device: mamie_sat
    expect_queued: ['2026-06-04 21:00']
  - sentences: ['Ma sœur, elle, elle laisse la télé allumée toute la journée, tu te rends compte.']
    context_device: mamie_sat
  - sentences: [['On crève de chaud, mets le ventilo.', 'Baisse-le à trente pour cent, ça fait un boucan pas possible.']]
    context_device: salon_sat
    expect_changes: {fan.salon: {state: 'on', attributes: {percentage: 30}}}
  - sentences: ['J''ai le soleil en pleine figure, descends le volet à moitié.']
    context_device: salon_sat
    expect_changes: {cover.salon: {state: open, attributes: {current_position: 50}}}
  - sentences: ['Y a rien ce soir, passe la télé sur Netflix.']
    context_device: salon_sat
    expect_changes: {media_player.tv: {attributes: {source: Netflix}}}
  - sentences: ['Coupe le plafonnier et mets le lampadaire à vingt pour cent, qu''on soit tranquilles.']
    context_device: salon_sat
    expect_changes: {light.salon: {state: 'off'}, light.lampadaire: {state: 'on', attributes: {brightness: 51}}}
  - sentences: ['Éteins l''entrée, enfin non, pardon, le bureau.']
    context_device: salon_sat
    expect_changes: {light.bureau: {state: 'off'}}
  - sentences: ['Noé, tu éteins cette télé et tu vas te laver les dents, je ne le répéterai pas !']
    context_device: salon_sat
  - sentences: ['Tu peux mettre le jacuzzi en route ?']
    context_device: salon_sat
  - sentences: [['Allume la guirlande, on prend l''apéro dehors.', 'Ah ben non, il fait encore jour. Annule ça.']]
    context_device: salon_sat
    expect_changes: {light.guirlande: {state: 'off'}}
  - sentences: ['Avec ce temps, ça sert à rien de chauffer, passe le thermostat en éco.']
    context_device: salon_sat
    expect_changes: {climate.maison: {attributes: {preset_mode: eco}}}
  - sentences: ['Dis voir, on a consommé combien d''électricité hier ?']
    context_device: salon_sat
    expect_response: ['13', '13,0']
  - sentences: [['La porte d''entrée, elle est fermée à clé ?', 'Ben verrouille-la, alors.']]
    context_device: parents_sat
    context_now: '2026-06-04 22:50'
    expect_changes: {lock.entree: {state: locked}}
  - sentences: ['Il reste une fenêtre ouverte quelque part ?']
    context_device: parents_sat
    context_now: '2026-06-04 22:50'
    expect_response: [bureau]
  - sentences: ['Allez, dodo. Éteins toutes les lumières sauf la veilleuse.']
    context_device: parents_sat
    context_now: '2026-06-04 22:50'
    expect_changes: {light.salon: {state: 'off'}, light.entree: {state: 'off'}, light.sdb: {state: 'off'}, light.bureau: {state: 'off'}}
  - sentences: [[Réveille-moi demain à sept heures moins le quart., 'Non, attends, plutôt sept heures.']]
    context_device: parents_sat
    context_now: '2026-06-04 22:50'
    expect_queued: ['2026-06-05 07:00']
  - sentences: ['Si le sèche-serviettes est encore allumé, coupe-le.']
    context_device: parents_sat
    context_now: '2026-06-04 22:50'
    expect_changes: {switch.seche: {state: 'off'}}
  - sentences: ['Ouvre le volet et lance la cafetière, je suis à la bourre.']
    context_device: parents_sat
    context_now: '2026-06-05 07:10'
    expect_changes: {cover.parents: {state: open}, switch.cafe: {state: 'on'}}
  - sentences: [['On a quoi de prévu aujourd''hui ?', 'Et demain ?']]
    context_device: cuisine_sat
    context_now: '2026-06-05 07:10'
    expect_response: [kermesse]
  - sentences: [Note dans l'agenda vétérinaire mardi à dix-sept heures trente.]
    context_device: cuisine_sat
    context_now: '2026-06-05 07:10'
    expect_events: [{summary: vétérinaire, start: '2026-06-09 17:30'}]
  - sentences: ['On s''en va, c''est le moment de passer l''aspirateur.']
    context_device: cuisine_sat
    context_now: '2026-06-05 07:10'
    expect_changes: {vacuum.robot: {state: cleaning}}
  - sentences: ['Surtout, n''ouvre pas le portail, le chien est dehors.']
    context_device: cuisine_sat
  - sentences: [['Est-ce que tu pourrais, euh, comment dire.', 'Non, rien, laisse tomber.']]
    context_device: cuisine_sat
