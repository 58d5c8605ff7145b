import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.core.management import CommandError

from dictionary.compounds import editing, store
from dictionary.models import Compound, Upload
from puzzles.models import Game
from tests.support import day, make_game, run

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def seed(tmp_path):
    def seed_file(text, *options):
        (tmp_path / "words.csv").write_text(text, encoding="utf-8")
        return run("seed_dictionary", tmp_path / "words.csv", *options)

    return seed_file


@pytest.mark.parametrize(
    "text",
    [
        "first,second\njuice,bar\nTown,Centre\n",
        "juice;bar\ntown;center",
        "My list of words\njuice\tbar\ntown\tcenter\n",
        "juice bar\ntown centre\ncow bell\n",
        "id,c1,c2,correctParse\n1,juice,bar,yes\n2,caps,tone,no\n3,town,center,yes\n4,work,out,yes\n",
        "Word 2,Word 1,Valid\nbar,juice,TRUE\ncenter,town,1\ntone,caps,\n",
    ],
)
def test_each_shape_adds_the_same_pairs(seed, text):
    before = set(store.latest())
    assert "2 added, 0 changed" in seed(text)
    assert set(store.current()) - before == {("juice", "bar"), ("town", "center")}
    assert "0 added, 0 changed" in seed(text)


def test_every_error_is_reported_and_nothing_is_written(seed):
    with pytest.raises(CommandError, match=r"(?s)Row 2: A word is missing.*Row 4: “b4r”"):
        seed("first,second\njuice,\njuice,bar\njuice,b4r\n")
    assert ("juice", "bar") not in store.latest()


def test_a_dry_run_writes_nothing(seed):
    assert "1 new" in seed("juice bar", "--dry-run")
    assert ("juice", "bar") not in store.latest()


def test_an_export_imports_unchanged(seed):
    export = run("export_dictionary")
    assert "0 added, 0 changed" in seed(export)
    Compound.objects.all().delete()
    seed(export)
    assert run("export_dictionary") == export


def test_half_a_header_is_not_read_as_words(seed):
    with pytest.raises(CommandError, match="both a first and a second"):
        seed("second,familiar\nbar,yes\n")


def test_an_editor_cannot_use_another_editors_upload(editor, admin_user):
    theirs = Upload.objects.create(owner=admin_user, name="words.csv", data=b"juice,bar\n")

    def preview():
        return editor.post("/admin/dictionary/compound/import/", {"upload": theirs.id}).text

    assert "Choose a file." in preview() and "words.csv" not in preview()
    Upload.objects.update(owner=User.objects.get(username="editor"))
    assert "words.csv" in preview()


def test_a_closed_form_beside_its_split_one_is_one_compound(seed):
    seed("moonbeam,moon-beam\nsnow fort,snowfort\n")
    added = Compound.objects.filter(first__in=["moon", "snow"]).values_list("second", "written")
    assert list(added) == [("beam", "moonbeam"), ("fort", "snowfort")]


def test_the_good_rows_of_a_mixed_list_can_be_imported(seed):
    text = "loot box\rpot of gold\rdoghouse\r"
    with pytest.raises(CommandError, match=r"imported.\nRow 2: [^\n]*\nPass --skip-errors"):
        seed(text)
    out = seed(text, "--skip-errors")
    assert "Row 2" in out and "1 new, 0 changed, 1 with errors, 1 unchanged" in out
    assert ("loot", "box") in store.latest()


def test_rows_that_disagree_are_both_named(seed):
    with pytest.raises(CommandError, match="Row 3: it disagrees with row 2"):
        seed("first,second,familiar\nlima,bean,no\nlima,bean,yes\n")


def test_left_and_right_are_a_header(seed):
    assert "1 added" in seed("Left,Right\nloot,box\n")


def test_a_removed_compound_comes_back_as_such_with_its_tier(seed):
    editing.update(Compound.objects.filter(written="cowbell"), accepted=False)
    assert "0 new, 0 changed, 1 restored" in seed("cow bell\n")
    assert (
        store.latest().written("cow", "bell"),
        "bell" in store.latest().familiar.after("cow"),
    ) == ("cowbell", True)


def test_a_command_shows_and_records_what_befalls_the_games(seed):
    make_game(day(3))
    line = "2027-01-08: cow → house: par 4 becomes 2 (cow → bell → house); it is unfair."
    assert line in seed("bell house\n", "--dry-run")
    assert (Game.objects.get().shortest_path, LogEntry.objects.count()) == (4, 0)
    seed("bell house\n")
    assert {entry.content_type.model for entry in LogEntry.objects.all()} == {"compound", "game"}


def test_pairs_and_whole_compounds_may_be_mixed(seed):
    out = seed("otter,spoon,a note\nllama fork\ngoat,piano\nyak spoon\nelk hat\n")
    assert "5 added" in out and "not read, such as C1." in out
