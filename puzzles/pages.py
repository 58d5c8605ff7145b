from typing import Any

from django.http import Http404

from accounts.views import PlayerPage
from dictionary import decency, spelling
from dictionary.compounds import store
from puzzles.schedule import lookup


class PlayPage(PlayerPage):
    """The same board plays today's game, an archive game and a chosen pair."""

    template_name = "puzzles/play.html"
    mode = "daily"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(mode=self.mode, **kwargs)
        if "number" in kwargs and lookup.opened_game(kwargs["number"]) is None:
            raise Http404
        if "start" in kwargs:
            words = [spelling.normalize(kwargs[end]) for end in ("start", "end")]
            # They go into the title that other sites show for the link.
            if any(map(decency.is_crude, words)) or not store.current().words.issuperset(words):
                raise Http404
            context["start"], context["end"] = words
        return context
