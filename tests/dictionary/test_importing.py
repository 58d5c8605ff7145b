import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError

from dictionary.compounds import store
from dictionary.models import Compound, Upload
from tests.support import run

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
