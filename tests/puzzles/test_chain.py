from unittest.mock import ANY

import pytest

from accounts.models import Player
from dictionary.compounds import editing, store
from dictionary.compounds.lexicon import Entry
from puzzles.schedule import lookup
from tests.support import PAR


def test_a_good_chain_is_returned_as_understood(words, player):
    assert player.send("/chain", chain=["Cow", "cowbells", " hop!"]).json() == {
        "valid": True,
        "chain": ["cow", "bell", "hop"],
        "compounds": ["cowbell", "bellhop"],
        "invalid_at": None,
        "reason": None,
        "reason_code": None,
    }


@pytest.mark.parametrize(("last", "middle"), [("car", "sports"), ("coat", "sport")])
def test_a_plural_is_singular_only_when_it_must_be(words, player, last, middle):
    editing.add([Entry("water", "sport", "water sport")])
    verdict = player.send("/chain", chain=["water", "sports", last]).json()
    assert (verdict["valid"], verdict["chain"]) == (True, ["water", middle, last])


def test_a_word_has_one_meaning_for_both_of_its_links(words, player):
    # sun + glasses and glass + door are compounds, but sun + glass is not.
    assert player.send("/chain", chain=["sun", "glasses", "door"]).json()["invalid_at"] == 2


def test_progress_is_saved_up_to_the_bad_link(game, player):
    verdict = player.move(["cow", "bell", "cow", "bell"])
    assert (verdict["valid"], verdict["invalid_at"], verdict["compounds"]) == (
        False,
        2,
        ["cowbell"],
    )
    assert "other way round" in verdict["reason"]
    assert player.progress()["chain"] == ["cow", "bell"]


def test_the_first_good_move_creates_the_player_and_counts_as_played(game, player):
    player.get("/")
    for chain in (["cow"], ["cow", "table"], ["bell", "hop"]):
        player.move(chain)
    assert player.stats()["played"] == 0
    assert not Player.objects.exists()

    for chain in (PAR[:2], PAR[:3], ["cow"]):
        player.move(chain)
    assert (player.stats()["played"], player.progress()["chain"]) == (1, ["cow"])


def test_a_stale_tab_cannot_undo_a_finished_game(game, player):
    stats = player.solve()["stats"]
    player.move(["cow", "hide"])
    assert player.progress()["solution"]["chain"] == PAR
    assert player.stats() == stats


def test_a_move_after_the_first_is_one_write(game, player, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(lookup, "_second", lambda: 0)
    monkeypatch.setattr(store, "FRESH_SECONDS", 3600)
    for _ in range(2):  # until the dictionary is warm
        player.move(PAR[:2])
    with django_assert_num_queries(1):
        player.move(PAR[:3])
    assert player.progress()["chain"] == PAR[:3]


def test_a_finishing_move_returns_what_the_other_routes_would(game, player):
    assert "results" not in player.move(PAR[:3], game=1, finish=True)
    assert "results" not in player.move(PAR)
    assert player.stats()["solved"] == 0

    results = player.move(PAR, game=1, finish=True)["results"]
    assert results["stats"]["won"] == 1
    assert results.pop("outcome") == "best"
    assert results.pop("pars_without_hints") == player.get("/history").json()["pars_without_hints"]
    results["progress"]["now"] = ANY
    assert results == {part: player.get(f"/{part}").json() for part in results}
