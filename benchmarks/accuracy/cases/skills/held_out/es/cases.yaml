# Model-labelled. Held out: run with --score-only, and don't read on.
tests:
  - sentences: [Despiértame mañana a las siete y cuarto]
    context_device: satelite
    expect_queued: [2026-10-15 07:15]
    expect_response: ["7:15", "07:15"]
  - sentences: ["¿Cuánto es 864 entre 12?"]
    expect_response: ["72"]
