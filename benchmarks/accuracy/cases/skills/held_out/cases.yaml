# Model-labelled. Held out: run with --score-only, and don't read on.
tests:
  - sentences: [get me up at twenty past five tomorrow]
    context_device: main
    expect_queued: [2026-10-15 05:20]
    expect_response: ["5:20", "05:20"]
  - sentences: [can I have an alarm on Saturday for 8:40 in the morning]
    context_device: main
    expect_queued: [2026-10-17 08:40]
    expect_response: ["8:40", "08:40"]
  - sentences: [give me a reminder at six this evening to defrost the chicken]
    context_device: living
    expect_queued: [2026-10-14 18:00]
    expect_response: ["6", "18:00"]
  - sentences: [remind me every day at 9 pm to take my tablets]
    context_device: living
    expect_queued: [2026-10-14 21:00]
  - sentences: [at 9:30 tonight put the electric blanket on]
    expect_queued: [2026-10-14 21:30]
    expect_response: ["9:30", "21:30"]
  - sentences: [switch on the festoon lights when the sun goes down]
    expect_queued: [2026-10-14 19:51:19]
  - sentences: [[wake me at 5:50 am, "when is my alarm set for?"]]
    context_device: main
    expect_queued: [2026-10-15 05:50]
    expect_response: ["5:50", "05:50"]
  - sentences: [[wake me at 5:50 am, delete all my alarms]]
    context_device: main
    expect_queued: []
    expect_response: [cancelled, canceled, removed, deleted]
  - sentences: [you remind me of my old flatmate]
    context_device: living
    expect_queued: []
  - sentences: ["when did the roller door last open?"]
    expect_response: ["8:12", "08:12"]
  - sentences: ["when was there last motion in the workshop?"]
    expect_response: ["10:43", "10:44"]
  - sentences: ["how long did the spa pump run yesterday?"]
    expect_response: [5 hours, five hours, 300 minutes]
  - sentences: ["how warm has the nursery got today?"]
    expect_response: ["25"]
  - sentences: ["how much power have we used so far today?"]
    expect_response: ["11"]
  - sentences: ["is anybody in?"]
    expect_mentions: [Finn]
  - sentences: ["where's Aroha?"]
    expect_response: [away, not home, not at home, "isn't home", out]
  - sentences: [arm the security system in home mode]
    expect_changes: {alarm_control_panel.security: {state: armed_home}}
  - sentences: [I forgot to disarm the security system last week]
    setup: {alarm_control_panel.security: {state: armed_home}}
  - sentences: [put the heat pump on dry]
    expect_changes: {climate.heat_pump: {state: dry}}
  - sentences: [set the heat pump to its sleep preset]
    expect_changes: {climate.heat_pump: {attributes: {preset_mode: sleep}}}
  - sentences: [tilt the louvres to seventy five percent]
    expect_changes: {cover.louvres: {attributes: {current_tilt_position: 75}}}
  - sentences: [change the washer cycle to wool]
    expect_changes: {select.washer: {state: Wool}}
  - sentences: [make the cat feeder portion 45 grams]
    expect_changes: {number.feeder: {state: "45.0"}}
  - sentences: [flick the amplifier over to the turntable]
    expect_changes: {media_player.amp: {attributes: {source: Turntable}}}
  - sentences: [schedule a haircut for Friday at 11 am]
    expect_events: [{summary: haircut, start: 2026-10-16 11:00}]
  - sentences: ["what have we got on this Saturday?"]
    expect_response: [netball]
    reject_response: [vet]
  - sentences:
      - - keep in mind that the tent is in the roof space
        - {say: "where did we put the tent?", days_later: 9}
    expect_response: [roof]
  - sentences:
      - - please remember our paint colour is called Sea Fog
        - {say: "what was the paint colour called again?", days_later: 4}
    expect_response: [Sea Fog]
  - sentences: ["what do you get if you multiply 76 by 58?"]
    expect_response: ["4408", "4,408"]
  - sentences: ["what's 30 percent of 85?"]
    expect_response: ["25.5"]
  - sentences: [convert 6 feet to centimetres]
    expect_response: ["182.88", "182.9", "183"]
  - sentences: ["how many days to go till November the 3rd?"]
    expect_response: ["20"]
  - sentences: ["how many fans are running?"]
    expect_response: ["2", two]
