phrases:
  # Sums and dates.
  {equals: "{question} is {result}.", about: "{question} is about {result}.",
  too_large: That number is too large for me., by_zero: Nothing can be divided by zero.,
  no_result: That has no result., unlike: "Sorry, those two can't be converted.",
  no_such_day: There is no such day., falls_on: "That is {date}.",
  days_until: "It's {length} until {date}.", days_since: "It's been {length} since {date}.",
  # Notes.
  what_note: "What should I remember?", recalled: "You told me {notes}.",
  taught: '"{phrase}" means "{command}"', no_note: I have no note about that.,
  no_notes: You haven't asked me to remember anything.,
  not_taught: "Sorry, I didn't understand what that should do, so I haven't kept it.",
  notes_full: "Sorry, I can remember {count} things at most. Have me forget one first.",
  no_code: I never use or keep an alarm's code. Please leave it out.,
  # The household.
  what_message: "What should I say?", no_satellite: "Sorry, there is no speaker that I can say it on.",
  help_in: "Someone needs help in the {area}!", help_needed: "Someone needs help!",
  help_called: "I'm calling for help on the other speakers, and have made a notification. I can't
    phone anyone, so in an emergency call the emergency number.",
  help_noted: "I have made a notification in Home Assistant. I can't phone anyone, so in an
    emergency call the emergency number.",
  good_morning: Good morning., told: "{text}", still_on: "{names} is on.|{names} are on.",
  all_secure: "Everything that I can see is shut, locked and off.",
  abilities: "I can {entries}. Just say it in your own words."}
effects:
  {remember: ["remember {names}", "I'll remember {names}."],
  forget: ["forget {names}", "I've forgotten {names}."],
  forget_all: [forget all my notes, I've forgotten all my notes.],
  announce: ['announce "{value}"', 'Announcing "{value}".'], help: [call for help, Done.]}
# What the agent can do where the home has such a thing, and anywhere.
abilities: {light: switch and dim lights, climate: set the heating, cover: move blinds and doors,
  lock: lock up, media_player: play music, vacuum: send the vacuum out, todo: keep lists,
  calendar: read the calendar, weather: tell the weather, any: "set timers, alarms and reminders"}
# How a sum and its units are said back. The speech reads other units from their symbols.
sums: {plus: plus, minus: minus, times: times, over: divided by, power: to the power of,
  percent: percent, percent_of: percent of, percent_off: percent off, squared: squared, cubed: cubed,
  root: the square root of, double: double, half: half of, third: a third of, quarter: a quarter of}
units: {in: inch|inches, ft: foot|feet, yd: yard|yards, mi: mile|miles, oz: ounce|ounces, st: stone,
  lb: pound|pounds, gal: gallon|gallons, pt: pint|pints, cup: cup|cups, kn: knot|knots, d: day|days,
  fl. oz.: fluid ounce|fluid ounces, tbsp: tablespoon|tablespoons, tsp: teaspoon|teaspoons,
  ac: acre|acres, w: week|weeks}
