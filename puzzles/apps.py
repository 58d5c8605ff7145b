from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save, pre_save


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        from accounts.signals import exporting, merging
        from dictionary.signals import changed, planning
        from puzzles import editors, reports
        from puzzles.play import crowd, histories
        from puzzles.schedule import lookup, upkeep

        planning.connect(upkeep.follow_dictionary)
        changed.connect(reports.close_met)
        merging.connect(histories.merge)
        exporting.connect(histories.export)
        pre_save.connect(crowd.retally, sender="puzzles.Solution")
        post_delete.connect(crowd.untally, sender="puzzles.Solution")
        post_migrate.connect(editors.grant_permissions, sender=self)
        for signal in (post_save, post_delete):
            signal.connect(lookup.forget, sender="puzzles.Game")
