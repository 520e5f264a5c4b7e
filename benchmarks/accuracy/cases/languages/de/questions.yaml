# Model-labelled.
tests:
  - sentences: ["Wie kalt ist es draußen?"]
    expect_response: ["7", sieben]
  - sentences: ["Wie hoch ist die Luftfeuchtigkeit im Bad?"]
    expect_response: ["68"]
  - sentences: ["Ist die Haustür abgeschlossen?"]
    expect_response: [ja, abgeschlossen, verriegelt, verschlossen]
    reject_response: [nein, nicht]
  - sentences: ["Hab ich das Badfenster offen gelassen?"]
    expect_response: [ja, offen, geöffnet]
    reject_response: [nein, nicht]
  - sentences: ["Brennt im Schlafzimmer noch Licht?"]
    expect_response: [ja, an, eingeschaltet]
    reject_response: [nein, nicht]
  - sentences: ["Was steht auf der Einkaufsliste?"]
    setup: {todo.einkaufsliste: {attributes: {todo_items: [Senf, Brötchen]}}}
    expect_mentions: [Senf, Brötchen]
