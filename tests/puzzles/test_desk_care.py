"""Before a write the editor sees what it will change, and afterwards History shows it."""

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile

from dictionary.compounds import checking, editing, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from puzzles.models import DayOff, Game, Report
from puzzles.rules.generator import Generator
from puzzles.schedule import upkeep
from tests.dictionary.test_sheets import workbook, year
from tests.puzzles.test_admin import COMPOUNDS, GAMES, REPORTS, history
from tests.support import PAR, day, make_game, make_journey

pytestmark = pytest.mark.usefixtures("words")


def agree(editor, page):
    """Presses "Yes, go on"."""
    form = {"agreed": [page.context["question"].token]}
    for name, value in page.context["sent"]:
        form.setdefault(name, []).append(value)
    return editor.post(page.wsgi_request.get_full_path(), form, follow=True)


def upload(editor, path, data):
    return editor.post(f"{path}import/", {"file": SimpleUploadedFile("file", data)})


def pk_of(first, second):
    return Compound.objects.get(first=first, second=second).pk


@pytest.mark.parametrize("way", ["form", "restore", "word list", "a game's links"])
def test_every_way_to_change_the_dictionary_shows_its_effect_first(editor, way):
    game = make_game(day(3))
    if way == "form":
        asked = editor.post(f"{COMPOUNDS}add/", {"first": "cow", "second": "house"})
    elif way == "restore":
        row = Compound.objects.create(
            first="cow", second="house", written="cow house", accepted=False
        )
        asked = editor.post(COMPOUNDS, {"action": "restore", "_selected_action": row.pk})
    elif way == "word list":
        held = upload(editor, COMPOUNDS, b"cow house\n").context["upload"].id
        asked = editor.post(f"{COMPOUNDS}import/", {"upload": held, "confirm": ""})
    else:
        held = (
            upload(editor, GAMES, b"start,end,chain\ncow,cat,cow house cat\n").context["upload"].id
        )
        form = {"upload": held, "add_links": "on"}
        plan = editor.post(f"{GAMES}import/", form).context["plan"]
        asked = editor.post(f"{GAMES}import/", {**form, "confirm": plan.fingerprint})
    assert "2027-01-08: cow → house: par 4 becomes 1" in asked.text
    assert (("cow", "house") in store.latest(), history()) == (False, [])

    agree(editor, asked)
    assert "par 4 becomes 1" in editor.get(f"{GAMES}{game.pk}/history/").text
    assert "cut its par from 4 to 1" in editor.get("/admin/").text


def test_a_replaced_game_is_in_history_and_one_that_an_editor_touched_stays(editor, monkeypatch):
    replacement = make_game(day(9), "gun", "truck").puzzle
    monkeypatch.setattr(Generator, "_make", lambda *_: replacement)
    left, moved, saved = (make_game(day(n), generated=True) for n in (3, 4, 5))
    editor.post(f"{GAMES}{moved.pk}/move/", {"day": day(6)})
    editor.post(f"{GAMES}{saved.pk}/change/", {"chain": " ".join(PAR)})
    asked = editor.post(f"{COMPOUNDS}add/", {"first": "bell", "second": "house"})
    assert asked.text.count("it is replaced") == 1
    agree(editor, asked)
    assert [game.end_word for game in Game.objects.all()] == ["truck", "house", "house", "truck"]
    assert (
        "it is replaced"
        in LogEntry.objects.get(object_id=left.pk, content_type__model="game").change_message
    )


def test_an_action_on_several_compounds_asks_first(editor):
    form = {"action": "remove", "select_across": 1, "_selected_action": pk_of("cup", "cake")}
    asked = editor.post(f"{COMPOUNDS}?q=coffee", form)
    assert "Removed from play (2): coffee cup, coffee table." in asked.text
    assert checking.links("coffee", "cup")
    agree(editor, asked)
    assert not store.latest().accepted.after("coffee")


def test_twins_are_tied_by_their_words():
    editing.add(
        [Entry("farmers", "market", "farmers market"), Entry("farmer", "market", "farmer's market")]
    )
    editing.add([Entry("zebra", "robot", "dog food")])
    editing.update(Compound.objects.filter(first__in=["farmers", "zebra"]), accepted=False)
    assert (checking.links("farmers", "market"), checking.links("dog", "food")) == (False, True)


def test_written_as_must_spell_the_pair(editor):
    form = {"first": "zebra", "second": "robot", "written": "dog food"}
    assert "no way to write zebra + robot" in editor.post(f"{COMPOUNDS}add/", form).text


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("bull's eye", "bull's-eye"),
        ("coffeetable", "coffee table"),
        ("Cowbells", "cowbell"),
        ("colour schemes", "color scheme"),
    ],
)
def test_search_reads_words_as_the_game_does(editor, query, found):
    assert [
        row.written for row in editor.get(COMPOUNDS, {"q": query}).context["cl"].result_list
    ] == [found]


