"""Writing, importing and keeping an editor's own chain."""

import pytest

from dictionary.compounds import editing, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from puzzles.models import Game
from tests.support import PAR, PLUS_ONE, Player, day, make_game, make_journey, run

pytestmark = pytest.mark.usefixtures("words")

ADMIN = "/admin/puzzles/game/"
CHAIN = " > ".join(PLUS_ONE)  # a step longer than par
UNFAMILIAR = ["cow", "bell", "boy", "band", "house"]


@pytest.fixture
def seed(tmp_path):
    def seed_file(text, *options):
        (tmp_path / "games.csv").write_text(text, encoding="utf-8")
        return run("seed_games", tmp_path / "games.csv", *options)

    return seed_file


def write(editor, path="add/", **fields):
    return editor.post(ADMIN + path, {"date": day(3), **fields}, follow=True).text


def test_a_file_of_chains_holds_journeys(seed):
    out = seed(f"date,chain,title\n{day(3)},{CHAIN},Sharp turn\n")
    game = Game.both.get()
    assert "Journeys: 1 new" in out
    assert (game.kind, game.route, game.shortest_path) == ("journey", PLUS_ONE, 5)
    assert (game.title, game.number, len(game.via)) == ("Sharp turn", 1, 1)


def test_a_long_chain_among_daily_games_points_to_journeys(seed):
    out = seed(f"date,start,end,chain\n{day(3)},cow,house,{CHAIN}\n")
    assert "As a Journey, this chain would keep all its 5 steps" in out and "--kind journey" in out
    assert Game.objects.get().shortest_path == 4


@pytest.mark.parametrize("options", [("--kind", "journey"), ("--full",)])
def test_exports_import_again_unchanged(seed, options):
    make_journey(day(2), title="=1+1", author="Zoë, of the desk")
    seed(f"date,start,end,chain,title\n{day(2)},cow,house,{' '.join(UNFAMILIAR)},-dash\n")
    export = run("export_games", *options)
    assert "'=1+1" in export or "'-dash" in export
    assert "1 unchanged; 0 with warnings" in seed(export)
    Game.both.all().delete()
    seed(export)
    assert run("export_games", *options) == export
    assert run("export_games").startswith("number,date,start,end,steps\n")


def test_a_chain_can_be_corrected_until_it_is_played(seed):
    make_game()
    corrected = f"date,start,end,chain\n{day(0)},cow,house,{' '.join(UNFAMILIAR)}\n"
    assert "1 replaced" in seed(corrected)
    assert Player().send("/reveal").json()["chain"] == UNFAMILIAR
    assert "has been played" in seed(corrected.replace("boy band", "pepper mill"))
    assert Game.objects.get().route == UNFAMILIAR


def test_the_form_says_what_players_would_face(editor):
    page = editor.get(f"{ADMIN}analyse/", {"chain": CHAIN}).text
    assert "As a daily game: par 4" in page and "As a Journey: par 5" in page
    assert (
        "Add “house mill”" in editor.get(f"{ADMIN}analyse/", {"chain": "cow bell house mill"}).text
    )
    assert "Not in the dictionary: bell house" in write(editor, chain="cow bell house")


def test_an_editor_publishes_a_journey_beside_the_daily_game_and_moves_its_stops(editor):
    make_game(day(3))
    write(editor, chain=CHAIN, kind="journey", title="Mine")
    game = Game.both.get(kind="journey")
    assert (game.route, game.title, Game.objects.get().route) == (PLUS_ONE, "Mine", PAR)
    path = f"{game.pk}/change/"
    assert "Put a stop between them" in write(editor, path, chain=CHAIN, stops="bell")
    write(editor, path, chain=CHAIN, stops="block")
    assert Game.both.get(kind="journey").via == ["block"]


def test_an_unfair_game_can_be_accepted_or_made_fair(editor):
    write(editor, chain="cow hide glue")
    game = Game.objects.get()
    write(editor, f"{game.pk}/change/", chain="cow hide glue", allowed_unfair="on")
    editing.add([Entry("tea", "pot", "teapot")])
    assert (game.flag, Game.objects.get().flag) == ("unfair", "")

    write(editor, f"{game.pk}/change/", chain="cow hide glue")
    assert Game.objects.get().flag == "unfair"
    asked = editor.post(f"{ADMIN}links/", {"chain": "cow hide glue"}).json()
    assert asked["effects"] == ["2027-01-08: cow → glue: it is fair again."]
    editor.post(f"{ADMIN}links/", {"chain": "cow hide glue", "agreed": asked["token"]})
    assert Game.objects.get().flag == ""
    assert Compound.objects.get(first="cow", second="hide").written == "cowhide"


def test_a_shortcut_moves_the_stops_and_the_editor_is_told(editor):
    make_journey(day(3), PLUS_ONE, ["block"])
    change = editing.add([Entry("cow", "block", "cow block")])
    game = Game.both.get()
    assert (game.route, game.shortest_path) == (PLUS_ONE, 5)
    assert [store.latest().accepted.distance(*ends) for ends in game.puzzle.ends] == game.pars
    assert "they were block" in str(change) and "they were block" in editor.get("/admin/").text


def test_a_played_journey_is_shown_but_not_edited(editor):
    game = make_journey()
    Player(kind="journey").move(PAR[:2])
    page = editor.get(f"{ADMIN}{game.pk}/change/").text
    assert "house, food" in page and "cannot be changed" in page
    assert "cow" in editor.get(ADMIN, {"kind": "journey"}).text
    assert "0 games" in editor.get(ADMIN).text
