# Model-labelled.
tests:
  - sentences: [Weck mich morgen um halb sieben]
    context_device: satellit
    expect_queued: [2026-05-12 06:30]
    expect_response: ["6:30", "06:30"]
  - sentences: ["Wann wurde die Balkontür zuletzt geöffnet?"]
    expect_response: ["10:25"]
  - sentences: [Stell die Klimaanlage auf Kühlen]
    expect_changes: {climate.klimaanlage: {state: cool}}
  - sentences: ["Was ist 17 mal 23?"]
    expect_response: ["391"]
