from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from wordchain import error_pages
from wordchain.api.health import HealthView

schema = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)

urlpatterns = [
    path("", include("puzzles.urls")),
    path("healthz", HealthView.as_view()),
    path("api/schema", schema, name="schema"),
    path("api/docs", TemplateView.as_view(template_name="api_docs.html")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
