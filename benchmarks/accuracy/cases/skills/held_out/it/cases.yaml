# Model-labelled. Held out: run with --score-only, and don't read on.
tests:
  - sentences: [Spegni la stufetta alle 22]
    expect_queued: [2026-10-14 22:00]
  - sentences: [Inclina la veneziana al 25 per cento]
    expect_changes: {cover.veneziana: {attributes: {current_tilt_position: 25}}}
