"""The player's words across rounds, and their review."""

from datetime import date

import pytest

from accounts.models import Player as PlayerRow
from dictionary.words import cards
from lastletter import host
from lastletter.models import MetWord, Round
from tests.support import Learner, run

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("travel")]


def meet(*words):
    player = PlayerRow.objects.earliest("id")
    MetWord.objects.bulk_create(MetWord(player=player, word=word, base=word) for word in words)


def listed(learner, **query):
    return [each["word"] for each in learner.words(**query)["words"]]


def test_every_card_met_is_listed_once_across_rounds(learner, monkeypatch):
    monkeypatch.setattr(host, "answer", lambda *args: "salad")
    first = learner.turn["id"]
    for text in ("dogs", "tiger", "dogs", "hint"):
        learner.say(text)
    learner.begin().say("days")
    assert listed(learner) == ["days", "salad", "dogs", "bread"]
    assert {each["due"] for each in learner.words()["words"]} == {"2027-01-05"}
    assert listed(learner, q=" DO") == ["dogs"]
    assert listed(learner, q="%") == []
    rounds = learner.get("/lastletter/rounds").json()["rounds"]
    assert [each["id"] for each in rounds] == [learner.turn["id"], first]
    assert Learner().words()["words"] == Learner().get("/lastletter/rounds").json()["rounds"] == []


def test_words_come_a_hundred_to_a_page_in_few_queries(learner, django_assert_max_num_queries):
    meet(*[text.spelling for text in cards.written()][:150])
    with django_assert_max_num_queries(12):
        first = learner.words()
    second = learner.words(page=2)
    assert (len(first["words"]), first["more"], second["more"]) == (100, True, False)
    assert len({each["word"] for each in first["words"] + second["words"]}) == 151


def test_a_question_gives_the_meaning_and_a_gap_but_not_the_word(learner):
    (question,) = learner.session()["questions"]
    card = learner.turn["cards"][0]
    assert question["meaning"] == card["meaning"]
    assert question["gap"] == card["example"].replace("bread", "_____")
    assert "bread" not in str(question).lower()


def test_a_word_recalled_comes_back_ever_later_and_a_lapse_brings_it_near(learner, travel):
    day, gaps, stages = date(2027, 1, 5), [], []
    for answer in ("Bread ", "bread", "bread", "bread", "butter"):
        travel(f"{day}T09:00")
        (question,) = learner.session()["questions"]
        outcome = learner.recall(question, answer)
        assert learner.session()["questions"] == []
        assert learner.session()["next_due"] == outcome["due"]
        due = date.fromisoformat(outcome["due"])
        gaps, stages, day = [*gaps, (due - day).days], [*stages, outcome["stage"]], due
    assert gaps[0] < gaps[1] < gaps[2] < gaps[3] and gaps[4] < 10
    assert (stages[0], stages[3], stages[4]) == ("learning", "known", "learning")
    assert outcome["progress"] == {"met": 0, "learning": 1, "known": 0}


@pytest.mark.parametrize(
    ("word", "typed", "result"),
    [
        ("color", "colour", "right"),
        ("window", "windwo", "nearly"),
        ("mice", "mouse", "nearly"),
        ("yard", "yards", "nearly"),
        ("donut", "doughnut", "right"),
        ("cat", "cap", "wrong"),
        ("window", "", "wrong"),
    ],
)
def test_how_an_answer_is_judged(learner, word, typed, result):
    meet(word)
    assert learner.recall(learner.session()["questions"][0], typed)["result"] == result


def test_a_second_try_moves_nothing_and_a_stranger_gets_none(learner):
    (question,) = learner.session()["questions"]
    assert learner.recall(question, "")["due"] == "2027-01-06"
    again = learner.recall(question, "bread")
    assert (again["result"], again["due"]) == ("right", "2027-01-06")
    assert Learner().recall(question, "bread")["error"]["code"] == "no_word"


def test_the_day_is_the_players_own(learner, travel):
    learner.tz = "America/Los_Angeles"
    learner.recall(learner.session()["questions"][0], "")
    travel("2027-01-05T23:50", learner.tz)
    assert learner.session()["questions"] == []
    travel("2027-01-06T00:10", learner.tz)
    assert len(learner.session()["questions"]) == 1


def test_a_session_is_ten_words_and_resumes_where_it_was_left(learner):
    meet(*"one two three four five six seven eight nine ten cat dog".split())
    for left in range(10, 0, -1):
        session = learner.session()
        assert (len(session["questions"]), session["more"]) == (left, True)
        learner.recall(session["questions"][0], "")
    session = learner.session()
    assert (len(session["questions"]), session["more"], session["reviewed_today"]) == (3, False, 10)
    assert len(listed(learner, stage="learning")) == 10


def test_a_crude_word_or_one_now_refused_is_listed_but_never_asked_for(learner):
    meet("hurted", "shits")
    assert len(learner.session()["questions"]) == 1
    dues = {each["word"]: each["due"] for each in learner.words()["words"]}
    assert dues == {"bread": "2027-01-05", "hurted": None, "shits": None}


@pytest.mark.parametrize("reviewer_claims", [True, False])
def test_a_transfer_keeps_both_players_words_and_the_review(learner, monkeypatch, reviewer_claims):
    monkeypatch.setattr(host, "answer", lambda *args: "salad")
    due = learner.recall(learner.session()["questions"][0], "bread")["due"]
    other = Learner().begin()
    learner.say("days")
    other.say("dogs")
    claimer, issuer = (learner, other) if reviewer_claims else (other, learner)
    claimer.send("/transfer/claim", code=issuer.send("/transfer").json()["code"])
    downloaded = [
        (each["word"], each["due"]) for each in other.get("/me").json()["last_letter_words"]
    ]
    assert sorted(downloaded) == [("bread", due), ("days", None), ("dogs", None), ("salad", None)]
    other.client.delete("/me")
    assert not MetWord.objects.exists()


def test_pruning_an_abandoned_round_leaves_a_reviewer_their_words(learner, travel):
    learner.recall(learner.session()["questions"][0], "bread")
    travel("2028-01-05T09:00")
    run("prune")
    assert (Round.objects.count(), MetWord.objects.get().word) == (0, "bread")
