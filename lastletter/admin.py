"""Editors' word cards. It is here, and not in `dictionary`, as it knows what players have met."""

import re
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import CharField, Count, TextField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.http import urlencode

from dictionary.admin_tools import DeskAdmin
from dictionary.compounds.refusals import FUNCTION_WORDS
from dictionary.desk_forms import DeskForm
from dictionary.models import EditedCard, Word
from dictionary.spelling import PARTS_OF_SPEECH
from dictionary.words import cards, edited, refused, sounds, vocabulary
from dictionary.words.readings import Lookup
from lastletter.models import MetWord

WANTED_SHOWN = 100


class CardForm(DeskForm[EditedCard]):
    def clean_word(self) -> str:
        word = vocabulary.spelled(self.cleaned_data["word"])
        if len(word) < 2 or not vocabulary.is_one_word(word):
            raise forms.ValidationError(
                "Give one word of two letters or more. It may have hyphens."
            )
        if word in FUNCTION_WORDS or refused.is_slur(word):
            raise forms.ValidationError("The game never accepts this word.")
        return word

    def clean_collocations(self) -> str:
        shape = "a phrase, = and its meaning, with no semicolon"
        lines = self.lines("collocations", r"([^=;]+?)\s*=\s*([^=;]+)", shape)
        return "\n".join(f"{phrase} = {gloss}" for phrase, gloss in lines)

    def clean_other_senses(self) -> str:
        shape = f"a part of speech ({', '.join(PARTS_OF_SPEECH)}), a colon and a meaning"
        lines = self.lines("other_senses", rf"(?i)({'|'.join(PARTS_OF_SPEECH)})\s*:\s*(.+)", shape)
        if len(lines) > edited.MAX_OTHERS:
            raise forms.ValidationError(f"A card shows {edited.MAX_OTHERS} at most.")
        return "\n".join(f"{pos.lower()}: {meaning}" for pos, meaning in lines)

    def clean_ipa(self) -> str:
        ipa = self.cleaned_data["ipa"].strip("/[] ")
        return f"/{ipa}/" if ipa else ""

    def clean(self) -> dict[str, Any]:
        self.stop_if_stale()
        word = self.cleaned_data.get("word", self.instance.word)
        example = self.cleaned_data.get("example", "").translate(vocabulary.JOINERS)
        if word and example and not re.search(rf"\b{word}\b", example, re.IGNORECASE):
            self.add_error("example", f"Use “{word}” itself: hints and reviews make a gap of it.")
        return self.cleaned_data

    def lines(self, name: str, pattern: str, shape: str) -> list[tuple[str, ...]]:
        parsed = []
        for line in filter(None, map(str.strip, self.cleaned_data[name].splitlines())):
            found = re.fullmatch(pattern, line)
            if found is None:
                raise forms.ValidationError(f"“{line}” should be {shape}.")
            parsed.append(found.groups())
        return parsed


@admin.register(EditedCard)
class CardAdmin(DeskAdmin[EditedCard]):
    form = CardForm
    list_display = ("word", "pos", "meaning", "updated")
    search_fields = ("word",)
    formfield_overrides = {  # noqa: RUF012
        CharField: {"widget": forms.TextInput({"class": "vLargeTextField"})},
        TextField: {"widget": forms.Textarea({"class": "vLargeTextField", "rows": 4})},
    }

    def get_readonly_fields(self, request: HttpRequest, obj: EditedCard | None = None) -> list[str]:
        return ["word"] if obj else []

    def get_fields(self, request: HttpRequest, obj: EditedCard | None = None) -> list[Any]:
        texts = ["meaning", "example", "collocations", "ipa", "tip", "other_senses"]
        return ["word", "pos", *texts, "stamp"]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """With `?word=`, it opens the card that explains that word, whoever wrote it."""
        word = vocabulary.spelled(request.GET.get("word", ""))
        if request.method == "GET" and vocabulary.is_one_word(word):
            if card := EditedCard.objects.filter(word=word).first():
                return redirect(self.url("change", card.pk))
            shown = vocabulary.card_for(word)
            has_its_own = Word.objects.written().filter(spelling=word).exists()
            if shown and shown.base != word and not has_its_own:
                self.message_user(request, f"“{word}” is explained by the card for “{shown.base}”.")
                return redirect(f"{self.url('add')}?{urlencode({'word': shown.base})}")
            return super().add_view(request, extra_context={"title": f"The card for “{word}”"})
        return super().add_view(request, *args, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """What the site shows today, to correct."""
        word = vocabulary.spelled(request.GET.get("word", ""))
        if not vocabulary.is_one_word(word):
            return {}
        lookup = Lookup([word])
        own = [reading for reading in lookup.readings(word) if reading.entry.spelling == word]
        if not own:
            return {"word": word}
        heard = lookup.sounds_of(word, own[0])
        return {
            **edited.fields([reading.entry for reading in own]),
            "ipa": heard and sounds.ipa(heard),
        }

    def get_urls(self) -> list[URLPattern]:
        return [self.route("wanted/", self.wanted_view, "wanted", "add"), *super().get_urls()]

    def wanted_view(self, request: HttpRequest) -> HttpResponse:
        return self.page(request, "wanted", "Words that lack a written card", wanted=wanted())


def wanted() -> list[tuple[cards.Card, int]]:
    """The derived cards that most players have met, and how many players."""
    unwritten = MetWord.objects.exclude(base__in=Word.objects.written().values("spelling")).exclude(
        base__in=EditedCard.objects.values("word")
    )
    counted = unwritten.values_list("base").annotate(players=Count("player", distinct=True))
    players = dict(counted.order_by("-players", "base")[:WANTED_SHOWN])
    lessons = vocabulary.lessons(players)
    return [(card, players[card.word]) for card, _ in lessons if card.source == "wordnet"]
