# What stands in for a language with no file of its own. Its words for kinds, colours, "yes" and
# "no" come from Home Assistant's sentences, and a phrase that is absent here is one of its errors.
endings: a, e, i, o, u, y, s, а, е, и, о, у, ы, э, ю, я, ь
plural_endings: s
intonation: yes
words:
  yes: ok, okay, 好, 好的, 是的, はい, 네, evet, हाँ, نعم, כן
  no: stop, 不, 不用, 不要, いいえ, 아니요, hayır, नहीं
  and: "&"
  # "Not" and "don't" in the languages that have them as a word. They only ever add a question.
  negations: não, nie, ne, nem, ni, inte, ikke, ekki, ei, älä, ära, не, ні, μη, μην, jangan, đừng
# These count within a word too. The words for minutes and hours come from Home Assistant.
parts:
  negations: 不, 别, 別, 勿, ないで, 하지
phrases:
  and: "{first} & {last}"
  or: "{first} / {last}"
  more: "+{count}"
  in_area: "{name} ({area})"
  which: "{names}?"
  where: "{names}?"
  confirm: "{action}?"
  delayed: "{action} (+{duration})"
  missed: "⚠ {time}: {text}"
  limited: "{action} ({duration})"
  hours: "{count} h"
  minutes: "{count} min"
  seconds: "{count} s"
  declined: OK.
  called_off: OK.
  done: OK.
  is: "{names}: {state}"
  are: "{names}: {state}"
  none: "{state}: 0"
  count: "{count}. {answer}"
  level: "{state}, {level}%"
  heating: "{state}, {current}° → {target}°"
  playing: "{state}, {title}"
  weather: "{state}, {temperature}"
  forecast: "{day}: {state}, {high}°."
  items: "{name} ({count}): {entries}."
  no_items: "{name}: 0."
  events: "{name} ({count}): {entries}."
  no_events: "{name}: 0."
  this_week: ""
  event: "{summary} {day}"
  at_time: "{day} {time}"
  at_place: "{event} ({place})"
  date: "{month:02}-{day:02}"
