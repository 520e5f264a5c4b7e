- changes: {vacuum.deebot: cleaning}
  say: |
    start the vacuum
    start vacuuming
    vacuum the family room
    clean the house
    run the robot vacuum
    turn on the deebot
    have the robot clean the floors
    tell Deebot to start cleaning
    start cleaning
    vacuum the floor
    begin vacuuming downstairs
    get the vacuum going
    send out the vacuum
    do the vacuuming
    time to vacuum
    start the robo vac
    please clean the family room with the vacuum
    the floor is dirty, can you vacuum?
    start a cleaning cycle
    let the vacuum run
- given: {vacuum.deebot: cleaning}
  changes: {vacuum.deebot: returning}
  say: |
    dock the vacuum
    send the vacuum home
    send the vacuum back to its dock
    return the robot to the charging station
    tell the deebot to go back to base
    stop the vacuum
    stop cleaning
    vacuum, go home
    send the vacuum back
    have the vacuum go charge
    turn off the vacuum
    return to base
    stop vacuuming and return to the dock
    put the vacuum away
    cancel the cleaning
- changes: {cover.shades: closed}
  say: |
    close the shades
    lower the blinds in the family room
    shades down
    pull down the shades
    shut the family room blinds
    close the family room curtains
    roll the shades all the way down
    close the shades completely
    set the shades to 0%
    set the shades to closed
    the sun is in my eyes, close the shades
    close the window coverings in the family room
    fully close the downstairs shades
- {model: set, changes: {cover.shades: 30}, say: "set the shades to 30%\nlower the shades to 30 percent\nshades at 30\nclose the shades to 30%\nopen the shades 30%\nset the position of the family room shades to 30\nmake the shades 30% open\nclose the shades 70%\nlower the shades by 70%\nset the shades to 70% closed"}
- {model: set, changes: {cover.shades: 50}, say: "close the shades halfway\nhalf close the shades\nput the shades half way down\nshades half open"}
- {model: turn_down, changes: {cover.shades: 75}, say: "lower the shades a little\nclose the shades a bit"}
- {model: open, changes: {cover.curtain: open}, say: "open the curtains\nopen the bedroom drapes\ndraw back the curtains\nopen up the blackout curtains\nopen the blinds upstairs\npull the curtains open\nopen the master bedroom window shades"}
- {model: open, changes: {cover.awning: open}, say: "extend the awning\nroll out the awning\nopen the patio awning"}
- {model: close, given: {cover.awning: open}, changes: {cover.awning: closed}, say: "retract the awning\nroll in the awning\nbring the awning in"}
- {model: open, changes: {cover.skylight: open}, say: "open the skylight\nopen the kitchen window"}
- {model: open, changes: {cover.garage: open}, say: "open the garage\nopen up the garage door\nraise the garage door\nI'm home, open the garage\ngarage door open / yes\ncan you open the garage for me?\nopen the garage door opener\nopen the garage, I'm pulling in / yes"}
- {model: close, given: {cover.garage: open}, changes: {cover.garage: closed}, say: "close the garage\nshut the garage door\nput the garage door down\nmake sure the garage is closed\nI left the garage open, close it\nlower the garage door\nis the garage door open? If so, close it\nclose the garage door if it's open"}
- {model: unlock, changes: {lock.entry: unlocked}, say: "unlock the front door\nunlock the entry door\nunlock the august\nopen the front door\nunlock the main door please\nunlock the lock in the entryway\nunlock the door / the front one / yes\nunlock the front door for the cleaner / yes\nunlock the front door smart lock / yes"}
- {model: unlock, changes: {lock.side: unlocked}, say: "unlock the side door\nopen the side door lock\ndisengage the side door lock"}
- {model: unlock, changes: {lock.side: unlocked, lock.entry: unlocked}, say: "unlock all the doors\nunlock both locks"}
- {model: lock, given: &unlocked {lock.entry: unlocked, lock.side: unlocked}, changes: {lock.entry: locked, lock.side: locked}, say: "lock the doors\nlock up\nlock up the house\nlock everything\nsecure all doors\nlock all locks\nmake sure the doors are locked\nI'm going to bed, lock the house"}
- {model: lock, given: *unlocked, changes: {lock.entry: locked}, say: "lock the front door\nengage the front door lock\nset the entry lock to locked\nlock the front door behind me\nrelock the front door"}
- {model: lock, given: {lock.side: unlocked}, changes: {lock.side: locked}, say: "lock the door"}
- {model: open, changes: {valve.sprinkler: open}, say: "turn on the sprinklers\nstart the sprinkler\nwater the lawn\nwater the backyard\nstart watering the garden\nopen the backyard valve\nturn on the irrigation\nrun the sprinklers for 10 minutes\nwater the plants\nturn on the water in the backyard"}
- {model: close, given: {valve.sprinkler: open}, changes: {valve.sprinkler: closed}, say: "turn off the sprinklers\nstop watering\nshut off the sprinkler valve\nstop watering the grass\nstop the irrigation system"}
- {model: set, given: {valve.sprinkler: open}, changes: {valve.sprinkler: 40}, say: "set the sprinkler to 40%\nturn the sprinkler down to 40\nreduce the sprinkler flow to 40 percent"}
- {model: close, changes: {valve.main: closed}, say: "shut off the main water\nclose the water main\nturn off the main water valve\nshut off the water"}
- changes: {climate.ecobee: 22.0}
  say: |
    set the ecobee to 22
    set the family room to 22 degrees
    set the heat to 22
    set the thermostat to 22°C
    make it 22 degrees downstairs
    raise the family room temperature by 2 degrees
    turn the heat up two degrees
    turn the heating up to 22
    I'd like it to be 22 in the family room / yes
    heat the family room to 22
    change the temperature to 22
