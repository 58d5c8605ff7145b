from django.apps import AppConfig


class WordChainConfig(AppConfig):
    name = "wordchain"

    def ready(self) -> None:
        from wordchain import checks  # noqa: F401 (importing registers them)
