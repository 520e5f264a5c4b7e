"""What is said. No sentence comes twice, because a repeated shape flatters OpenVINO's caches."""

COMMANDS = (
    "switch off the Counter Strip",
    "close the Office Blind",
    "is the Towel Heater still on",
    "send the Robot Vacuum to the Hallway",
    "dim the Bedside Lamp to 30 percent",
    "add oat milk to the Shopping List",
    "how warm is it in the Bedroom",
    "run the Sprinkler for 12 minutes",
    "make the Kitchen Speaker a bit louder",
    "did anyone leave the Garage Door open",
)

SHORT_REPLIES = (
    "Turned on the light.",
    "The door is locked.",
    "Closed the blinds.",
    "Timer started.",
    "Added bread to the list.",
    "The printer is off.",
    "Brightness set.",
    "Opened the garage.",
    "The fan is running.",
    "Which room do you mean?",
    "Nothing is playing.",
    "I paused the speaker.",
    "Both windows are shut.",
    "It is raining outside.",
    "The vacuum is on its way.",
)

LONG_REPLIES = (
    "Tomorrow will be cloudy in the morning with a chance of showers, "
    "but the afternoon should turn out sunny and rather warm.",
    "The lights in the kitchen, the hallway and the living room are still on, "
    "and somebody has left the bathroom window open.",
    "You have a dentist's appointment before lunch, a call with the bank in the afternoon, "
    "and dinner with the neighbours tonight.",
    "I could not reach the lamp beside the sofa, "
    "so I have switched on the ceiling light and closed the curtains instead.",
    "The washing machine finished a little while ago, "
    "and the dishwasher should be done by the time you get back from the shops.",
    "Your list has apples, flour, washing powder and a birthday card on it, "
    "as well as something that is only called the blue thing.",
    "The heating upstairs was turned down when everybody left this morning, "
    "and it will come back on shortly before sunset.",
)
