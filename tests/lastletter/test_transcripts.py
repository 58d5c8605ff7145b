"""Long rounds stay small to store, to fetch and to download."""

import json
import tracemalloc

import pytest

from lastletter import host
from lastletter.models import Round, Turn
from tests.support import run

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("travel")]


def play(learner, count):
    turns = [learner.turn]
    for _ in range(count):
        turns.append(learner.say(host.hint_words(turns[-1]["letter"], ["stop", "quit", "hint"])[0]))
    return turns


def latest(learner, **query):
    return learner.get("/lastletter/rounds/latest", **query).json()


def test_a_turn_is_shown_again_as_it_was_from_a_tenth_of_the_bytes(learner):
    turns = [*play(learner, 30), *map(learner.say, ("hurted", "12", "hint", "stop"))]
    assert latest(learner) == {"turns": turns, "more": False}
    stored = list(Turn.objects.values_list("reply", flat=True))
    assert len(json.dumps(stored)) < len(json.dumps(turns)) / 10
    assert learner.get("/me").json()["last_letter_rounds"][0]["messages"][-3] == "12"


def test_the_last_turns_come_first_and_earlier_ones_on_demand(learner):
    turns = play(learner, 6)
    assert latest(learner, last=3) == {"turns": turns[4:], "more": True}
    assert latest(learner, last=5, before=4) == {"turns": turns[:4], "more": False}


def test_prune_trims_an_old_transcript_and_keeps_its_words(learner, travel):
    play(learner, 3)
    closing = learner.say("stop")
    travel("2027-03-01 09:00")
    assert run("prune", "--transcript-days=90").endswith("Deleted 0 turns of old rounds.\n")
    assert run("prune", "--transcript-days=30").endswith("Deleted 4 turns of old rounds.\n")
    assert latest(learner)["turns"] == [closing] == [learner.say("hello")]
    assert len(learner.words()["words"]) == len(set(Round.objects.get().words))


def test_the_download_takes_no_more_memory_for_a_longer_history(learner):
    player = Round.objects.get().player

    def peak_with_more(count):
        for round_ in Round.objects.bulk_create(Round(player=player) for _ in range(count)):
            reply = {"text": "x" * 200}
            Turn.objects.bulk_create(Turn(round=round_, number=n, reply=reply) for n in range(500))
        tracemalloc.start()
        response = learner.get("/me")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak, len(json.loads(b"".join(response))["last_letter_rounds"])

    (few, _), (many, rounds) = peak_with_more(12), peak_with_more(48)
    assert rounds == 61
    assert many < 1.3 * few
