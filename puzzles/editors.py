"""The Editors group: games, compounds and reports, but no users and no players."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection

GROUP = "Editors"
PERMISSIONS = {
    "puzzles": (
        "view_game",
        "add_game",
        "change_game",
        "delete_game",
        "view_report",
        "change_report",
    ),
    "dictionary": ("view_compound", "add_compound", "change_compound"),
}


def grant_permissions(**_signal: object) -> None:
    tables = connection.introspection.table_names()
    if not {Group._meta.db_table, ContentType._meta.db_table} <= set(tables):
        return  # only some apps have been migrated
    group, _ = Group.objects.get_or_create(name=GROUP)
    for app, names in PERMISSIONS.items():
        create_permissions(apps.get_app_config(app), verbosity=0)  # Django's turn may come later
        wanted = Permission.objects.filter(content_type__app_label=app, codename__in=names)
        group.permissions.add(*wanted)
