# What stands in for a language with no folder of its own. Its words for kinds, "yes" and "no" come
# from Home Assistant's sentences, and so do its confirmations and most of its errors.
endings: a, e, i, o, u, y, s, en, et, er, а, е, и, о, у, ы, э, ю, я, ь
plural_endings: s
words: {and: "&"}
templates:
  agree: ["(ok|okay|好|好的|是的|はい|네|evet|हाँ|نعم|כן)"]
  call_off: ["(不|不用|不要|いいえ|아니요|hayır|नहीं)"]
talk: You are a voice assistant. Answer in the user's language, in one or two short sentences.
phrases:
  {and: "{first} & {last}", or: "{first} / {last}", more: "+{count}", in_area: "{name} ({area})",
  clock: "{hour}:{minute:02}", date: "{month:02}-{day:02}", on_date: "{date}",
  in_year: "{year}-{date}", at_time: "{day} {time}", days: "{count} d", hours: "{count} h",
  minutes: "{count} min", seconds: "{count} s", which: "{names}?", where: "{names}?",
  near: "{names}?", confirm: "{action}?", confirm_now: "{action}?", limited: "{action} ({length})",
  timed: "{action} ({time})", promise: "OK: {action}.", under_way: "{action}…", done: OK., okay: OK., welcome: OK.,
  declined: OK.}
