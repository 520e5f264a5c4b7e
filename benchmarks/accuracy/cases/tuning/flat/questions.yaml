# Model-labelled.
tests:
  - sentences:
      - how much battery does the lock have left?
    expect_changes: {}
    expect_response:
      - 34%
  - sentences:
      - is the balcony door closed?
    expect_changes: {}
    expect_response:
      - 'no'
  - sentences:
      - what's on the grocery list?
    expect_changes: {}
    expect_response:
      - lemons
  - sentences:
      - is any music playing?
    expect_changes: {}
    expect_response:
      - 'yes'
