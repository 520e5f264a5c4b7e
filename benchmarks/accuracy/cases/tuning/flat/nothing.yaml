# Model-labelled.
tests:
  - sentences:
      - turn on the ceiling light
      - turn on the bathroom light
      - unlock the balcony door
      - open the garage
    expect_changes: {}
  - sentences:
      - leave the kettle off
      - is the kettle on
      - thanks, that's all
      - I might open the shades later
    expect_changes: {}
