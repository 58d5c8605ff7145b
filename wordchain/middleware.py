from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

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
