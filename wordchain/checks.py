from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Info, Warning, register  # noqa: A004
from django.db import DatabaseError

from wordchain import key_guard

MIN_KEY_LENGTH = 32


@register
def check_settings(**kwargs: Any) -> list[CheckMessage]:
    problems: list[CheckMessage] = []
    if settings.HTTPS and not settings.PROXY_COUNT:
        hint = "Set WORDCHAIN_PROXY_COUNT to the number of proxies in front, usually 1."
        text = "HTTPS is on but no proxy is trusted, so every request would be redirected forever."
        problems.append(Error(text, hint=hint, id="wordchain.E001"))
    if len(settings.SECRET_KEY) < MIN_KEY_LENGTH:
        hint = f"Give WORDCHAIN_SECRET_KEY {MIN_KEY_LENGTH} or more random characters, or unset it."
        problems.append(Error("The secret key is too short.", hint=hint, id="wordchain.E002"))
    return problems


@register(deploy=True)
def check_hosts(**kwargs: Any) -> list[CheckMessage]:
    if "*" not in settings.ALLOWED_HOSTS:
        return []
    hint = "Set WORDCHAIN_ALLOWED_HOSTS to the site's domain."
    return [Warning("The site answers to any host name.", hint=hint, id="wordchain.W001")]


@register(deploy=True)
def check_key(**kwargs: Any) -> list[CheckMessage]:
    try:
        is_wrong = key_guard.is_wrong()
    except DatabaseError:
        text = "The database did not answer, so the secret key was not compared with it."
        return [Info(text, id="wordchain.I001")]
    return [Error(key_guard.PROBLEM, key_guard.hint(), id="wordchain.E003")] if is_wrong else []
