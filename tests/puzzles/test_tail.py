"""Building upward from the target."""

import pytest

from tests.support import PAR, Player

pytestmark = pytest.mark.usefixtures("game")


def test_a_tail_is_read_as_generously_as_a_chain_and_is_saved(player):
    reply = player.move(["cow"], game=1, tail=["Peppers", "Mill House", "house"])
    assert (reply["tail"], reply["joined"]) == (["pepper", "mill", "house"], False)
    progress = player.progress()
    assert progress["tail"] == ["pepper", "mill", "house"]
    assert progress["tail_compounds"] == ["pepper mill", "mill house"]
    assert player.stats()["played"] == 1


def test_a_move_without_a_tail_keeps_it_and_an_empty_one_clears_it(player):
    player.move(["cow"], game=1, tail=["mill", "house"])
    assert "tail" not in player.move(["cow", "hide"])
    assert player.progress()["tail"] == ["mill", "house"]
    player.move(["cow", "hide"], game=1, tail=[])
    assert player.progress()["tail"] == []


@pytest.mark.parametrize(
    ("tail", "code", "reason", "kept"),
    [
        (["cup", "mill", "house"], "not_compound", "“cup mill” isn’t", ["mill", "house"]),
        (["boat", "house"], "reversed", "“house” has to come last", ["house"]),
        (["pepper", "mill"], "wrong_end", "must end with “house”", []),
    ],
)
def test_a_wrong_word_is_explained_and_left_out(player, tail, code, reason, kept):
    reply = player.move(["cow"], game=1, tail=tail)
    assert (reply["valid"], reply["tail"]) == (True, kept)
    assert reply["tail_verdict"]["reason_code"] == code
    assert reason in reply["tail_verdict"]["reason"]


@pytest.mark.parametrize("choice", [{"game": 1}, {"pair": "cow-house"}])
@pytest.mark.parametrize("halves", [(PAR[:1], PAR[1:]), (PAR[:3], PAR[3:]), (PAR[:3], PAR[2:])])
def test_halves_that_link_or_share_a_word_are_the_solution(player, travel, choice, halves):
    if "pair" in choice:
        travel("2027-01-09 09:00")
    reply = player.move(halves[0], tail=halves[1], **choice)
    assert (reply["joined"], reply["chain"], reply["tail"]) == (True, PAR, [])
    assert player.progress(**choice)["solution"]["chain"] == PAR
    assert player.stats()["won"] == ("game" in choice)


def test_hints_measure_the_gap_and_can_spell_either_side(player):
    def hint(**more):
        return player.send("/hint", chain=["cow"], tail=["mill", "house"], **more).json()

    assert hint()["hint"].startswith("From “cow” to “mill”, 3 steps remain.")
    assert hint()["pattern"] == "b___"
    hint(backward=True)
    assert hint(backward=True)["pattern"] == "p_____"


def test_a_tail_survives_a_merge(player):
    other = Player()
    other.move(["cow"], game=1, tail=PAR[2:])
    player.move(["cow", "hide"])
    other.send("/transfer/claim", code=player.send("/transfer").json()["code"])
    assert player.progress()["tail"] == PAR[2:]


def test_a_stale_board_is_told_that_the_game_changed(player):
    assert player.move(PAR[:2], game=1, version="cow-house-4")["valid"]
    assert player.move(PAR[:2], game=1, version="cow-mill-3")["error"]["code"] == "game_changed"


def test_a_challenge_reads_plurals_as_the_game_does(player):
    assert player.get("/puzzle", start="Cows", end="hops").json()["pair"] == "cow-hop"
    assert player.get("/puzzle", start="sun", end="glasses").json()["pair"] == "sun-glasses"
