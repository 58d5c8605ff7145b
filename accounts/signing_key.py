"""A process with the wrong secret key would take every player for a stranger."""

from django.conf import settings
from django.utils.crypto import salted_hmac

from accounts.models import SigningKey


class WrongKeyError(Exception):
    """The database's players were signed with a key that this process lacks."""


def configured() -> list[str]:
    return [settings.SECRET_KEY, *map(str, settings.SECRET_KEY_FALLBACKS)]


def is_recorded() -> bool:
    return SigningKey.objects.exists()


def is_missing() -> bool:
    """Whether a key is recorded that is not among the configured ones."""
    known = [_fingerprint(key) for key in configured()]
    return SigningKey.objects.exclude(fingerprint__in=known).exists()


def record(key: str) -> None:
    SigningKey(id=1, fingerprint=_fingerprint(key)).save()


def _fingerprint(key: str) -> str:
    return salted_hmac("wordchain.fingerprint", "", secret=key, algorithm="sha256").hexdigest()
