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
from dictionary.admin_tools import DeskAdmin, UploadForm, log
from dictionary.compounds import editing, entries, importing, meanings, store
from dictionary.models import Compound


class CompoundForm(forms.ModelForm[Compound]):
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
        first, second = (
            data.get(half, getattr(self.instance, half)) for half in ("first", "second")
        )
        try:
            entry = entries.make(first, second, data["written"])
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
        if self.instance.pk and self.instance.written.lower() == entry.written:
            data["written"] = self.instance.written  # with the capital of "French toast"
        if "meaning" not in self.changed_data:
            data["meaning"] = self.instance.meaning  # a bundled one goes on following upgrades
        elif half := meanings.half_in(data["meaning"], entry.pair):
            self.add_error("meaning", f"It uses “{half}”, which would give the clue away.")
        return data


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
        fields = ["first", "second", "written", "meaning", "familiar"]
        return [*fields, "accepted", "source"] if obj else fields

    def get_readonly_fields(self, request: HttpRequest, obj: Compound | None = None) -> list[str]:
        return ["first", "second", "source"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Compound | None = None) -> bool:
        return False  # a deleted row would come back with the next bundle

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Compound], search_term: str
    ) -> tuple[QuerySet[Compound], bool]:
        words = [word for word in map(spelling.normalize, search_term.split()) if word]
        if not words:
            return queryset, False
        if len(words) > 1:
            return queryset.filter(first=words[0], second__startswith=words[1]), False
        (word,) = words
        return queryset.filter(Q(first=word) | Q(second=word) | Q(written__istartswith=word)), False

    def save_model(self, request: HttpRequest, obj: Compound, form: Any, change: bool) -> None:
        if form.has_changed():
            self.tell_effects(request, editing.save(obj))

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
            log(request, queryset.exclude(**values), message)
            self.message_user(request, str(editing.update(queryset, **values)))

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
                plan = importing.plan(bytes(upload.data))
            except TableError as error:
                form.add_error(None, str(error))
        if upload and plan and not plan.errors and "confirm" in request.POST and not request.FILES:
            with editing.locked():
                change = importing.apply(plan)
                log(request, change.compounds, f"Imported from {upload.name}.")
                upload.delete()
            self.message_user(request, str(change))
            return redirect(self.url("changelist"))
        return self.page(request, "import", "Import compounds", form=form, upload=upload, plan=plan)
