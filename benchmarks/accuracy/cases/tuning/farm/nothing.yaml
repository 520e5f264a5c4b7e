# Model-labelled.
tests:
  - sentences:
      - open the valve
      - turn on the bedroom 3 light
      - open everything
      - turn off the front door lock
    expect_changes: {}
  - sentences:
      - is the gate open?
      - never open the gas valve
      - should I unlock the rear door?
      - open the barn door
    expect_changes: {}
  - sentences:
      - the gate is open
      - unlock the neighbour's front door
      - turn on the bedroom light
    expect_changes: {}
