from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = "Daily game"

    def ready(self) -> None:
        from dictionary.signals import changed
        from puzzles import lookup, scheduling

        changed.connect(scheduling.recheck)
        for signal in (post_save, post_delete):
            signal.connect(lookup.forget, sender="puzzles.Game")
