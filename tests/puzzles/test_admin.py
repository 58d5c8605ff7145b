import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dictionary.compounds import store
from dictionary.models import Compound
from puzzles.models import Game, Report
from puzzles.schedule import upkeep
from tests.support import PAR, PLUS_ONE, Player, day, make_game

pytestmark = pytest.mark.usefixtures("words")

GAMES = "/admin/puzzles/game/"
REPORTS = "/admin/puzzles/report/"
COMPOUNDS = "/admin/dictionary/compound/"


def author(editor, start, end, on=None):
    form = {"date": on or day(2), "start_word": start, "end_word": end, "shortest_path": 9}
    return editor.post(f"{GAMES}add/", form, follow=True).text


def history():
    return [entry.get_change_message() for entry in LogEntry.objects.order_by("id")]


def test_editors_reach_their_own_pages_only(editor):
    assert editor.get("/admin/auth/user/").status_code == 403
    pages = [GAMES + name for name in ("", "calendar/", "import/", "export/", "analyse/")]
    pages += [REPORTS, COMPOUNDS, COMPOUNDS + "import/", COMPOUNDS + "export/"]
    assert {editor.get(page).status_code for page in pages} == {200}
    editor.get("/admin/").wsgi_request.user.groups.clear()
    assert {editor.get(page).status_code for page in pages} == {403}


def test_par_is_computed_and_a_generated_game_gives_way(editor):
    make_game(day(2), generated=True)
    assert "replaces the generated game" in author(editor, " Cow", "HOP")
    game = Game.objects.get()
    assert (game.end_word, game.shortest_path, game.generated) == ("hop", 2, False)
    assert "A hand-made game is there" in author(editor, "cow", "pond")
    replaced = "It replaces the generated game 2027-01-07: cow → house (cow → bell → pepper"
    assert [entry.partition(" → mill")[0] for entry in history()] == [replaced, "Added."]


def test_unsolvable_is_refused_and_unfair_is_warned_of(editor):
    assert "No chain of compounds leads from “coffee” to “hop”" in author(editor, "coffee", "hop")
    assert not Game.objects.exists()
    assert "Saved, but unfair" in author(editor, "cow", "glue")
    assert "1 coming game is flagged" in editor.get("/admin/").text


def test_a_played_game_is_locked_and_shows_how_it_went(editor, game):
    for chain in (PAR, PAR, PLUS_ONE):
        Player().solve(chain)
    Player().move(PAR[:2])
    url = f"{GAMES}{game.pk}/"
    assert editor.post(f"{url}change/", {"start_word": "cow", "end_word": "hop"}).status_code == 403
    assert editor.post(f"{url}delete/", {"post": "yes"}).status_code == 403
    editor.post(GAMES, {"action": "delete_selected", "_selected_action": game.pk, "post": "yes"})
    page = editor.get(f"{url}change/").text
    assert "4 players" in page and "75% solved it" in page
    assert f"{' → '.join(PAR)}</td><td>2" in page


def test_future_games_move_and_swap_and_opened_ones_stay(editor, game):
    first, second = make_game(day(2), end="hop"), make_game(day(3), end="pond")

    def move(moved, to):
        return editor.post(f"{GAMES}{moved.pk}/move/", {"day": to}).text

    move(first, day(3))
    move(second, day(9))
    assert "have opened" in move(game, day(20))
    assert "have opened" in move(first, day(0))
    assert list(Game.objects.values_list("number", "end_word")) == [
        (1, "house"),
        (4, "hop"),
        (10, "pond"),
    ]
    assert len(history()) == 3


def test_the_home_page_warns_until_the_gaps_are_filled(editor, monkeypatch, travel):
    travel("2027-01-05 13:00")
    for offset in range(30):
        if offset != 2:
            make_game(day(offset), "coffee", "cake")
    assert "Only 2 days of games left" in editor.get("/admin/").text
    assert "No game on 7 January" in editor.get(f"{GAMES}calendar/").text
    monkeypatch.setattr(upkeep, "DAYS_AHEAD", 30)
    assert 'name="ask" value="on"' in editor.get(f"{GAMES}calendar/").text
    question = editor.post(f"{GAMES}fill/", {"ask": "on"}).context["question"]
    assert not Game.objects.filter(date=day(2)).exists()
    editor.post(f"{GAMES}fill/", {"ask": "on", "agreed": question.token})
    assert question.lines == [f"Adds {Game.objects.get(date=day(2)).in_full}."]
    assert "of games left" not in editor.get("/admin/").text


