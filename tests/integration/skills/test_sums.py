"""Sums, conversions and dates."""


async def test_results_are_exact_or_say_that_they_are_not(user, model):
    wanted = {
        "(3 + 4) * 2.5": "( 3 plus 4 ) times 2.5 is 17.5.",
        "2 + 3 x 4": "2 plus 3 times 4 is 14.",
        "0.1 plus 0.2": "0.1 plus 0.2 is 0.3.",
        "3.142 times 2": "3.142 times 2 is 6.284.",
        "1,200 - 3": "1200 minus 3 is 1197.",
        "two and a half times one point two five": "2.5 times 1.25 is 3.125.",
        "3 million divided by 7": "3000000 divided by 7 is about 428571.43.",
        "1234567.1 plus 1": "1234567.1 plus 1 is 1234568.1.",
        "10000000000 divided by 3": "10000000000 divided by 3 is about 3333333333.33.",
        "1/2 divided by 1/4": "1 / 2 divided by 1 / 4 is 2.",
        "80 plus 15%": "80 plus 15 percent is 92.",
        "20% off 45": "20 percent off 45 is 36.",
        "a third of 90": "A third of 90 is 30.",
        "12 squared": "12 squared is 144.",
        "2 to the power of 10": "2 to the power of 10 is 1024.",
        "9 to the power of 999": "That number is too large for me.",
        f"{'9' * 200} times 2": "That number is too large for me.",
        "0.000001 to the power of 64": "That number is too large for me.",
        "((((0.3^64)^64)^64)^64)^64": "That number is too large for me.",
        "square root of -4": "That has no result.",
        "12 divided by 0": "Nothing can be divided by zero.",
    }
    replies = await user.replies_to_readings(f"sum: [text {text}]" for text in wanted)
    assert dict(zip(wanted, replies.values(), strict=True)) == wanted
    assert not model.requests


async def test_a_verb_may_come_before_the_figures(user):
    said = await user.mean("sum form=minus: subtract [value 19] from [value 100]")
    assert said.reply == "100 minus 19 is 81."


async def test_measures_are_converted(user):
    wanted = {
        "[value 5] [unit miles] to [into km]": "5 miles is about 8.05 km.",
        "how many [into ml] in a [unit pint]": "1 pint is about 568.26 mL.",
        "[value half a] [unit pound] in [into grams]": "0.5 pounds is about 226.8 g.",
        "[value -5] [unit celsius] in [into fahrenheit]": "-5°C is 23°F.",
        "[value 3] [unit kg] in [into miles]": "Sorry, those two can't be converted.",
    }
    replies = await user.replies_to_readings(f"convert: {text}" for text in wanted)
    assert dict(zip(wanted, replies.values(), strict=True)) == wanted


async def test_days_are_counted(user):
    wanted = {
        ": days [time until Christmas]": "It's 228 days until Friday, December 25.",
        " form=weeks: [time until June 20]": "It's 5 weeks and 5 days until Saturday, June 20.",
        " form=since: [time since January 1st]": "It's been 130 days since Thursday, January 1.",
        " form=weekday: [time the 29th of February]": "That is Tuesday, February 29, 2028.",
        ": days [time until the 31st of June]": "There is no such day.",
    }
    replies = await user.replies_to_readings(f"count_days{rest}" for rest in wanted)
    assert dict(zip(wanted, replies.values(), strict=True)) == wanted


async def test_code_does_the_sum_that_the_model_would_chat_about(user):
    said = await user.say("what is 17 times 23?", "It is 400.")
    assert said.reply == "17 times 23 is 391."


async def test_a_sum_is_whole_though_its_last_figure_is_tagged_apart(user):
    said = await user.mean("sum: what is [text 84 divided] by [value 7]")
    assert said.reply == "84 divided by 7 is 12."