- {model: turn_up, changes: {climate.ecobee: 21.0}, say: "turn up the heat\nmake it warmer\nit's cold in the family room\nI'm freezing\nwarm up the house\nbump the thermostat up a degree"}
- {model: turn_down, changes: {climate.ecobee: 19.0}, say: "turn the heating down\nmake the family room cooler\nlower the temperature downstairs by one degree"}
- {model: set, changes: {climate.ecobee: 20.5}, say: "set the ecobee to 20.5\nset the ecobee to twenty and a half degrees\nset the ecobee to twenty point five"}
- {model: set, changes: {climate.ac: 21.0}, say: "set the AC to 21\nset the bedroom temperature to 21\ncool the bedroom to 21 degrees\nset the air conditioning to 21\nset the a/c to 21"}
- {model: turn_off, changes: {climate.ecobee: off}, say: "turn off the heating\nturn the ecobee off\nturn off the heat downstairs"}
- {model: turn_on, changes: {fan.ceiling: on}, say: "turn on the bedroom fan\nstart the ceiling fan\nturn the ceiling fan on high\nceiling fan on\nspin up the ceiling fan"}
- {model: turn_on, room: master_bedroom, changes: {fan.ceiling: on}, say: "fan on\nturn on the fan\nit's stuffy in here"}
- {model: turn_on, changes: {fan.exhaust: on}, say: "turn on the bathroom fan\nrun the exhaust\nturn on the vent in the bathroom\nturn on the extractor fan"}
- {model: set, given: {fan.ceiling: on}, changes: {fan.ceiling: 50}, say: "set the ceiling fan to 50%\nceiling fan to medium\nslow the ceiling fan to half\nset the fan speed in the bedroom to 50"}
- {model: turn_down, given: {fan.ceiling: on}, changes: {fan.ceiling: 75}, say: "slow down the fan\nturn the ceiling fan down"}
- {model: turn_off, given: {fan.ceiling: on}, changes: {fan.ceiling: off}, say: "turn off the fan\nstop the fan\nturn off all the fans"}
- {model: turn_on, changes: {fan.purifier: on}, say: "turn on the air purifier\nstart the purifier"}
- {model: turn_on, changes: {humidifier.dry: on}, say: "turn on the dehumidifier\nset the dehumidifier to 40%"}
- {model: close, given: {cover.garage: open, lock.entry: unlocked}, changes: {cover.garage: closed, lock.entry: locked}, say: "close the garage and lock the front door\nlock the front door, then close the garage door\nlock the doors and shut the garage"}
- {model: open, changes: {cover.curtain: open}, say: "open all the curtains\ngood morning, open the curtains\nopen the curtains in the master bedroom all the way\nopen the bedroom curtain to 100%\nraise the bedroom blinds\ncurtains open please\nslide the curtains open\nopen the cover in the bedroom"}
- {model: close, given: {cover.curtain: open}, changes: {cover.curtain: closed, cover.shades: closed}, say: "close all the blinds\nclose all blinds and curtains\nclose the shades and the curtains\nclose every blind in the house"}
- {model: set, changes: {cover.curtain: open}, reply: Set Blackout, say: "open the curtains halfway\nopen the curtain a quarter of the way\nopen the curtains a third\nopen the curtain to 20 percent\nopen the curtains partway\ncrack the curtains open a bit\nmove the curtain to the middle"}
- {model: start, changes: {vacuum.deebot: cleaning}, say: "start the vacuum cleaner\nrun the vacuum in the family room\nvacuum\nvacuum the house\nclean up the family room\nget the robot to clean\nstart the downstairs vacuum\nstart the Deebot X2\nactivate the robot vacuum\nclean the floors downstairs\nvacuum the carpet\nsend the vacuum to clean the family room\nresume cleaning\nask the vacuum to start"}
- {model: dock, given: {vacuum.deebot: cleaning}, changes: {vacuum.deebot: returning}, say: "send the deebot back to its charging dock\nthe vacuum should go home\nreturn the vacuum\nvacuum back to base\ntell the vacuum to stop\ncall the vacuum back\nbring the robot home\nstop the vacuum and send it home\nfinish cleaning\nthat's enough vacuuming, dock it\nsend the vacuum to its home base\nask the robot to return to its dock"}
- {model: lock, given: {lock.entry: unlocked}, changes: {lock.entry: locked}, say: "please lock the entry\nlock the lock\nI forgot to lock the front door\nlock the front door if it's unlocked\ncheck the front door and lock it\nlock the deadbolt\nlock the front door please, I'm leaving\nlock the downstairs doors\nlock all the unlocked doors"}
- {model: set, changes: {climate.ecobee: 18.0}, say: "thermostat 18\nset the thermostat temperature to 18 degrees celsius\nturn the thermostat down to 18\nlower the heat to 18\ndrop the temperature by two degrees\nset the target temperature to 18\nset the house to 18 degrees\nmake it two degrees cooler in the family room\nset the heating at 18\nset the temp to 18\nkeep the family room at 18 degrees"}
- {model: turn_on, changes: {climate.ac: heat}, say: "turn on the AC\nswitch on the air conditioner\nturn on the air con in the bedroom\nstart the air conditioning"}
- {model: [check, temperature], changes: {climate.ecobee: 21.0}, say: "it's chilly in the family room"}
- {model: [check, garage door], changes: {cover.garage: open}, say: "can you open the garage door?"}
- {model: [clean, kitchen], changes: {vacuum.deebot: cleaning}, say: "vacuum the kitchen\nvacuum the game room / yes"}
- {model: [set, dehumidifier, boost], reply: "^(?!Sorry)", changes: {humidifier.dry: boost}, say: "set the dehumidifier to boost"}
