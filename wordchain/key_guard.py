"""Stops a command whose secret key is not the one that signed this database's players."""

from django.conf import settings
from django.db import connection

from accounts import signing_key
from accounts.models import Player, SigningKey
from wordchain import secret_keys

PROBLEM = "No configured secret key is the one that signs this database’s players’ cookies."


def hint() -> str:
    source = "WORDCHAIN_SECRET_KEY" if settings.SECRET_KEYS_FROM_ENV else settings.SECRET_KEY_FILE
    return (
        f"The keys came from {source}. Give the site’s own key in WORDCHAIN_SECRET_KEY, or point "
        "WORDCHAIN_DATA_DIR at the folder that holds it. If it is gone for good, run "
        "`serve --accept-new-key`: every player then starts afresh."
    )


def is_wrong() -> bool:
    """Works before migrating too."""
    tables = connection.introspection.table_names()
    if SigningKey._meta.db_table in tables and signing_key.is_recorded():
        return signing_key.is_missing()
    if Player._meta.db_table not in tables:
        return False
    # Release 1 recorded no key, but one made after the first player cannot have signed for them.
    first = Player.objects.order_by("pk").values_list("created", flat=True).first()
    return first is not None and all(
        secret_keys.made_after(key, first) for key in signing_key.configured()
    )


def require_right_key() -> None:
    if is_wrong():
        raise signing_key.WrongKeyError(f"{PROBLEM} {hint()}")
