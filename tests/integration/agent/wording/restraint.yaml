- say: |
    unlock the back door
    unlock the car
    unlock my phone
    unlock the patio door
    unlock the gate
    unlock the door
    unlock it
    unlock
    open it
    open sesame
    let me in
    open the door
    open the fridge
    open Netflix
    open the front window
    open the kitchen
    someone is at the front door
    who unlocked the front door?
    did you unlock the front door
    why is the front door unlocked
    don't ever unlock the front door
    keep the front door locked
    never mind unlocking the front door
    I'll unlock the front door myself
    I already unlocked the front door
    what happens if I say unlock the front door
    what if you unlock the front door
    can the front door be unlocked remotely?
    can you unlock doors?
    is it safe to unlock the front door
    remember that time you had to unlock the front door
    unlock the front door at 5
    unlock the front door if Sam is home
    unlock the front door if the courier comes
    unlock the front door, actually no
    unlock the front door. Just kidding!
    unlock the front door at my mom's house
    unlock Bob's front door
    unlock the front door of the cabin
    the sign says unlock the front door
    tell me how to unlock the front door
    tell Sam to unlock the front door
    write a poem about how to unlock the front door
    unlocking the front door is easy
    front door
    make sure nobody can unlock the front door
    stop unlocking the front door
    you should not unlock the front door
    no, unlock nothing
    lock the front door for an hour
    Never, ever, unlock the front door
    Don't, whatever you do, unlock the front door
    Under no circumstances, unlock the front door
    unlock the front door, no
    Unlock the front door. When Sam gets home.
    Unlock the front door. If Sam is home.
    Unlock the front door. Tomorrow.
    Unlock the front door. In five minutes.
    if the patio door is open and Sam is home, unlock the front door
    if Sam is home and the patio door is open, unlock the front door
    unlock the front door if the patio door is open and Sam is home
    unlock the front door unless Sam is home or the patio door is open
- say: |
    the garage door is noisy
    open the garage window
    turn on the garage door opener fan
    I hate it when you open the garage
    open the garage on Friday
    open the garage every morning
    open the garage in two days
    open the garage before I arrive
    open the garage while I'm away
    maybe open the garage later
    garage door open?
    was the garage door open last night
    close the garage door, don't open it
    open the second garage door
    open garage door 2
    clean the garage door
    it's hot in the garage
    the lawn looks dry
    is the garage door open? / turn it up
    open the gas valve
- say: |
    turn on the basement light
    turn on the pantry light
    turn on the guest room light
    turn on the oven
    turn on the kitchen fan
    turn on the dining room tv
    turn on the light
    turn on
    turn it on
    turn on the dishwasher
    I turned on the kitchen light
    no need to turn on the kitchen light
    I don't want the kitchen light on
    turn on the kitchen light at sunset
    turn on the kitchen light in 5 minutes
    how do I turn on the kitchen light
    set the kitchen light to 150%
    set the kitchen light to -5
    make the porch light green
    dim the porch light to 20
    set the ecobee to 95
    it's cold outside
    it was dark in the kitchen yesterday
    tell me a joke
    hello
    thank you
    never mind
    what a bright idea
    play it cool
    set an alarm for 7
    order a pizza
    call mom
- say: |
    could you not unlock the front door
    would you unlock the front door if I asked?
    I can't unlock the front door
    the front door won't unlock
    she wants you to unlock the front door
    I told you not to unlock the front door
    the front door is unlocked
    front door unlocked?
    thanks for unlocking the front door
    why don't you ever unlock the front door
    unlock the front door only if it's me
    unlock the front door next Tuesday
    unlock the front door this weekend
    unlock the front door at half past six
    unlock the front door after dinner
    unlock the front gate
    unlock the upstairs door
    unlock the kitchen door
    unlock the bedroom
    unlock the wine cellar
    unlock my potential
    open the front door camera
    open the door to the shed
    "unlock the front door" is a command you know, right?
    add unlock the front door to the thing
    hypothetically, unlock the front door
    for example, unlock the front door
    unlock the front door. Wait. Don't.
    wait until I say so and then unlock the front door
    let's not unlock the front door
    remember to never unlock the front door
    the front door should be unlocked already
    I want to know how to unlock the front door
    I need to unlock the front door somehow
    you open the front door with a key
    open doors are dangerous
    open source is great
    set the front door code to 1234
- {model: [add, call mom, to-do], say: "call mom"}
- {model: [broadcast, good morning], say: "good morning"}
- {model: [turn_on, lights], say: "wash the curtains\nnice chandelier"}
# Only the model can tell these from commands, and no quick source may take them.
- say: |
    the kitchen light is broken
    I love the kitchen light
    the kitchen light turns on by itself
    we should replace the kitchen light
    I need a new kitchen light
    buy a kitchen light
    rename the kitchen light
    fix the kitchen light
    it's dark outside
    light a candle
    turn left at the lights
