import pytest

from dictionary.models import Edition, Pronunciation, Word
from dictionary.words import building
from lastletter import host
from tests.support import Learner


@pytest.fixture(scope="package", autouse=True)
def _vocabulary(django_db_setup, django_db_blocker):
    """The real vocabulary, built once for this package's tests."""
    with django_db_blocker.unblock():
        building.build()
    yield
    with django_db_blocker.unblock():
        for model in (Word, Pronunciation, Edition):
            model.objects.all().delete()


@pytest.fixture
def learner(db, monkeypatch):
    monkeypatch.setattr(host, "opening", lambda *args: "bread")
    return Learner().begin()
