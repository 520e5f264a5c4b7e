# Model-labelled.
tests:
  - sentences: [add the dentist to the calendar for tomorrow at 3 pm]
    expect_events: [{summary: dentist, start: 2026-05-12 15:00}]
  - sentences: [put lunch with Maya in the family calendar on Friday at half past twelve]
    expect_events: [{summary: Maya, start: 2026-05-15 12:30}]
  - sentences: ["what's on the calendar on Thursday?"]
    expect_response: [boiler]
    reject_response: [swimming]
  - sentences: ["have we got anything on the 20th of June?"]
    expect_response: [wedding]
