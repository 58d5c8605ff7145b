import csv
import re

import pytest

from lastletter import branches, host
from lastletter.models import Round
from tests.support import Player

pytestmark = pytest.mark.django_db


class Learner(Player):
    def begin(self):
        self.turn = self.send("/lastletter/rounds").json()
        self.url = f"/lastletter/rounds/{self.turn['id']}"
        return self

    def say(self, text, **extra):
        return self.send(f"{self.url}/messages", text=text, **extra).json()


@pytest.fixture
def learner(monkeypatch):
    monkeypatch.setattr(host, "opening", lambda *args: "bread")
    return Learner().begin()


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


def test_the_host_opens_with_a_card_and_a_prompt():
    turn = Learner().begin().turn
    (card,) = turn["cards"]
    assert (turn["branch"], turn["letter"]) == ("open", card["word"][-1])
    assert turn["score"] == {"total": 1, "host": 1, "player": 0}
    assert turn["markdown"].endswith(f'Your turn — start with "{turn["letter"]}".')


def test_a_valid_play_is_answered_in_order(learner):
    turn = learner.say(" Dogs! ")
    word, pos = turn["cards"][1]["word"], turn["cards"][1]["pos"]
    fields = (
        r"\n\n\*\*Meaning\*\*: .+\n\n\*\*Pronunciation\*\*: /.+/ — .+"
        r"\n\n\*\*Example\*\*: .+\n\n\*\*Collocations\*\*:(\n- .+ — .+){1,2}"
    )
    expected = [
        r"[\w ]+!",
        f"## dogs · noun{fields}",
        'I\'ll take the "s":',
        f"## {word} · {pos}{fields}",
        f'Your turn — start with "{word[-1]}".',
    ]
    assert re.fullmatch("\n\n".join(expected), turn["markdown"])
    assert (turn["accepted"], word[0], turn["letter"]) == (True, "s", word[-1])
    assert turn["score"] == {"total": 3, "host": 2, "player": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Paris",
            '"Paris" isn\'t a valid content word for this game. '
            'Please try again with a word starting with "d".',
        ),
        ("tiger!", '"tiger" is a word, but it must start with "d". Please try again.'),
    ],
)
def test_refusals_leave_the_board_unchanged(learner, text, message):
    turn = learner.say(text)
    assert (turn["markdown"], turn["branch"], turn["accepted"], turn["cards"]) == (
        message,
        "play",
        False,
        [],
    )
    assert (turn["letter"], turn["score"]) == ("d", learner.turn["score"])


def test_a_players_text_stays_text_in_markdown(learner):
    assert learner.say("a\n\n![x](y) <b>z")["markdown"].startswith(r'"a !\[x\](y) \<b\>z" isn')


def test_hints_give_new_clues_to_one_playable_word(learner):
    replies = [learner.say("hint") for _ in range(4)]
    word = Round.objects.get().hint_word
    assert {reply["branch"] for reply in replies} == {"hint"}
    assert len({reply["markdown"] for reply in replies}) == 4
    assert f"{len(word)} letters" in replies[0]["markdown"]
    assert not any(word in reply["markdown"].lower() for reply in replies)
    assert learner.say(word)["accepted"]


def test_ending_gives_the_score_and_closes_the_round(learner):
    learner.say("dog")
    turn = learner.say("I'm done")
    assert turn["markdown"] == (
        "We played 3 words in total: 2 from me and 1 from you.\n\n"
        "Thanks for playing! Would you like another round?"
    )
    assert learner.say(turn["letter"] + "at") == turn


def test_a_double_submit_plays_once(learner):
    first = learner.say("dog", turn=1)
    assert learner.say("dog", turn=1) == first
    assert learner.say("dog")["score"] == first["score"]


def test_a_round_is_its_players_alone(learner):
    for stranger in (Player(), Learner().begin()):
        assert stranger.send(f"{learner.url}/messages", text="dog").status_code == 404
        assert stranger.get(f"{learner.url}/flashcards").status_code == 404
    assert learner.get("/lastletter/rounds/latest").json()["turns"] == [learner.turn]


def test_a_round_follows_its_player_and_is_in_their_download(learner):
    other = Player()
    learner.send("/transfer/claim", code=other.send("/transfer").json()["code"])
    assert other.get("/me").json()["last_letter_rounds"][0]["words"] == ["bread"]


def test_flash_cards(learner):
    learner.say("dog")
    lines = learner.get(f"{learner.url}/flashcards").text.splitlines()
    assert lines[:2] == ["#separator:Comma", "#html:false"]
    rows = list(csv.reader(lines[2:]))
    assert [row[0] for row in rows[:2]] == ["bread", "dog"]
    assert [len(row) for row in rows] == [2, 2, 2]


def test_the_card_route(player):
    assert player.get("/lastletter/cards/Ran").json()["base"] == "run"
    assert {player.get(f"/lastletter/cards/{w}").status_code for w in ("the", "%00", "a" * 99)} == {
        404
    }
