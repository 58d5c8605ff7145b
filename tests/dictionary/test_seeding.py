import shutil

import pytest

from dictionary import datafiles
from dictionary.compounds import bundle, checking, editing, seeding, store
from dictionary.compounds.lexicon import Entry
from dictionary.models import Compound
from dictionary.words import building
from tests.support import run

pytestmark = pytest.mark.django_db


@pytest.fixture
def ship(tmp_path, monkeypatch):
    path = tmp_path / "words.txt"
    monkeypatch.setattr(bundle, "files", lambda source: [path] if source == "written" else [])
    monkeypatch.setattr(building, "is_built", lambda: True)
    return lambda text: path.write_text(text, encoding="utf-8")


def test_seeding_twice_changes_nothing(ship):
    ship("cow: +bell* pat")
    assert "2 added" in run("seed_dictionary")
    assert seeding.bundle_is_loaded()
    assert "0 added, 0 changed, 0 removed" in run("seed_dictionary")
    assert run("export_dictionary") == (
        "first,second,compound,familiar\ncow,bell,cowbell,true\ncow,pat,cow pat,false\n"
    )


def test_a_dry_run_writes_nothing(ship):
    ship("cow: +bell*")
    assert "1 added" in run("seed_dictionary", "--dry-run")
    assert not Compound.objects.exists()


def test_a_newer_bundle_keeps_what_editors_did(ship):
    ship("cow: +bell* +boy* pat pie town")
    run("seed_dictionary")
    editing.add([Entry("juice", "bar", "juice bar")])
    editing.update(Compound.objects.filter(second="pat"), accepted=False)
    editing.update(Compound.objects.filter(second="boy"), familiar=False)

    ship("cow: +bell* +boy* +girl pat* pie*")
    assert not seeding.bundle_is_loaded()
    assert "1 added, 1 changed, 1 removed" in run("seed_dictionary")

    lexicon = store.current()
    assert lexicon.accepted.after("cow") == {"bell", "boy", "girl", "pie"}
    assert lexicon.familiar.after("cow") == {"bell", "pie"}
    assert ("juice", "bar") in lexicon


@pytest.mark.parametrize("name", ["british.txt", "crude.txt", "slurs.txt", "pronunciations.txt"])
@pytest.mark.parametrize("digest", [bundle.digest, building.digest])
def test_a_release_that_changes_a_shared_list_is_seeded_again(digest, name, tmp_path, monkeypatch):
    monkeypatch.setattr(datafiles, "DATA_DIR", shutil.copytree(datafiles.DATA_DIR, tmp_path / "d"))
    before = digest()
    with (datafiles.DATA_DIR / name).open("a", encoding="utf-8") as file:
        file.write("new entry\n")
    assert digest() != before


def test_a_removed_plural_takes_its_singular_twin_with_it(ship):
    ship("sport: coat\nsports: car*")
    run("seed_dictionary")
    assert store.current().written("sport", "car") == "sports car"
    editing.update(Compound.objects.filter(first="sports"), accepted=False)
    assert not checking.links("sports", "car")


@pytest.mark.parametrize("seeder", [bundle, building])
def test_a_new_version_of_the_rules_is_seeded_again(seeder, monkeypatch):
    before = seeder.digest()
    monkeypatch.setattr(seeder, "VERSION", seeder.VERSION + 1)
    assert seeder.digest() != before
