"""What the admins of compounds and of games share: extra pages, history and uploads."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils import timezone

from common.tables.limits import MAX_BYTES, TOO_BIG
from dictionary.models import Upload

M = TypeVar("M", bound=Model)

UPLOAD_LIFE = timedelta(days=1)


class DeskAdmin(admin.ModelAdmin[M]):
    def route(self, pattern: str, view: Any, name: str, *needs: str) -> URLPattern:
        """An extra page, for editors who hold every one of the `needs`, such as "add"."""

        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            if not all(getattr(self, f"has_{need}_permission")(request) for need in needs):
                raise PermissionDenied
            return cast("HttpResponse", view(request, **kwargs))

        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(guarded), name=full_name)

    def url(self, name: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{name}", args=args)

    def page(self, request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
        template = f"admin/{self.opts.app_label}/{self.opts.model_name}/{name}.html"
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, template, shared | context)


class OneOfFilter(admin.SimpleListFilter):
    """A filter without "All", on the field that `parameter_name` names."""

    default: str

    def value(self) -> str:
        return super().value() or self.default

    def choices(self, changelist: Any) -> Iterator[Any]:
        return iter(list(super().choices(changelist))[1:])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{str(self.parameter_name): self.value()})


class UploadForm(forms.Form):
    """Takes a new file, or the id of the one that is being previewed."""

    file = forms.FileField(required=False, help_text="CSV, TSV or Excel (.xlsx), up to 20 MB.")
    upload = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def keep(self, request: HttpRequest) -> Upload | None:
        if not self.is_valid():
            return None
        Upload.objects.filter(created__lt=timezone.now() - UPLOAD_LIFE).delete()
        owner, file = cast("int", request.user.pk), self.cleaned_data["file"]
        if file and file.size > MAX_BYTES:
            self.add_error(None, TOO_BIG)
            return None
        if file:
            return Upload.objects.create(owner_id=owner, name=file.name, data=file.read())
        upload = Upload.objects.filter(owner=owner, id=self.cleaned_data["upload"]).first()
        if upload is None:
            self.add_error(None, "Choose a file.")
        return upload


def log(request: HttpRequest, rows: Iterable[Model], message: str, action: int = CHANGE) -> None:
    """Writes the admin history of many rows at once."""
    LogEntry.objects.log_actions(request.user.pk, list(rows), action, message)  # type: ignore[arg-type]
