"""The Editors group: games, compounds, cards and reports, but no users and no players."""

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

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
    "dictionary": (
        *("view_compound", "add_compound", "change_compound"),
        *("view_editedcard", "add_editedcard", "change_editedcard", "delete_editedcard"),
    ),
}


def grant_permissions(apps: Apps = installed, **_signal: object) -> None:
    """Runs after migrating. `apps` holds the models as far as they have been migrated."""
    try:
        groups, permissions = (
            apps.get_model("auth", name).objects for name in ("Group", "Permission")
        )
    except LookupError:
        return
    group, _ = groups.get_or_create(name=GROUP)
    for app, names in PERMISSIONS.items():
        # Django's own turn for this app may come later.
        create_permissions(installed.get_app_config(app), verbosity=0, apps=apps)
        group.permissions.add(*permissions.filter(content_type__app_label=app, codename__in=names))
