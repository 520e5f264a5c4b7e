# Model-labelled.
tests:
  - sentences: [Rappelle-moi à 18 h 30 de sortir le linge]
    context_device: satellite
    expect_queued: [2026-05-11 18:30]
    expect_response: ["18:30", 18 h 30, 18h30]
  - sentences: ["Qui est à la maison ?"]
    expect_mentions: [Camille]
  - sentences:
      - - Retiens que le double des clés est chez la gardienne
        - {say: "Où est le double des clés ?", days_later: 2}
    expect_response: [gardienne]