def test_a_script_fills_the_gaps_unasked_as_in_release_1(editor, monkeypatch, travel):
    travel("2027-01-05 13:00")  # yesterday has ended everywhere, so there is one gap
    monkeypatch.setattr(upkeep, "DAYS_AHEAD", 1)
    assert editor.post(f"{GAMES}fill/").status_code == 302
    assert Game.objects.filter(date=day(0)).exists()


def test_a_confirmation_writes_only_what_was_previewed(editor):
    file = SimpleUploadedFile("games.csv", b"start,end\ncow,hop\n")
    preview = editor.post(f"{GAMES}import/", {"file": file}).context
    make_game(day(0))
    form = {"upload": preview["upload"].id, "confirm": preview["plan"].fingerprint}
    assert "the preview has changed" in editor.post(f"{GAMES}import/", form).text
    assert Game.objects.count() == 1


def test_compounds_are_added_removed_and_restored(editor):
    form = {"first": "Juice", "second": "bar", "familiar": "on"}
    editor.post(f"{COMPOUNDS}add/", form)
    assert store.current().familiar.after("juice") == {"bar"}
    assert "already has this pair" in editor.post(f"{COMPOUNDS}add/", form).text
    assert "1 result" in editor.get(COMPOUNDS, {"q": "juice bar"}).text

    pk = Compound.objects.get(first="juice").pk
    editor.post(COMPOUNDS, {"action": "remove", "_selected_action": pk})
    assert ("juice", "bar") not in store.current()
    editor.post(f"{COMPOUNDS}add/", form)
    editor.post(f"{COMPOUNDS}{pk}/change/", {"written": "juice-bar", "accepted": "on"})
    assert store.current().written("juice", "bar") == "juice-bar"
    assert len(history()) == 4


def test_a_file_of_compounds_is_previewed_then_added(editor):
    file = SimpleUploadedFile("words.txt", b"juice bar\n")
    upload = editor.post(f"{COMPOUNDS}import/", {"file": file}).context["upload"]
    assert ("juice", "bar") not in store.latest()
    editor.post(f"{COMPOUNDS}import/", {"upload": upload.id, "confirm": ""})
    assert ("juice", "bar") in store.latest()
    assert history() == ["Imported from words.txt."]


def test_reports_queue_by_players_and_show_their_effect_before_approval(editor, player):
    future = make_game(day(3))
    for _ in range(3):
        player.send("/report", first="juice", second="bar")
    for each in (player, Player()):
        assert each.send("/report", first="Bell", second="house!").json() == {"status": "open"}
    queue = list(editor.get(REPORTS).context["cl"].result_list)
    assert [(str(report), report.asked) for report in queue] == [
        ("bell + house", 2),
        ("juice + bar", 1),
    ]

    approval = {"action": "approve", "_selected_action": queue[0].pk}
    assert "cow → bell → house" in editor.post(REPORTS, approval).text
    assert ("bell", "house") not in store.latest()
    editor.post(REPORTS, {**approval, "confirm": ""})
    editor.post(REPORTS, {"action": "reject", "_selected_action": queue[1].pk})

    future.refresh_from_db()
    assert (future.shortest_path, future.flag) == (2, "unfair")
    assert not editor.get(REPORTS).context["cl"].result_list


def test_only_words_reach_the_queue(editor, player):
    assert player.send("/report", first="<img src=x>", second="bar").status_code == 400
    assert player.send("/report", first="work", second="out").json() == {"status": "rejected"}
    assert not Report.objects.exists()


@pytest.mark.parametrize("page", [GAMES, f"{GAMES}calendar/", REPORTS, COMPOUNDS])
def test_lists_keep_a_constant_query_count(editor, page):
    counts = []
    for offsets in (range(1), range(1, 12)):
        for offset in offsets:
            make_game(day(offset))
            Player().send("/report", first="juice", second="b" + "a" * offset)
            Compound.objects.create(first="a", second="a" * offset, written="aa")
        with CaptureQueriesContext(connection) as queries:
            editor.get(page)
        counts.append(len(queries))
    assert counts[0] == counts[1]
