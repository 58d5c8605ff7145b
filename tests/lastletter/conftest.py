import pytest

from dictionary.models import Edition, Pronunciation, Word
from dictionary.words import building


@pytest.fixture(scope="package", autouse=True)
def _vocabulary(django_db_setup, django_db_blocker):
    """The real vocabulary, built once for this package's tests."""
    with django_db_blocker.unblock():
        building.build()
    yield
    with django_db_blocker.unblock():
        for model in (Word, Pronunciation, Edition):
            model.objects.all().delete()
