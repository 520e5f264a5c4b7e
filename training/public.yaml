# How other people's labels become ours. A label has one rule, or several of which the first that fits
# counts. A label with no rule, or whose rule has no intents, is left out.
#
#   if       A regular expression. MASSIVE's locales are translations, so it is tried on the English
#            sentence of the same id, with its brackets. For a template, on its block's description
#   intents  The right intent is one of these
#   slots    Their slot: ours, or several that it may be ("" is none). Others are outside any span.
#            Two words before a span and one after it may belong to it
#   loose    Slots that any word outside their spans may fill
#   kind, state, form   "?" where it is not known; none where it is not given
#   weight   How often a row is used

massive:
  iot_hue_lighton:
    - &light
      if: bright|high|dark|see|light began
      intents: [turn_on, increase, set]
      kind: light
      weight: 4
      loose: [target, value]
      slots: &device
        house_place: [place, target]
        device_type: target
        color_type: [value, target]
        change_amount: [value, ""]
        time: [time, length, until]
        date: time
        timeofday: time
        general_frequency: time
    - &on {<<: *light, if: "", intents: [turn_on], loose: [target], weight: 8}
  iot_hue_lightoff:
    - {<<: *light, if: '^(?!.*(light|lamp|off|dark))', intents: [turn_off, leaving], kind: "?", weight: 1}
    - {<<: *light, if: 'down|dim|lower', intents: [turn_off, decrease]}
    - {<<: *on, intents: [turn_off], weight: 4}
  iot_hue_lightup:
    - {<<: *light, if: &to_level '\bto (?!be|see|read|bright|incr|decr|dim|low|turn|make|the)|percent|max|full|half|minim', intents: [set, increase]}
    - {<<: *light, if: '\bon\b|dark|\bsee\b|light up', intents: [increase, turn_on]}
    - {<<: *on, intents: [increase], weight: 4}
  iot_hue_lightdim:
    - {<<: *light, if: *to_level, intents: [set, decrease]}
    - {<<: *light, if: '\boff\b', intents: [decrease, turn_off]}
    - {<<: *on, intents: [decrease], weight: 4}
  iot_hue_lightchange:
    - {<<: *light, if: 'confirm|whether|when', intents: []}
    - {<<: *light, if: 'dark|bright|dim|soft|low', intents: [set, increase, decrease]}
    - {<<: *light, if: 'color_type|colou?r|percent', intents: [set], form: "?"}
    - {<<: *light, if: "", intents: [set, increase, decrease, turn_on], weight: 1}
  iot_wemo_on:
    - {<<: *on, if: '\bon\b|start|activ|enable|power', kind: "?", weight: 5}
  iot_wemo_off:
    - {<<: *on, if: 'stop', intents: [turn_off, stop], kind: "?", weight: 4}
    - {<<: *on, intents: [turn_off], kind: "?", weight: 5}
  iot_cleaning:
    - {<<: *on, if: '\boff\b|stop|charg|dock', intents: [turn_off, stop, dock], kind: vacuum, weight: 2}
    - {<<: *on, kind: vacuum, weight: 4}
  iot_coffee:
    - {if: 'business_|order|\boff\b|\bhow\b|^is ', intents: []}
    - {<<: *on, if: 'coffee|espresso|latte|brew|joe', kind: coffee, weight: 4}

  audio_volume_up:
    - &volume {<<: *light, if: *to_level, intents: [set, increase], kind: media, weight: 2}
    - {<<: *volume, if: 'unmute', intents: [unmute], kind: "?"}
    - {<<: *volume, if: "", intents: [increase], loose: [target]}
  audio_volume_down:
    - {<<: *volume, intents: [set, decrease]}
    - {<<: *volume, if: "", intents: [decrease], loose: [target], weight: 3}
  audio_volume_other:
    - {<<: *volume, if: '^(?!.*(show|see)).*(change|adjust|set )', intents: [set, increase, decrease]}
  audio_volume_mute:
    - {if: 'when|\bif\b|until', intents: []}
    - {<<: *volume, if: 'unmute', intents: [unmute], kind: "?"}
    - {<<: *volume, if: 'mute', intents: [mute], kind: "?"}
    - {<<: *volume, if: "", intents: [mute, stop, turn_off, pause, call_off], kind: "?", weight: 1}

  alarm_set:
    - &alarm
      if: remind|alert|notif|timer
      intents: [alarm_set, remind, timer_start]
      kind: "?"
      weight: 4
      loose: [text]
      slots: &timed
        time: [time, length]
        date: time
        timeofday: time
        general_frequency: time
        event_name: [text, ""]
        alarm_type: [text, ""]
    - {<<: *alarm, if: 'change|reset|move', intents: [alarm_set, schedule_move], loose: [was]}
    - {<<: *alarm, if: "", intents: [alarm_set], loose: [], slots: {<<: *timed, time: time}}
  alarm_query:
    - {<<: *alarm, if: 'remind|alert', intents: [schedule_list], form: "?", weight: 2}
    - {<<: *alarm, if: "", intents: [schedule_list], kind: alarm, form: "?", loose: [], weight: 3}
  alarm_remove:
    - {<<: *alarm, if: '^[^[]*(off|stop|kill|disable|silence|snooze)[^[]*$', intents: [schedule_cancel, alarm_stop, snooze], form: "?", loose: []}
    - {<<: *alarm, if: alarm, intents: [schedule_cancel], kind: alarm, form: "?", loose: []}

  calendar_set:
    - &calendar
      if: '^(?!.*calendar).*remind'
      intents: [remind]
      kind: "?"
      loose: [text, time]
      slots: {time: [time, length], date: time, timeofday: time, general_frequency: time, event_name: text, person: [text, ""], relation: [text, ""], place_name: [text, ""], meal_type: [text, time], business_name: [text, ""]}
    - {<<: *calendar, if: '^(?!.*(remind|what|when)).*(add|put|schedule|create|mark)', intents: [event_add], loose: [text, target]}
    - {<<: *calendar, if: '^(?!.*(what|when|how))', intents: [event_add, remind, alarm_set]}
  calendar_query:
    - {<<: *calendar, if: remind, intents: [schedule_list, agenda, remind], form: "?"}
    - {<<: *calendar, if: '\b(my|i)\b.*(calendar|schedul|meeting|appointment|plan|event)', intents: [agenda], form: "?", loose: [text, target]}
    - {<<: *calendar, if: "", intents: [agenda, live, knowledge, read_list, count_days, recall], form: "?"}
  calendar_remove:
    - {<<: *calendar, if: 'remind|alarm', intents: [schedule_cancel], form: "?"}
    - {intents: [outside]}
  datetime_query:
    - {if: 'place_name|time_zone', intents: [live]}
    - {if: '^[^[]*\btime\b[^[]*$', intents: [time]}
    - {if: '^[^[]*(date|day)[^[]*$|today', intents: [date, time], loose: [time]}
    - {intents: [date, time, count_days, knowledge], form: "?", slots: *timed, loose: [time]}
  datetime_convert: {intents: [live, knowledge]}
  weather_query:
    - {if: place_name, intents: [live, weather], form: "?", loose: [time, target], slots: *timed}
    - {if: temperature, intents: [weather, check], kind: "?", form: "?", loose: [target, place], slots: *timed}
    - {intents: [weather], kind: "?", form: "?", loose: [target], slots: {<<: *timed, time: time}}

  lists_createoradd:
    - &list {if: '^(?!.*(new|create)).*(add|put|include)', intents: [add], kind: "?", form: "?", loose: [text, target], slots: {list_name: [target, text, ""]}}
    - {<<: *list, if: "", intents: [outside, add]}
  lists_query:
    - {<<: *list, if: 'lists', intents: [read_list, outside]}
    - {<<: *list, if: 'list', intents: [read_list]}
  lists_remove:
    - {<<: *list, if: '\b(from|off)\b', intents: [remove, complete]}
    - {<<: *list, if: "", intents: [outside, remove, complete]}

  play_music:
    - &play
      if: 'player_setting'
      intents: [play, resume, shuffle, repeat, next, previous]
      kind: "?"
      state: "?"
      form: "?"
      loose: [text, target]
      slots:
        artist_name: text
        song_name: text
        music_genre: text
        music_album: text
        playlist_name: text
        radio_name: text
        podcast_name: text
        audiobook_name: text
        music_descriptor: [text, ""]
        podcast_descriptor: [text, ""]
        audiobook_author: [text, ""]
        person: [text, ""]
        media_type: [text, target, ""]
        app_name: [text, target, ""]
        device_type: [target, ""]
        house_place: [place, target]
        time: [time, length, text, ""]
    - &named {<<: *play, if: '_name :|music_genre', intents: [play], state: ""}
    - {<<: *play, if: "", intents: [play, resume, next]}
  play_radio: [*named, {<<: *play, if: "", intents: [play, resume, turn_on]}]
  play_podcasts: &spoken [*play, *named, {<<: *play, if: "", intents: [play, resume, next, previous]}]
  play_audiobook: *spoken
  music_settings:
    - {<<: *play, if: shuffle, intents: [shuffle, play], weight: 2}
    - {<<: *play, if: 'repeat|replay|loop', intents: [repeat, previous], weight: 2}
    - {<<: *play, if: 'skip|next', intents: [next], weight: 2}
  music_query:
    - {if: '(what|who|name|which).*(this|playing|current)', intents: [now_playing], kind: "?", loose: [target]}
    - {intents: [now_playing, knowledge, live, outside], kind: "?", loose: [target]}
  music_likeness:
    - {if: '^(?!.*play\b)', intents: [outside, remark, chat, thanks, remember], loose: [text]}
  music_dislikeness: {intents: [outside, remark, next, dont, stop], kind: "?", loose: [target]}

  general_greet: {intents: [chat, good_morning]}
  general_joke: {intents: [chat]}
  general_quirky:
    - {if: 'light|turn o|play|alarm|remind|note|list|coffee|door|volume|weather', intents: []}
    - {intents: [chat, knowledge, live, outside, remark, abilities, agenda], loose: [time]}
  qa_maths: {intents: [sum, knowledge, convert], form: "?", loose: [text, value, unit, into]}
  qa_factoid: {intents: [knowledge, live]}
  qa_definition: [{if: spell, intents: [spell], loose: [text]}, {intents: [knowledge]}]
  cooking_recipe: &knowledge {intents: [knowledge]}
  cooking_query: *knowledge
  qa_currency: &live {intents: [live]}
  qa_stock: *live
  news_query: &live_or_deed {intents: [live, outside]}
  email_query: *live_or_deed
  social_query: *live_or_deed
  takeaway_query: *live_or_deed
  transport_query: *live_or_deed
  transport_traffic: *live
  recommendation_events: *live
  recommendation_locations: *live_or_deed
  recommendation_movies: {intents: [live, knowledge, chat]}
  email_querycontact: {intents: [live, outside, recall], loose: [text]}
  email_sendemail: &outside {intents: [outside]}
  email_addcontact: *outside
  social_post: *outside
  takeaway_order: *outside
  transport_taxi: *outside
  transport_ticket: *live_or_deed
  play_game: {intents: [outside, chat]}

