from collections.abc import Callable

from django.contrib import admin
from django.http import HttpResponseBase
from django.urls import include, path
from django.views.decorators.cache import cache_page, never_cache
from django.views.decorators.vary import vary_on_headers
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from wordchain import error_pages
from wordchain.api.health import HealthView

SCHEMA_SECONDS = 600


def generated(template: str, content_type: str) -> Callable[..., HttpResponseBase]:
    """A file that names static files, and so changes with them."""
    return never_cache(TemplateView.as_view(template_name=template, content_type=content_type))


class SchemaView(SpectacularAPIView):
    content_negotiation_class = DefaultContentNegotiation
    throttle_scope = "costly"  # a new query string gets past the cache


schema = cache_page(SCHEMA_SECONDS, cache="local")(vary_on_headers("Accept")(SchemaView.as_view()))

urlpatterns = [
    path("", include("puzzles.urls")),
    path("", include("leagues.urls")),
    path("", include("lastletter.urls")),
    path("", include("accounts.urls")),
    path("offline", TemplateView.as_view(template_name="offline.html"), name="offline"),
    path(
        "manifest.webmanifest",
        generated("manifest.webmanifest", "application/manifest+json"),
        name="manifest",
    ),
    path("service-worker.js", generated("service-worker.js", "text/javascript")),
    path("healthz", HealthView.as_view()),
    path("api/schema", schema, name="schema"),
    path("api/docs", TemplateView.as_view(template_name="api_docs.html")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
