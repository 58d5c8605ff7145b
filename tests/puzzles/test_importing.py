from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from dictionary.compounds import store
from puzzles.models import Game
from tests.dictionary.test_bundle import bundled_lexicon
from tests.support import day, make_game, run

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def seed(tmp_path, capsys):
    def seed_file(text, *options):
        (tmp_path / "games.csv").write_text(text, encoding="utf-8")
        try:
            call_command("seed_games", str(tmp_path / "games.csv"), *options)
        except CommandError as error:
            return f"{capsys.readouterr().out}FAILED: {error}"
        return capsys.readouterr().out

    return seed_file


def scheduled():
    return [(game.date, game.start_word, game.end_word) for game in Game.objects.all()]


def test_importing_again_changes_nothing(seed):
    make_game(day(0), generated=True)
    text = "date,start,end\n,gun,truck\n2027-01-06,cow,hop\n,bell,pond\n"
    assert "3 new" in seed(text, "--dry-run")
    assert len(scheduled()) == 1
    seed(text)
    assert scheduled()[1:] == [
        (day(1), "cow", "hop"),
        (day(2), "gun", "truck"),
        (day(3), "bell", "pond"),
    ]
    assert "0 new, 0 replaced, 3 unchanged" in seed(text)


def test_rows_without_dates_can_take_generated_days(seed):
    make_game(day(0), generated=True)
    seed("start,end\ncow,hop\n", "--over-generated")
    assert scheduled() == [(day(0), "cow", "hop")]


def test_what_may_be_replaced(seed, player):
    make_game(day(0), generated=True)
    assert "1 replaced" in seed("date,start,end\n2027-01-05,cow,hop\n")
    assert player.today()["to"] == "hop"

    again = "date,start,end\n2027-01-05,cow,pond\n"
    assert "Pass --replace" in seed(again)
    assert "1 replaced" in seed(again, "--replace")

    player.move(["cow", "bell"])
    assert "has been played" in seed("date,start,end\n2027-01-05,cow,hop\n", "--replace")
    assert scheduled() == [(day(0), "cow", "pond")]


def test_every_problem_is_reported_at_once_and_nothing_is_written(seed):
    out = seed(
        "date,start,end,steps\n2027-01-06,cow,hop,\n2027-02-30,cow,hop,x\n"
        "2027-01-06,gun,truck,\n2027-01-08,house,cow,\n2027-01-09,,hop,\n"
    )
    for expected in (
        "Row 3: error",
        "“2027-02-30” is not a date",
        "“x” is not a whole number",
        "2027-01-06 is already used in row 2",
        "No compound ends with “cow”",
        "start: A word is missing",
        "FAILED: Nothing was imported",
    ):
        assert expected in out
    assert scheduled() == []


def test_a_wrong_steps_value_is_a_warning_with_the_real_route(seed):
    assert "Par is 2, not 3: cow → bell → hop" in seed("start,end,Shortest path\ncow,hop,3\n")
    assert Game.objects.get().shortest_path == 2


def test_a_chains_missing_links_can_be_added_with_it(seed):
    text = "start,end,chain\ncow,bar,cow > milk > bar\n"
    out = seed(text)
    assert "“cow milk” is not in the dictionary" in out and "FAILED" in out
    assert "2 added" in seed(text, "--add-links")
    assert (Game.objects.get().route, Game.objects.get().flag) == (["cow", "milk", "bar"], "")
    assert ("milk", "bar") in store.current()


def test_an_ambiguous_date_needs_the_flag(seed):
    text = "date,start,end\n03/04/2027,cow,hop\n"
    assert "--date-order" in seed(text)
    seed(text, "--date-order", "mdy")
    assert str(Game.objects.get().date) == "2027-03-04"


def test_an_export_imports_unchanged_here_and_on_an_empty_site(seed):
    seed("number,date,start,end\n40,2026-12-01,cow,hop\n77,2027-01-07,gun,truck\n")
    export = run("export_games")
    assert "\n40,2026-12-01,cow,hop,2\n77," in export
    assert "2 unchanged; 0 with warnings" in seed(export)
    Game.objects.all().delete()
    seed(export)
    assert run("export_games") == export


def test_the_sample_file_imports_cleanly(monkeypatch, travel):
    monkeypatch.setattr(store, "latest", bundled_lexicon)
    out = run("seed_games", Path(__file__).parents[2] / "docs" / "sample-games.csv", "--dry-run")
    assert "0 with errors" in out
    assert not any(fault in out for fault in ("Unfair", "Par is", "not in the dictionary"))


def test_an_accent_stored_apart_from_its_letter_does_not_split_a_word(seed):
    assert "FAILED" not in seed("start,end,chain\ncow,hop,cow > be\u0301ll > hop\n")
    assert Game.objects.get().route == ["cow", "bell", "hop"]


def test_the_good_rows_can_be_imported_alone(seed):
    out = seed(
        "start,end,chain\ncow,hop,\ncow,bar,cow > milk > b4r > x y\n",
        "--skip-errors",
        "--add-links",
    )
    assert "Row 3: error" in out and "FAILED" not in out
    assert (scheduled(), ("cow", "milk") in store.latest()) == ([(day(0), "cow", "hop")], False)


def test_a_row_that_names_a_generated_game_makes_it_the_editors(seed):
    make_game(day(2), generated=True)
    assert "become yours, and stay: 1" in seed(f"date,start,end\n{day(2)},cow,house\n")
    assert not Game.objects.get().generated


@pytest.mark.parametrize(
    "row", ["cow,hop,cowbell > bellhop", ",,cowbell bellhop", ",,cow bell > bell hop"]
)
def test_a_chain_may_be_written_as_compounds(seed, row):
    assert "added" not in seed(f"start,end,chain\n{row}\n", "--add-links")
    assert Game.objects.get().route == ["cow", "bell", "hop"]
