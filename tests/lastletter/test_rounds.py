import csv
import io
import re

import pytest

from lastletter import host
from lastletter.models import Round
from tests.support import Learner, Player

pytestmark = pytest.mark.django_db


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
        r"(\n\n\*\*Other senses\*\*:(\n- .+)+)?"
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
            'Please try again with a word starting with "d".\n\nParis is a name.',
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
    replies = [learner.say("hint") for _ in range(4)]  # the shortest hinted word has four clues
    word = Round.objects.get().hint_word
    assert {reply["branch"] for reply in replies} == {"hint"}
    assert len({reply["markdown"] for reply in replies}) == 4
    assert f"{len(word)} letters" in replies[0]["markdown"]
    assert not any(word in reply["markdown"].lower() for reply in replies)
    assert learner.say(word)["accepted"]


def test_ending_gives_the_score_and_closes_the_round(learner):
    hosts = learner.say("dog")["cards"][1]["word"]
    turn = learner.say("I'm done")
    assert turn["markdown"] == (
        "We played 3 words in total: 2 from me and 1 from you.\n\n"
        f"New in your words: bread, dog, {hosts}.\n\n"
        "Thanks for playing! Would you like another round?"
    )
    assert learner.say(turn["letter"] + "at") == turn


def test_the_summary_names_only_words_that_earlier_rounds_lacked(learner):
    assert learner.begin().say("stop")["markdown"].count("bread") == 0
    hosts = learner.begin().say("dog")["cards"][1]["word"]
    assert learner.say("stop")["new_words"] == ["dog", hosts]


def hinted():
    return Round.objects.get().hint_word


def test_a_hint_moves_on_when_asked_and_when_its_clues_run_out(learner):
    learner.say("hint")
    first = hinted()
    assert learner.say("another hint, please")["markdown"].startswith("It ends in")
    assert learner.say("a different word please")["markdown"].startswith("Let’s try another word.")
    second = hinted()
    assert second != first
    told = [learner.say("hint")["markdown"] for _ in second]
    assert len(set(told)) == len(told)
    assert hinted() != second


def script_the_host(monkeypatch, *words):
    by_letter = {word[0]: {w: 0 for w in words if w[0] == word[0]} for word in words}
    monkeypatch.setattr(host, "repertoire", lambda: by_letter)


def test_repeats_are_allowed_unless_the_player_chose_otherwise(learner, monkeypatch):
    script_the_host(monkeypatch, "gold", "grand", "desk")
    assert [learner.say("dog")["accepted"] for _ in range(3)] == [True] * 3

    learner.begin(no_repeats=True).say("dog")
    refusal = learner.say("Dog")
    assert (refusal["accepted"], refusal["score"]["total"]) == (False, 3)
    assert refusal["markdown"].startswith('"Dog" has been played in this round')
    learner.say("dig")
    last = learner.say("drag")
    assert (last["branch"], last["score"]) == ("end", {"total": 6, "host": 3, "player": 3})
    assert 'no word left that starts with "g"' in last["markdown"]
    assert "drag" in last["new_words"]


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
    for path in (f"{learner.url}/flashcards", "/lastletter/words/flashcards"):
        rows = list(csv.reader(io.StringIO(learner.get(path).text)))
        assert rows[:2] == [["#separator:Comma"], ["#html:false"]]
        assert [len(row) for row in rows[2:]] == [2, 2, 2]
        (front, back), card = rows[2], learner.turn["cards"][0]
        assert (front, rows[3][0]) == ("bread", "dog")
        assert back.splitlines()[:4] == [
            f"(noun) {card['meaning']}",
            "/brɛd/",
            f"Tip: {card['tip']}",
            f"Example: {card['example']}",
        ]


def test_the_card_route(player):
    assert player.get("/lastletter/cards/Ran").json()["base"] == "run"
    assert {player.get(f"/lastletter/cards/{w}").status_code for w in ("the", "%00", "a" * 99)} == {
        404
    }