def test_an_older_form_does_not_overwrite_another_editors_game(editor):
    game = make_game(day(3))
    url = f"{GAMES}{game.pk}/change/"
    theirs = {"chain": "cow bell hop", "stamp": game.stamp}
    assert [editor.post(url, theirs).status_code for _ in range(2)] == [302, 302]  # a double click
    mine = editor.post(url, {"chain": "gun dog food", "stamp": game.stamp})
    assert "has changed since you opened it" in mine.text and Game.objects.get().end_word == "hop"
    editor.post(url, mine.context["adminform"].form.data)
    assert Game.objects.get().end_word == "food"


def test_a_second_click_on_add_move_or_confirm_is_no_error(editor):
    game, _ = make_game(day(3)), make_game(day(4), end="hop")
    preview = upload(editor, GAMES, f"date,start,end\n{day(8)},gun,truck\n".encode()).context
    words = upload(editor, COMPOUNDS, b"juice bar\n").context["upload"]
    clicks = {
        f"{GAMES}import/": {"upload": preview["upload"].id, "confirm": preview["plan"].fingerprint},
        f"{GAMES}add/": {"date": day(6), "chain": "gun dog food"},
        f"{GAMES}{game.pk}/move/": {"day": day(4)},
        f"{COMPOUNDS}import/": {"upload": words.id, "confirm": ""},
    }
    assert {
        editor.post(url, form).status_code for url, form in clicks.items() for _ in range(2)
    } == {302}
    assert [game.end_word for game in Game.objects.all()] == ["hop", "house", "food", "truck"]


@pytest.mark.parametrize(
    ("page", "form"), [("change", {"chain": "cow bell hop"}), ("delete", {"post": "yes"})]
)
def test_a_game_that_has_opened_asks_first(editor, game, page, form):
    asked = editor.post(f"{GAMES}{game.pk}/{page}/", form)
    assert "has opened" in asked.text and Game.objects.filter(end_word="house").exists()
    agree(editor, asked)
    assert not Game.objects.filter(end_word="house").exists()


def test_past_and_played_games_stay_and_the_refusal_says_why(editor, player):
    past, game = make_game(day(-1)), make_game()
    player.solve()
    player.client.delete("/me")
    assert "streaks" in editor.post(f"{GAMES}{past.pk}/delete/", {"post": "yes"}).text
    for url, form in {
        f"{GAMES}{game.pk}/change/": {"chain": "cow bell hop"},
        f"{GAMES}{game.pk}/delete/": {"post": "yes"},
        GAMES: {"action": "delete_selected", "_selected_action": game.pk},
    }.items():
        assert "this game has been played" in editor.post(url, form).text
    assert Game.objects.count() == 2


def test_par_one_is_warned_of_and_todays_game_can_be_previewed(editor, game, player):
    saved = editor.post(f"{GAMES}add/", {"date": day(3), "chain": "cow bell"}, follow=True)
    assert "Par is 1" in saved.text
    statuses = [each.get("/puzzle?pair=cow-house").status_code for each in (editor, player.client)]
    assert statuses == [200, 404]


def test_a_day_off_is_kept_until_an_editor_lets_it_go(editor, monkeypatch):
    game = make_game(day(3))
    monkeypatch.setattr(Generator, "_make", lambda *_: game.puzzle)
    make_journey(day(3), title="Round trip")
    editor.post(f"{GAMES}{game.pk}/delete/", {"post": "yes"})
    assert [made.date for made in upkeep.fill([day(3), day(4)])] == [day(4)]
    month = editor.get(f"{GAMES}month/2027/1/").text
    assert all(part in month for part in ("Day off", "cow → house → food → stop", "Round trip"))
    editor.post(f"{GAMES}day-off/", {"kind": "daily", "day": day(3)})
    assert (DayOff.objects.count(), len(upkeep.fill([day(3)]))) == (0, 1)


def test_a_sheet_can_be_unticked(editor):
    preview = upload(editor, GAMES, year())
    assert "Sheets read: January, February, Ideas." in preview.text
    form = {"upload": preview.context["upload"].id, "sheets": ["January", "February", "Ideas"]}
    plan = editor.post(f"{GAMES}import/", {**form, "sheet": ["January", "February"]}).context[
        "plan"
    ]
    assert len(plan.games) == 3


def test_problems_come_first_in_a_long_preview_and_can_be_skipped(editor):
    rows = [f"{day(n)},cow,{'hop' if n != 200 else 'moon'}" for n in range(250)]
    preview = upload(editor, GAMES, "\n".join(["date,start,end", *rows]).encode())
    page = preview.context["page"]
    assert (page[0].source.row, len(page), "Page 1 of 3" in preview.text) == (202, 100, True)
    form = {"upload": preview.context["upload"].id, "skip_errors": "on"}
    plan = editor.post(f"{GAMES}import/", form).context["plan"]
    editor.post(f"{GAMES}import/", {**form, "confirm": plan.fingerprint})
    assert Game.objects.count() == 249


