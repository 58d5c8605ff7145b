from django.apps import AppConfig
from django.db.models.signals import post_delete


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from accounts.signals import exporting, merging
        from leagues import histories, membership

        merging.connect(histories.merge)
        exporting.connect(histories.export)
        post_delete.connect(membership.close_if_empty, sender="leagues.Member")
