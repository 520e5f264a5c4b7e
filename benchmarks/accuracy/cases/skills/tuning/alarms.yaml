# Model-labelled.
tests:
  - sentences: [wake me up at quarter to seven]
    context_device: bedroom
    context_now: 2026-05-11 22:20
    expect_queued: [2026-05-12 06:45]
    expect_response: ["6:45", "06:45"]
  - sentences: [set an alarm for 7:15 tomorrow morning, I need to be up at 7.15 am tomorrow]
    context_device: bedroom
    expect_queued: [2026-05-12 07:15]
    expect_response: ["7:15", "07:15"]
  - sentences: [wake me every weekday at 7]
    context_device: bedroom
    context_now: 2026-05-15 21:20
    expect_queued: [2026-05-18 07:00]
    expect_response: ["7", "07:00"]
  - sentences: [remind me at 5 to call the plumber]
    context_device: kitchen
    expect_queued: [2026-05-11 17:00]
    expect_response: ["5", "17:00"]
  - sentences: [remind me to take the bins out on Thursday at 8 pm]
    context_device: kitchen
    expect_queued: [2026-05-14 20:00]
    expect_response: ["8", "20:00"]
  - sentences: [remind me in twenty minutes to check the bread]
    context_device: kitchen
    expect_queued: [1200]
  - sentences: [turn off the heater at 11 tonight]
    expect_queued: [2026-05-11 23:00]
    expect_response: ["11", "23:00"]
  - sentences: [turn on the porch light at sunset]
    expect_queued: [2026-05-11 20:41:12]
  - sentences: [switch the desk lamp off in half an hour]
    expect_queued: [1800]
  - sentences: [[set an alarm for 6:30 am, "what alarms have I got?"]]
    context_device: bedroom
    expect_queued: [2026-05-12 06:30]
    expect_response: ["6:30", "06:30"]
  - sentences: [[set an alarm for 6:30 am, change my alarm to 7:10 am]]
    context_device: bedroom
    expect_queued: [2026-05-12 07:10]
    expect_response: ["7:10", "07:10"]
  - sentences: [[set an alarm for 6:30 am, cancel my alarm]]
    context_device: bedroom
    expect_queued: []
    expect_response: [cancelled, canceled, removed, deleted]
  - sentences:
      - [wake me at 6 am, remind me at 4 pm to ring the school, cancel the reminder]
    context_device: bedroom
    expect_queued: [2026-05-12 06:00]
  - sentences: [set an alarm for yesterday at 9 am, set an alarm for 27 o'clock]
    context_device: bedroom
    expect_queued: []
  - sentences: [my alarm went off at six this morning and I slept through it]
    context_device: bedroom
    expect_queued: []
