"""Puts the words of stored rounds among their players' words."""

from typing import Any

from django.db import migrations


def fill(apps: Any, _editor: Any) -> None:
    rounds = apps.get_model("lastletter", "Round").objects
    met_word = apps.get_model("lastletter", "MetWord")
    for round_id in list(rounds.order_by("updated").values_list("id", flat=True)):
        round_ = rounds.get(id=round_id)
        replies = round_.turns.values_list("reply", flat=True)
        bases = {card["word"]: card["base"] for reply in replies for card in reply["cards"]}
        met = (
            met_word(
                player_id=round_.player_id,
                word=word,
                base=bases.get(word, word),
                created=round_.updated,
                first_round=round_,
            )
            for word in dict.fromkeys(round_.words)
        )
        met_word.objects.bulk_create(met, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("lastletter", "0002_met_words")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
