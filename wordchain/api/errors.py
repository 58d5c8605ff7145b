"""Every API failure has one shape: {"error": {"code": ..., "message": ...}}."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.signing_key import WrongKeyError
from wordchain import storage

logger = logging.getLogger(__name__)

OUTAGES = (OperationalError, InterfaceError, WrongKeyError)


class Unavailable(exceptions.APIException):
    status_code = 503
    default_code = "unavailable"
    default_detail = "The game is briefly unavailable. Nothing is lost: please try again."
    wait = 5  # DRF sends this as Retry-After


def error_body(code: str, message: str) -> dict[str, dict[str, str]]:
    return {"error": {"code": code, "message": message}}


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, OUTAGES):
        storage.note(error)
        logger.error("Answered 503 for %s: %s", type(error).__name__, error)
        error = Unavailable()
    elif isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, SuspiciousOperation):
        error = exceptions.ParseError("The request is malformed or too large.")

    response = exception_handler(error, context)
    if response is None or not isinstance(error, exceptions.APIException):
        return response
    problems = list(_problems(error.detail))
    message = " ".join(f"{field}: {text}" if field else text for field, text in problems[:5])
    response.data = error_body(problems[0][1].code or "invalid", message)
    return response


def _problems(detail: object, field: str = "") -> Iterator[tuple[str, exceptions.ErrorDetail]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            name = f"{field}[{key}]" if field else key
            yield from _problems(inner, "" if key == "non_field_errors" else name)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _problems(inner, field)
    elif isinstance(detail, exceptions.ErrorDetail):
        yield field, detail
