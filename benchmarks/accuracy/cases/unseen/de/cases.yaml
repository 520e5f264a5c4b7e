# Model-labelled. The people are made up.
tests:
  - sentences: ['Ich seh hier beim Schnippeln nix, mach mal das Licht an der Arbeitsplatte an.']
    context_device: kueche_sat
    expect_changes: {light.zeile: {state: 'on'}}
  - sentences: ['So, der Auflauf ist drin. Stell mal ''nen Timer auf fünfunddreißig Minuten.']
    context_device: kueche_sat
    expect_timers: [2100]
  - sentences: [[Schreib bitte noch Backpapier auf die Einkaufsliste., 'Ach, und Senf.']]
    context_device: kueche_sat
    expect_changes: {todo.einkauf: {state: '4'}}
  - sentences: ['Zwiebeln hab ich schon geholt, die kannst du abhaken.']
    context_device: kueche_sat
    expect_changes: {todo.einkauf: {state: '1'}}
  - sentences: [[Spiel doch mal was von den Ärzten., 'Bisschen lauter, bitte.']]
    context_device: kueche_sat
    expect_changes: {media_player.kueche: {state: playing, attributes: {volume_level: 0.4}}}
    ignore_changes: {media_player.kueche: [media_title, media_artist, media_content_id, media_content_type]}
  - sentences: ['Sag mal allen Bescheid, dass das Abendbrot fertig ist.']
    context_device: kueche_sat
    expect_announced: [Abendbrot]
  - sentences: ['Wo steckt eigentlich Yusuf schon wieder?']
    context_device: kueche_sat
    expect_response: [Werkstatt]
  - sentences: [['Yusuf kommt gleich mit dem Anhänger, mach ihm schon mal das Garagentor auf.', 'Ja, genau.']]
    context_device: kueche_sat
    expect_changes: {cover.garage: {state: open}}
  - sentences: [['Hab ich das Bügeleisen angelassen?', Oh Mann. Mach's aus.]]
    context_device: kueche_sat
    expect_changes: {switch.buegel: {state: 'off'}}
  - sentences: ['Wann ging denn die Klappe vom Briefkasten zuletzt auf?']
    context_device: kueche_sat
    expect_response: ['11:42', 11 Uhr 42]
  - sentences: ['Leni soll gleich in die Wanne, dreh die Heizung im Bad auf dreiundzwanzig.']
    context_device: kueche_sat
    expect_changes: {climate.bad: {attributes: {temperature: 23}}}
  - sentences: [['Ich will, dass meine Sternenlampe blau ist!', 'Nee, doch lieber rot.']]
    context_device: kind_sat
    expect_changes: {light.kind: {state: 'on', attributes: {rgb_color: [255, 0, 0]}}}
  - sentences: ['Du, was ist, ähm, was ist sechs mal sieben?']
    context_device: kind_sat
    expect_response: ['42']
  - sentences: ['Aber nicht das Licht ausmachen, ja? Ich bin noch wach.']
    context_device: kind_sat
  - sentences: [[{say: 'Wie warm hat sie''s denn hier drin?', expect_response: ['21,6']}, Gut. Dann noch den Rollladen runter.]]
    context_device: kind_sat
    expect_changes: {cover.kind: {state: closed}}
  - sentences: ['Guten Abend. Wären Sie so freundlich, meine Leselampe einzuschalten? Danke schön.']
    context_device: opa_sat
    expect_changes: {light.opa: {state: 'on'}}
  - sentences: ['Mich fröstelt''s ein wenig, mach doch die Heizung ein bisschen wärmer.']
    context_device: opa_sat
    expect_changes: {climate.opa: {attributes: {temperature: 22}}}
  - sentences: ['Ich darf morgen um halb zehn den Anruf beim Augenarzt nicht vergessen, erinnere mich bitte daran.']
    context_device: opa_sat
    expect_queued: ['2026-09-17 09:30']
  - sentences: [Früher haben wir die Rollläden ja noch mit der Hand runtergelassen.]
    context_device: opa_sat
  - sentences: [[Deckenlampe aus und dafür die Stehlampe an., Und die auf vierzig Prozent.]]
    context_device: wohn_sat
    expect_changes: {light.wohn: {state: 'off'}, light.steh: {state: 'on', attributes: {brightness: 102}}}
  - sentences: [Läuft ja nur Mist. Schalt die Glotze mal auf Netflix.]
    context_device: wohn_sat
    expect_changes: {media_player.tv: {attributes: {source: Netflix}}}
  - sentences: [['Die Sonne blendet total, fahr den Rollladen halb runter.', 'Ach komm, ganz zu.']]
    context_device: wohn_sat
    expect_changes: {cover.wohn: {state: closed}}
  - sentences: ['Mach das Licht im Bad, äh, Quatsch, im Keller aus.']
    context_device: wohn_sat
    expect_changes: {light.keller: {state: 'off'}}
  - sentences: ['Leni, jetzt mach endlich den Fernseher aus und komm Zähne putzen!']
    context_device: wohn_sat
  - sentences: [Schmeiß mal die Sauna an.]
    context_device: wohn_sat
  - sentences: [['Terrassenlicht an, bitte.', 'Nee, mach das rückgängig, da kommen nur die Mücken.']]
    context_device: wohn_sat
    expect_changes: {light.terrasse: {state: 'off'}}
  - sentences: [Die Teichpumpe kann heute Abend um zehn ausgehen.]
    context_device: wohn_sat
    expect_queued: ['2026-09-16 22:00']
  - sentences: [['Ist die Haustür eigentlich abgeschlossen?', Dann schließ sie bitte ab.]]
    context_device: schlaf_sat
    context_now: '2026-09-16 22:25'
    expect_changes: {lock.tuer: {state: locked}}
  - sentences: ['Steht noch irgendwo ein Fenster offen?']
    context_device: schlaf_sat
    context_now: '2026-09-16 22:25'
    expect_response: [Bad]
  - sentences: ['Wir liegen schon, mach im Erdgeschoss alle Lichter aus.']
    context_device: schlaf_sat
    context_now: '2026-09-16 22:25'
    expect_changes: {light.kueche: {state: 'off'}, light.wohn: {state: 'off'}, light.flur: {state: 'off'}}
  - sentences: [[Weck mich morgen um Viertel nach sechs., 'Ach nee, halb sieben reicht auch.']]
    context_device: schlaf_sat
    context_now: '2026-09-16 22:25'
    expect_queued: ['2026-09-17 06:30']
  - sentences: [Ist das stickig. Lass den Ventilator mal zwanzig Minuten laufen.]
    context_device: schlaf_sat
    context_now: '2026-09-16 22:25'
    expect_changes: {fan.schlaf: {state: 'on'}}
    expect_queued: [1200]
  - sentences: ['Moin. Rollladen hoch und Kaffeemaschine an, sonst wird das heute nix.']
    context_device: schlaf_sat
    context_now: '2026-09-17 06:50'
    expect_changes: {cover.schlaf: {state: open}, switch.kaffee: {state: 'on'}}
  - sentences: ['Braucht Leni morgen Gummistiefel, oder bleibt''s trocken?']
    context_device: kueche_sat
    expect_response: [Regen, regnerisch, regnet, regnen]
  - sentences: [['Was steht denn heute so an?', 'Und am Samstag?']]
    context_device: kueche_sat
    context_now: '2026-09-17 06:50'
    expect_response: [Flohmarkt]
  - sentences: ['Trag mal Reifenwechsel ein, am zwölften Oktober um fünfzehn Uhr.']
    context_device: kueche_sat
    context_now: '2026-09-17 06:50'
    expect_events: [{summary: Reifenwechsel, start: '2026-10-12 15:00'}]
  - sentences: [[Robbi soll mal 'ne Runde saugen., 'Oh, da liegt noch Lego. Schick ihn zurück zur Station.']]
    context_device: wohn_sat
    context_now: '2026-09-17 06:50'
    expect_changes: {vacuum.robo: {state: returning}}
  - sentences: [['Das Hochbeet ist knochentrocken, bewässer das mal zehn Minuten.', 'Ja, bitte.']]
    context_device: kueche_sat
    expect_changes: {valve.beet: {state: open}}
    expect_queued: [600]
  - sentences: ['Die Nachbarin meinte, sie lässt ihr Garagentor immer offen, stell dir das mal vor.']
    context_device: kueche_sat
  - sentences: [['Kannst du mal das, ähm, das Dings.', 'Ach, schon gut, hat sich erledigt.']]
    context_device: kueche_sat