def test_reports_are_counted_answered_on_their_page_and_close_themselves(editor, player):
    for second in ("bar", "box"):
        player.send("/report", first="juice", second=second)
    assert "2 reports are waiting" in editor.get("/admin/").text
    editing.add([Entry("juice", "bar", "juice bar")])
    met = Report.objects.get(status="approved")
    assert 'value="reject"' in editor.get(f"{REPORTS}{met.pk}/change/").text
    asked = editor.post(
        f"{REPORTS}?status=approved", {"action": "reject", "_selected_action": met.pk}
    )
    assert (met.second, "the compound stays in play" in asked.text) == ("bar", True)


def test_eleven_hundred_reports_are_approved_at_once(editor):
    words = ["".join(chr(ord("k") + int(digit)) for digit in f"{n:04}") + "x" for n in range(1100)]
    Report.objects.bulk_create(Report(first="juice", second=word) for word in words)
    form = {
        "action": "approve",
        "_selected_action": list(Report.objects.values_list("pk", flat=True)),
    }
    token = editor.post(REPORTS, form).context["token"]
    editor.post(REPORTS, {**form, "confirm": "", "agreed": token})
    assert len(store.latest().accepted.after("juice")) == 1100


def test_a_chain_that_would_be_dropped_asks_first_and_history_keeps_what_was(editor):
    game = make_game(day(3), end="hop")
    asked = editor.post(f"{GAMES}{game.pk}/change/", {"chain": "cow bell tower block party house"})
    assert "Your chain is not kept" in asked.text
    agree(editor, asked)
    assert "cow → bell → hop" in history()[0]


def test_a_swap_names_the_other_game_first(editor):
    game, _ = make_game(day(3)), make_game(day(4), end="hop")
    asked = editor.post(f"{GAMES}{game.pk}/move/", {"day": day(4), "ask": "True"})
    assert "It swaps with cow → hop" in asked.text and Game.objects.first().pk == game.pk
    agree(editor, asked)
    assert Game.objects.last().pk == game.pk


def test_an_older_form_does_not_undo_another_editors_compound(editor):
    url = f"{COMPOUNDS}{pk_of('cow', 'bell')}/change/"
    opened = editor.get(url).context["adminform"].form.initial
    theirs = opened | {"meaning": "It clangs in a pasture"}
    assert [editor.post(url, theirs).status_code for _ in range(2)] == [302, 302]  # a double click
    mine = editor.post(url, opened | {"written": "cow bell"})
    assert "has changed since you opened it" in mine.text
    assert "Meaning: “It clangs in a pasture” becomes" in mine.text
    assert Compound.objects.get(first="cow", second="bell").written == "cowbell"
    editor.post(url, mine.context["adminform"].form.data)
    assert history()[-1].startswith("Written as: “cowbell” becomes “cow bell”. Meaning: “It clangs")


def test_an_import_shows_the_title_that_it_would_remove(editor):
    game = make_game(day(3))
    Game.objects.update(title="One", author="Ann")
    preview = upload(
        editor, GAMES, f"date,start,end,title,author\n{game.date},cow,house,,Bo".encode()
    )
    assert "The title “One” is removed." in preview.text
    assert "The author is “Bo” in place of “Ann”." in preview.text


def test_a_workbook_with_both_series_is_imported_one_at_a_time(editor):
    sheets = {"Days": [["start", "end"], ["cow", "hop"]], "Trips": [["chain"], [" ".join(PAR)]]}
    asked = upload(editor, GAMES, workbook(sheets))
    assert "daily games (Days), and some like Journeys (Trips)" in asked.text
    assert 'name="sheet" value="Trips" checked' in asked.text
    form = {"upload": asked.context["upload"].id, "sheets": list(sheets), "sheet": "Trips"}
    plan = editor.post(f"{GAMES}import/", form).context["plan"]
    assert (plan.kind, [game.route for game in plan.games]) == ("journey", [PAR])


def test_a_word_list_says_what_it_changes_and_counts_every_row(editor):
    rows = b"first,second,familiar\ncow,bell,no\nlima,bean,no\nlima,bean,yes\nllama food,,\n"
    preview = upload(editor, COMPOUNDS, rows)
    assert "Rows: 1 new, 1 changed, 2 with errors." in preview.text
    assert "cowbell: no longer familiar" in preview.text
    form = {"upload": preview.context["upload"].id, "confirm": "", "skip_errors": "on"}
    editor.post(f"{COMPOUNDS}import/", form)
    assert history() == ["Imported from file.", "Imported from file. (no longer familiar)"]


def test_the_form_promises_no_replacement_that_saving_would_refuse(editor, player):
    make_game(generated=True)
    asked = f"{GAMES}day/?kind=daily&day={day(0)}"
    assert editor.get(asked).json()["message"].startswith("Saving replaces")
    player.solve()
    refused = editor.post(f"{GAMES}add/", {"date": day(0), "chain": "cow bell hop"})
    assert [editor.get(asked).json()["message"]] == refused.context["adminform"].form.errors["date"]
