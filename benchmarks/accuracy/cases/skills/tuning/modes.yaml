# Model-labelled.
tests:
  - sentences: [switch the thermostat over to cooling]
    expect_changes: {climate.thermostat: {state: cool}}
  - sentences: [put the thermostat on eco]
    expect_changes: {climate.thermostat: {attributes: {preset_mode: eco}}}
  - sentences: [set the thermostat's fan to high]
    expect_changes: {climate.thermostat: {attributes: {fan_mode: high}}}
  - sentences: [tilt the study blind to 40]
    expect_changes: {cover.study: {attributes: {current_tilt_position: 40}}}
  - sentences: [close the slats on the study blind]
    expect_changes: {cover.study: {attributes: {current_tilt_position: 0}}}
  - sentences: [set the dishwasher programme to quick]
    expect_changes: {select.dishwasher: {state: Quick}}
  - sentences: [set the car charger current to sixteen amps]
    expect_changes: {number.charger: {state: "16.0"}}
  - sentences: [switch the TV to HDMI 2]
    expect_changes: {media_player.tv: {attributes: {source: HDMI 2}}}
  - sentences: [stop the vacuum where it is]
    expect_changes: {vacuum.robot: {state: idle}}
  - sentences: [set the car charger current to 80 amps, set the dishwasher programme to turbo]
