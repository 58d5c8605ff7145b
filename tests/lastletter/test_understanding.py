"""Which of End, Hint and Play a message means."""

from pathlib import Path

import pytest

from dictionary import datafiles
from dictionary.words import cards
from lastletter import branches, replies


@pytest.mark.parametrize(
    ("text", "letter", "branch"),
    [
        *[
            (text, "s", "end")
            for text in ("stop", "Quit!", "end game", "I’m done.", "ok let's stop now", "done")
        ],
        *[
            (text, "h", "hint")
            for text in (
                "hint",
                "Give me a hint, please",
                "I'm stuck",
                "can I have a clue?",
                "help me",
            )
        ],
        ("help", "t", "hint"),
        ("help", "h", "play"),
        ("done", "d", "play"),
        ("stopwatch", "s", "play"),
        ("bus stop", "b", "play"),
    ],
)
def test_branches(text, letter, branch):
    assert branches.classify(text, letter) == branch


def test_messages_that_were_written_apart_from_the_rule():
    lines = datafiles.lines(Path(__file__).with_name("messages.txt"))
    meant = {text: branch for branch, text in (line.split(" | ", 1) for line in lines)}
    misread = [text for text, branch in meant.items() if branches.classify(text, "t") != branch]
    assert len(meant) > 500
    # These end nothing, and are pointed to Hint and End.
    assert misread == ["How do I quit?", "give me a pista", "my mother call me for dinner, sorry"]


@pytest.mark.parametrize(
    ("branch", "texts"),
    [
        ("hint", "I'm stuck, give me a hint|I have no idea|any hints?|I give up, help me"),
        ("hint", "i can't think any word|skip my turn|i not understand"),
        ("end", "I think I'm done|I don't want to play anymore|I'm tired, let's stop|no, stop"),
        ("play", "bus stop|ice cream|don't stop|no stop|well done|to leave|no more hints"),
        ("play", "I finish my homework|I waited at the bus stop|I don't think I want to stop"),
    ],
)
def test_a_sentence_is_read_for_its_intent(branch, texts):
    assert [text for text in texts.split("|") if branches.classify(text, "t") != branch] == []


def test_a_sentence_about_something_else_hardly_ever_ends_the_round():
    examples = [text.example for text in cards.written()][::10]
    ending = [text for text in examples if branches.classify(text, "t") == "end"]
    assert len(ending) < len(examples) / 200, ending


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can i stop and continue later?", "Your round is saved"),
        ("can i pause?", "Your round is saved"),
        ("what mean refrigerator?", "“refrigerator” (noun): "),
        ("What does it mean?", "“bread” (noun): A food made by baking"),
        ("how pronounce knee", "“knee” is said /ni"),
        ("how to say this word", "“bread” is said /brɛd/"),
        ("what is rules", "last letter of the one before"),
        ("what is my score?", "0 from you and 1 from me"),
    ],
)
def test_a_question_is_answered_after_the_refusal_and_ends_nothing(learner, question, answer):
    turn = learner.say(question)
    refusal, answered, pointer = turn["markdown"].split("\n\n")
    assert (turn["branch"], turn["accepted"]) == ("play", False)
    assert "isn't a valid content word" in refusal
    assert answer in answered
    assert pointer == replies.NOT_UNDERSTOOD
