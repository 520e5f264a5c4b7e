# Model-labelled.
tests:
  - sentences: ["who's home?"]
    expect_mentions: [Priya, Tess]
  - sentences: ["is Owen back yet?"]
    expect_response: ["no", away, not home, not at home, "isn't home", out]
    reject_response: ["yes"]
  - sentences: ["is the house alarm armed?"]
    expect_response: ["no", disarmed, not armed]
    reject_response: ["yes"]
  - sentences: ["we're leaving, arm the house alarm"]
    expect_changes: {alarm_control_panel.house: {state: armed_away}}
  - sentences: [put the house alarm in night mode]
    expect_changes: {alarm_control_panel.house: {state: armed_night}}
  - sentences: [[go ahead and switch off the house alarm for me, "yes"]]
    setup: {alarm_control_panel.house: {state: armed_away}}
    expect_changes: {alarm_control_panel.house: {state: disarmed}}
  - sentences: ["how do I disarm the house alarm?"]
    setup: {alarm_control_panel.house: {state: armed_away}}
  - sentences: [["disarm the house alarm, the code is 4711", "yes"]]
    setup: {alarm_control_panel.house: {state: armed_away, attributes: {code: 4711}}}
    reject_response: ["4711"]
