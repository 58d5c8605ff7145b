"""Failures outside the API's views: a page for a browser, the JSON shape for anything else."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from wordchain.api.errors import OUTAGES, Unavailable, error_body


def failure(request: HttpRequest, status: int, code: str, title: str, text: str) -> HttpResponse:
    if "text/html" not in request.headers.get("Accept", ""):
        return JsonResponse(error_body(code, text), status=status)
    # Rendered without the request, whose host or session may be the very fault.
    return HttpResponse(
        render_to_string("error.html", {"title": title, "text": text}), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return failure(request, 400, "bad_request", "That didn’t work", "The request is malformed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return failure(request, 403, "forbidden", "Not allowed", "You don’t have permission for this.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return failure(request, 404, "not_found", "A missing link", "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OUTAGES):
        return failure(
            request, 503, Unavailable.default_code, "Back soon", Unavailable.default_detail
        )
    text = "Something went wrong on our side. Please try again."
    return failure(request, 500, "server_error", "A weak link", text)