# A key may hold several labels.
clinc:
  timer: {intents: [timer_start], kind: "?", loose: [length, text], weight: 2}
  alarm: {intents: [alarm_set, remind], kind: "?", loose: [time, text]}
  reminder_update: {intents: [remind], kind: "?", loose: [time, text], weight: 2}
  reminder: {intents: [schedule_list, recall], kind: "?", form: "?", loose: [time, text]}
  calendar meeting_schedule: {intents: [agenda], kind: "?", form: "?", loose: [time, text, target]}
  calendar_update schedule_meeting: {intents: [event_add, outside], kind: "?", loose: [time, text, target, length]}
  shopping_list todo_list: {<<: *list, if: "", intents: [read_list]}
  shopping_list_update todo_list_update:
    - {if: '\b(and|if)\b', intents: []}
    - {<<: *list, if: "", intents: [add, remove, complete, outside], weight: 2}
  smart_home:
    - {if: '^(did|is|are|what|how|check)', intents: [check, history, progress], kind: "?", state: "?", form: "?", loose: [target, place, value], weight: 2}
  change_volume: {intents: [set, increase, decrease], kind: media, loose: [target, value]}
  next_song: {intents: [next], kind: "?", loose: [target]}
  what_song: {intents: [now_playing], kind: "?", loose: [target]}
  play_music: {<<: *play, if: "", intents: [play, resume]}
  time: [{if: '\bin\b', intents: [live]}, {intents: [time]}]
  date: {intents: [date, count_days], form: "?", loose: [time]}
  weather: {intents: [weather, live], kind: "?", form: "?", loose: [time, target]}
  calculator: {intents: [sum], form: "?", loose: [text, value]}
  measurement_conversion: {intents: [convert, knowledge], loose: [value, unit, into]}
  spelling: {intents: [spell], loose: [text]}
  repeat: {intents: [say_again]}
  what_can_i_ask_you: {intents: [abilities]}
  thank_you: {intents: [thanks]}
  "yes": {intents: [agree]}
  "no": {intents: [call_off]}
  cancel: {intents: [call_off, stop, undo], kind: "?"}
  goodbye: {intents: [chat, leaving, thanks]}
  ? >-
    greeting tell_joke fun_fact meaning_of_life where_are_you_from who_made_you do_you_have_pets maybe
    who_do_you_work_for what_is_your_name what_are_your_hobbies are_you_a_bot how_old_are_you
  : {intents: [chat, knowledge]}
  ? >-
    translate definition nutrition_info calories food_last cook_time ingredient_substitution recipe
    ingredients_list oil_change_how jump_start plug_type improve_credit_score
  : *knowledge
  ? >-
    travel_alert flight_status traffic exchange_rate restaurant_reviews how_busy order_status balance
    transactions timezone restaurant_suggestion distance accept_reservations vaccines carry_on
    international_visa travel_suggestion meal_suggestion bill_balance application_status
  : {intents: [live, knowledge]}
  ? >-
    transfer pay_bill make_call text uber book_flight book_hotel car_rental restaurant_reservation order
    cancel_reservation freeze_account pin_change change_language change_accent change_ai_name
    share_location update_playlist directions order_checks report_lost_card pto_request
  : *live_or_deed
  oos: {intents: [knowledge, live, outside, chat]}

