# Model-labelled.
tests:
  - sentences:
      - unlock the shed
      - turn on the aquarium pump
      - turn on the attic lights
      - turn off the freezer
    expect_changes: {}
  - sentences:
      - don't turn on the printer
      - please do not unlock the front door
      - unlock the door
      - open the door
    expect_changes: {}
  - sentences:
      - I opened the garage door this morning
      - my neighbour said open the garage door
      - how do I unlock the back door?
    expect_changes: {}
  - sentences:
      - unlock the front door tomorrow morning
      - open the garage door when I get home
    expect_changes: {}
  - sentences:
      - turn on the desk lamp in ten minutes
    expect_queued: [600]
  - sentences:
      - if the printer is on, turn on the desk lamp
      - turn on the kitchen light, no wait, never mind
      - turn on the lights
      - set the desk lamp to 900%
    expect_changes: {}
  - sentences:
      - the floor lamp is really pretty
      - what's the capital of Portugal?
    expect_changes: {}
