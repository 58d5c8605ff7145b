from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponsePermanentRedirect
from django.middleware.gzip import GZipMiddleware

from wordchain import error_pages

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def length_required(get_response: Handler) -> Handler:
    """Django reads a body of unstated length as empty, which would be another request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "HTTP_TRANSFER_ENCODING" in request.META and not request.META.get("CONTENT_LENGTH"):
            text = "Send the body with a Content-Length, not in chunks."
            return error_pages.failure(request, 411, "length_required", "That didn’t work", text)
        return get_response(request)

    return middleware


def public_host(get_response: Handler) -> Handler:
    """Each host name has its own cookie, and so would keep its own streak."""
    if not settings.PUBLIC_HOST:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.get_host().lower() == settings.PUBLIC_HOST or request.path == "/healthz":
            return get_response(request)
        scheme = "https" if settings.HTTPS else request.scheme
        url = f"{scheme}://{settings.PUBLIC_HOST}{request.get_full_path()}"
        return HttpResponsePermanentRedirect(url, preserve_request=request.method != "GET")

    return middleware


class TextGZipMiddleware(GZipMiddleware):
    """A PNG gains nothing, and a range must stay the bytes that were asked for."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        kind = response.get("Content-Type", "")
        is_packed = kind.startswith(("image/", "font/")) and "svg" not in kind
        if is_packed or "Content-Range" in response:
            return response
        return super().process_response(request, response)
