"""What is passed on of the language model's words, and when."""

import pytest

from custom_components.openvino_assist.agent.say.speech import Speech


def passed_on(reply):
    """Return what is passed on before the reply has ended, and in all."""
    given = []
    speech = Speech("What is a glacier?", given.append)
    for letter in reply:
        speech.add_eagerly(letter)
    early = "".join(given)
    speech.finish()
    return early, "".join(given)


def test_plain_words_do_not_wait_for_the_end_of_their_sentence():
    reply = "A glacier is a large, slow body of ice."
    assert passed_on(reply) == ("A glacier is a large, slow body of", reply)


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ("What is a glacier? It is ice.", " It is ice."),
        ('It is ice {"name": "turn_on"}', "It is ice"),
        ("It is ice turn_on() and more", "It is ice"),
        ("<think>some long plain thought </think>It is ice.", "It is ice."),
    ],
)
def test_no_echo_call_or_thought_slips_out_early(reply, said):
    assert passed_on(reply)[1] == said
