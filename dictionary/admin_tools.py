"""What the admins of compounds and of games share: extra pages, history and uploads."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils import timezone

from common import patience
from common.tables.limits import MAX_BYTES, TOO_BIG
from dictionary import history
from dictionary.compounds.editing import Change
from dictionary.desk_forms import DeskForm
from dictionary.models import Upload

M = TypeVar("M", bound=Model)

UPLOAD_LIFE = timedelta(days=1)


class RefusedError(Exception):
    """Its message says why the editor may not do this."""


class UnconfirmedError(Exception):
    """Raised after a write, so that its transaction is undone until the editor agrees."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(lines)
        self.lines, self.token = lines, token_of(lines)


def token_of(lines: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def ask_first(request: HttpRequest, lines: Sequence[str]) -> None:
    """Goes on only if there is nothing to tell, or the editor has agreed to exactly this."""
    if lines and token_of(lines) not in request.POST.getlist("agreed"):
        raise UnconfirmedError(lines)


class DeskAdmin(admin.ModelAdmin[M]):
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.carefully(super().changeform_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.carefully(super().changelist_view, request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.carefully(super().delete_view, request, *args, **kwargs)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if isinstance(form, DeskForm) and not add and form.changes:
            return form.changes
        return super().construct_change_message(request, form, formsets, add)

    def carefully(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Turns a question, or a refusal, into its page."""
        context = {**self.admin_site.each_context(request), "opts": self.opts}
        try:
            with patience.patiently():
                return view(request, *args, **kwargs)
        except RefusedError as error:
            context |= {"title": "Nothing was changed", "reason": str(error)}
            return TemplateResponse(request, "admin/refused.html", context, status=403)
        except UnconfirmedError as question:
            sent = [(name, value) for name, values in request.POST.lists() for value in values]
            context |= {"title": "Before you go on", "question": question, "sent": sent}
            return TemplateResponse(request, "admin/consent.html", context)

    def route(self, pattern: str, view: Any, name: str, *needs: str) -> URLPattern:
        """An extra page, for editors who hold every one of the `needs`, such as "add"."""

        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            if not all(getattr(self, f"has_{need}_permission")(request) for need in needs):
                raise PermissionDenied
            return self.carefully(view, request, **kwargs)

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
    skip_errors = forms.BooleanField(
        required=False, label="Import the good rows, and leave the rest"
    )

    @property
    def skipped_sheets(self) -> list[str]:
        """Those that the preview listed, and the editor unticked."""
        listed, ticked = (cast("QueryDict", self.data).getlist(n) for n in ("sheets", "sheet"))
        return [name for name in listed if name not in ticked]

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


def is_spent(upload: Upload) -> bool:
    """Whether it has been imported already, as by the first click of two."""
    return Upload.objects.filter(pk=upload.pk, data=b"").exists()


def spend(upload: Upload) -> None:
    Upload.objects.filter(pk=upload.pk).update(data=b"")


def log(request: HttpRequest, rows: Iterable[Model], message: str, action: int = CHANGE) -> None:
    """Writes the admin history of many rows at once."""
    history.write(request.user.pk, rows, message, action)


def settle(
    request: HttpRequest, change: Change, message: str = "", also: Sequence[str] = ()
) -> None:
    """Asks about a change that reaches beyond what the editor has seen, and puts it in History."""
    ask_first(request, [*change.details, *also])
    history.write_change(request.user.pk, change, message)
