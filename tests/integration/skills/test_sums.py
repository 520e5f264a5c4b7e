"""Sums, conversions and dates."""

from ..agent.scripted import call


async def test_results_are_exact_or_say_that_they_are_not(user, model):
    wanted = {
        "what is (3 + 4) * 2.5": "( 3 plus 4 ) times 2.5 is 17.5.",
        "what's 2 + 3 x 4": "2 plus 3 times 4 is 14.",
        "0.1 plus 0.2": "0.1 plus 0.2 is 0.3.",
        "what's 3.142 times 2": "3.142 times 2 is 6.284.",
        "what's 1,200 - 3": "1200 minus 3 is 1197.",
        "two and a half times one point two five": "2.5 times 1.25 is 3.125.",
        "3 million divided by 7": "3000000 divided by 7 is about 428571.43.",
        "1234567.1 plus 1": "1234567.1 plus 1 is 1234568.1.",
        "10000000000 divided by 3": "10000000000 divided by 3 is about 3333333333.33.",
        "1/2 divided by 1/4": "1 / 2 divided by 1 / 4 is 2.",
        "80 plus 15%": "80 plus 15 percent is 92.",
        "20% off 45": "20 percent off 45 is 36.",
        "subtract 19 from 100": "100 minus 19 is 81.",
        "a third of 90": "A third of 90 is 30.",
        "12 squared": "12 squared is 144.",
        "2 to the power of 10": "2 to the power of 10 is 1024.",
        "9 to the power of 999": "That number is too large for me.",
        f"{'9' * 200} times 2": "That number is too large for me.",
        "0.000001 to the power of 64": "That number is too large for me.",
        "((((0.3^64)^64)^64)^64)^64": "That number is too large for me.",
        "square root of -4": "That has no result.",
        "12 divided by 0": "Nothing can be divided by zero.",
        "convert 5 miles to km": "5 miles is about 8.05 kilometres.",
        "how many ml in a pint": "1 pint is about 568.26 millilitres.",
        "how many grams is half a pound": "0.5 pound is about 226.8 grams.",
        "what is -5 celsius in fahrenheit": "-5 celsius is 23 degrees Fahrenheit.",
        "what's 3 kg in miles": "Sorry, kilograms can't be converted to miles.",
        "how many days until Christmas": "It's 228 days until Friday, December 25.",
        "how many weeks until June 20": "It's 5 weeks and 5 days until Saturday, June 20.",
        "how many days since January 1st": "It's been 130 days since Thursday, January 1.",
        "what day is the 29th of February": "That is Tuesday, February 29, 2028.",
        "how many days until the 31st of June": "There is no such day.",
    }
    assert await user.replies_to(wanted) == wanted
    assert not model.requests


async def test_code_does_the_sum_that_the_model_would_chat_about(user):
    said = await user.say("help me with my homework, 17 times 23", call("chat"), "It is 400.")
    assert said.reply == "17 times 23 is 391."
