from django.apps import AppConfig


class LastLetterConfig(AppConfig):
    name = "lastletter"

    def ready(self) -> None:
        from accounts.signals import exporting, merging
        from lastletter import histories

        merging.connect(histories.merge)
        exporting.connect(histories.export_lazily)