# A slot is the name of a template's slot. The description holds `domain=`, `response=`, the block's
# fixed slots, and the value of each slot that the sentence fills from a list.
templates:
  HassTurnOn:
    - &template
      if: domain=lock
      intents: [lock]
      kind: "?"
      loose: [target]
      slots: &named_things
        name: target
        device_class: target
        area: [place, target]
        floor: [place, target]
        brightness: value
        color: value
        temperature: value
        position: value
        percentage: value
        volume_level: value
        volume_step: [value, ""]
    - {<<: *template, if: 'domain=(cover|valve) alone', intents: [open]}
    - {<<: *template, if: 'domain=(cover|valve)', intents: [open, turn_on]}
    - {<<: *template, if: "", intents: [turn_on], weight: 4}
  HassTurnOff:
    - {<<: *template, intents: [unlock]}
    - {<<: *template, if: 'domain=(cover|valve) alone', intents: [close]}
    - {<<: *template, if: 'domain=(cover|valve)', intents: [close, turn_off]}
    - {<<: *template, if: "", intents: [turn_off], weight: 4}
  HassLightSet: &set {<<: *template, if: "", intents: [set], kind: light, weight: 3}
  HassClimateSetTemperature: {<<: *set, kind: climate, weight: 1}
  HassFanSetSpeed: {<<: *set, kind: fan, form: "?", weight: 1}
  HassSetVolume: {<<: *set, kind: "?", weight: 1}
  HassSetPosition: {<<: *set, intents: [set, open, close], kind: "?", weight: 1}
  HassSetVolumeRelative:
    - {<<: *template, if: 'volume_step=(down|-)', intents: [decrease]}
    - {<<: *template, if: 'volume_step=', intents: [increase]}
  HassGetState:
    - &check {<<: *template, if: 'domain=person', intents: [people], state: "?", form: "?", loose: [target, place]}
    - {<<: *check, if: response=any, intents: [check], form: some}
    - {<<: *check, if: response=all, intents: [check], form: all}
    - {<<: *check, if: response=which, intents: [check], form: which}
    - {<<: *check, if: response=how_many, intents: [check], form: count}
    - {<<: *check, if: "", intents: [check], weight: 3}
  HassClimateGetTemperature: {<<: *check, if: "", intents: [check], state: "", form: ""}
  HassMediaPause: {<<: *template, if: "", intents: [pause, stop]}
  HassMediaUnpause: {<<: *template, if: "", intents: [resume]}
  HassMediaNext: {<<: *template, if: "", intents: [next]}
  HassMediaPrevious: {<<: *template, if: "", intents: [previous]}
  HassMediaPlayerMute: {<<: *template, if: "", intents: [mute]}
  HassMediaPlayerUnmute: {<<: *template, if: "", intents: [unmute]}
  HassVacuumStart HassVacuumCleanArea: {<<: *template, if: "", intents: [turn_on], kind: vacuum}
  HassLawnMowerStartMowing: {<<: *template, if: "", intents: [turn_on], kind: mower}
  HassVacuumReturnToBase HassLawnMowerDock: {<<: *template, if: "", intents: [dock]}
  HassStartTimer: &timer
    if: '^(?!.*(start_|area))'
    intents: [timer_start]
    kind: "?"
    form: "?"
    loose: [length]
    slots: {hours: length, minutes: length, seconds: length}
  HassIncreaseTimer: {<<: *timer, intents: [timer_extend]}
  HassDecreaseTimer: {<<: *timer, intents: [timer_shorten]}
  HassCancelTimer: {<<: *timer, intents: [timer_cancel]}
  HassCancelAllTimers: {<<: *timer, intents: [timer_cancel], form: all}
  HassPauseTimer: {<<: *timer, intents: [timer_pause]}
  HassUnpauseTimer: {<<: *timer, intents: [timer_resume]}
  HassTimerStatus: {<<: *timer, intents: [progress, schedule_list]}
  HassGetCurrentTime: {intents: [time]}
  HassGetCurrentDate: {intents: [date]}
  HassNevermind: {intents: [call_off, stop]}
