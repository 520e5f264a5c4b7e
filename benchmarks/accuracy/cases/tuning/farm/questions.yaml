# Model-labelled.
tests:
  - sentences:
      - are all the doors locked?
    setup:
      lock.rear_door_lock:
        state: unlocked
    expect_changes: {}
    expect_response:
      - 'no'
  - sentences:
      - what's the well level?
    expect_changes: {}
    expect_response:
      - 72%
  - sentences:
      - what is Dusty doing?
    expect_changes: {}
    expect_response:
      - docked
  - sentences:
      - who is arriving tomorrow?
    context_now: 2026-03-10 08:00+01:00
    setup:
      calendar.bookings:
        attributes:
          events:
            - summary: The Okafors arrive
              start: '2026-03-11'
              end: '2026-03-12'
            - summary: Hay delivery
              start: 2026-03-13 09:00+01:00
              end: 2026-03-13 10:00+01:00
    expect_changes: {}
    expect_response:
      - Okafors
