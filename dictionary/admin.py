from contextlib import nullcontext
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from common.downloads import csv_download
from common.tables.limits import TableError
from dictionary import spelling
from dictionary.admin_tools import DeskAdmin, UploadForm, is_spent, log, settle, spend
from dictionary.compounds import editing, entries, importing, meanings, store
from dictionary.compounds.lexicon import Entry
from dictionary.desk_forms import DeskForm
from dictionary.models import Compound, Upload

NAMES_SHOWN = 1000


class CompoundForm(DeskForm[Compound]):
    written = forms.CharField(
        label="Written as",
        required=False,
        help_text="Such as cowbell or coffee table. Leave it empty for our best guess.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            shown = meanings.of(store.latest(), self.instance.first, self.instance.second)
            if shown and shown.source != "wordnet":
                self.initial["meaning"] = shown.text

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        self.stop_if_stale()
        first, second = (
            data.get(half, getattr(self.instance, half)) for half in ("first", "second")
        )
        try:
            # A stored spelling that the editor has not touched stands, with its capitals.
            is_kept = self.instance.pk and "written" not in self.changed_data
            kept = Entry(first, second, self.instance.written)
            entry = kept if is_kept else entries.make(first, second, data["written"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        if self.instance.pk is None:
            if entry.pair in store.latest():
                raise forms.ValidationError("The dictionary already has this pair.")
            # Adding a removed pair restores its row.
            removed = Compound.objects.filter(first=entry.first, second=entry.second).first()
            self.instance = removed or self.instance
            self.instance.accepted = True
        data.update(first=entry.first, second=entry.second, written=entry.written)
        if "meaning" not in self.changed_data:
            data["meaning"] = self.instance.meaning  # a bundled one goes on following upgrades
        elif half := meanings.half_in(data["meaning"], entry.pair):
            self.add_error("meaning", f"It uses “{half}”, which would give the clue away.")
        return data


def _forms(typed: str) -> list[str]:
    """As the game reads a word: driver's is driver, and bells is bell."""
    return [spelling.american(typed), *spelling.singulars(typed)]


def _if_several(change: editing.Change, verb: str) -> list[str]:
    names = list(dict.fromkeys(compound.written for compound in change.compounds))
    more = f", and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
    rows = len(change.compounds)
    count = f"{len(names):,}" + f", or {rows:,} with their twins" * (rows > len(names))
    return [f"{verb} ({count}): {', '.join(names[:NAMES_SHOWN])}{more}."] * (len(names) > 1)


@admin.register(Compound)
class CompoundAdmin(DeskAdmin[Compound]):
    form = CompoundForm
    list_display = ("written", "first", "second", "shown_meaning", "familiar", "accepted", "source")
    list_filter = ("familiar", "accepted", "source")
    search_fields = ("written",)
    search_help_text = "A word (bell), a pair (cow bell) or the start of a compound."
    actions = ("mark_familiar", "mark_unfamiliar", "remove", "restore")

    @admin.display(description="Meaning")
    def shown_meaning(self, compound: Compound) -> str | None:
        meaning = meanings.of(store.current(), compound.first, compound.second)
        return meaning.text if meaning else None

    def get_fields(self, request: HttpRequest, obj: Compound | None = None) -> list[Any]:
        fields = ["first", "second", "written", "meaning", "familiar", "stamp"]
        return [*fields, "accepted", "source"] if obj else fields

    def get_readonly_fields(self, request: HttpRequest, obj: Compound | None = None) -> list[str]:
        return ["first", "second", "source"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Compound | None = None) -> bool:
        return False  # a deleted row would come back with the next bundle

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Compound], search_term: str
    ) -> tuple[QuerySet[Compound], bool]:
        words = [word for word in map(spelling.normalize, search_term[:100].split()) if word]
        if not words:
            return queryset, False
        whole = "".join(words)
        found = Q(pk__in=[])
        for at in range(1, len(whole)):
            found |= Q(first__in=_forms(whole[:at]), second__in=_forms(whole[at:]))
        if len(words) > 1:
            found |= Q(first__in=_forms(words[0]), second__startswith="".join(words[1:]))
        else:
            found |= Q(first__in=_forms(whole)) | Q(second__in=_forms(whole))
            found |= Q(written__istartswith=whole)
        return queryset.filter(found), False

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> Compound | None:
        # The lock lasts until the admin's transaction ends, so the form checks what it overwrites.
        with editing.locked() if request.method == "POST" else nullcontext():
            return super().get_object(request, object_id, from_field)

    def save_model(self, request: HttpRequest, obj: Compound, form: Any, change: bool) -> None:
        if form.has_changed():
            saved = editing.save(obj)
            settle(request, saved, also=_if_several(saved, "Changed"))
            log(request, saved.compounds[1:], f"Changed with its twin, {obj.first} + {obj.second}.")
            self.tell_effects(request, saved)

    @admin.action(description="Mark as familiar", permissions=["change"])
    def mark_familiar(self, request: HttpRequest, queryset: QuerySet[Compound]) -> None:
        self.update(request, queryset, "Marked as familiar.", familiar=True)

    @admin.action(description="Mark as not familiar", permissions=["change"])
    def mark_unfamiliar(self, request: HttpRequest, queryset: QuerySet[Compound]) -> None:
        self.update(request, queryset, "Marked as not familiar.", familiar=False)

    @admin.action(description="Remove from play", permissions=["change"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Compound]) -> None:
        self.update(request, queryset, "Removed from play.", accepted=False)

    @admin.action(description="Restore to play", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Compound]) -> None:
        self.update(request, queryset, "Restored to play.", accepted=True)

    def update(
        self, request: HttpRequest, queryset: QuerySet[Compound], message: str, **values: bool
    ) -> None:
        with editing.locked():
            change = editing.update(queryset, **values)
            settle(request, change, message, _if_several(change, message.rstrip(".")))
        self.message_user(request, str(change))

    def tell_effects(self, request: HttpRequest, change: editing.Change) -> None:
        for effect in change.effects:
            self.message_user(request, effect)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("import/", self.import_view, "import", "add", "change"),
            self.route("export/", self.export_view, "export", "view"),
            *super().get_urls(),
        ]

    def export_view(self, request: HttpRequest) -> HttpResponse:
        return csv_download("compounds.csv", Compound.objects.export_rows())

    def import_view(self, request: HttpRequest) -> HttpResponse:
        form = UploadForm(request.POST or None, request.FILES or None)
        upload, plan = form.keep(request), None
        if upload:
            try:
                with editing.locked() if "confirm" in request.POST else nullcontext():
                    if is_spent(upload):
                        self.message_user(request, f"{upload.name} has been imported.")
                        return redirect(self.url("changelist"))
                    plan = importing.plan(bytes(upload.data), form.skipped_sheets)
                    may_go = not plan.errors or form.cleaned_data["skip_errors"]
                    if may_go and "confirm" in request.POST and not request.FILES:
                        return self.confirm(request, plan, upload)
            except TableError as error:
                form.add_error(None, str(error))
        return self.page(
            request,
            "import",
            "Import compounds",
            form=form,
            upload=upload,
            plan=plan,
            contents=plan and plan.contents,
        )

    def confirm(
        self, request: HttpRequest, plan: importing.Additions, upload: Upload
    ) -> HttpResponse:
        change = importing.apply(plan, skip_errors=True)
        settle(request, change, f"Imported from {upload.name}.")
        spend(upload)
        skipped = f" Rows with errors left out: {len(plan.errors):,}." if plan.errors else ""
        self.message_user(request, f"{change}{skipped}")
        return redirect(self.url("changelist"))
