"""An editor's card, in the shape of the bundled entries that it replaces."""

from dictionary.models import EditedCard, Word

MAX_OTHERS = 5  # senses on one card, besides its own
LEFT_OUT = 1000  # as a place: after every sense that the editor kept


def entries(card: EditedCard, bundled: list[Word]) -> list[Word]:
    """A part of speech that the editor left out stays, but only to explain inflected forms."""
    lead = Word(
        spelling=card.word,
        pos=card.pos,
        meaning=card.meaning,
        example=card.example,
        collocations="; ".join(card.collocations.splitlines()),
        tip=card.tip,
        weight=0,
        place=0,
        further="",
    )
    by_pos, replaced = {card.pos: lead}, {entry.pos: entry for entry in bundled}
    for place, line in enumerate(card.other_senses.splitlines(), start=1):
        pos, _, meaning = line.partition(": ")
        if entry := by_pos.get(pos):
            entry.further = f"{entry.further}\n{meaning}".lstrip()
            continue
        entry = replaced.get(pos)
        if entry is None or entry.meaning != meaning:
            entry = Word(spelling=card.word, pos=pos, meaning=meaning, weight=0)
        entry.place, entry.further = place, ""
        by_pos[pos] = entry
    for pos in replaced.keys() - by_pos.keys():
        if replaced[pos].is_written:
            replaced[pos].place = LEFT_OUT
    return list((replaced | by_pos).values())


def fields(own: list[Word]) -> dict[str, str]:
    """The other way round: a word's entries, the leading one first, as an editor's card."""
    lead = own[0]
    shown = [entry for entry in own if entry.is_written == lead.is_written]
    others = [(entry.pos, entry.meaning) for entry in shown[1:]]
    others += [(entry.pos, meaning) for entry in shown for meaning in entry.further.splitlines()]
    return {
        "word": lead.spelling,
        "pos": lead.pos,
        "meaning": lead.meaning,
        "example": lead.example,
        "collocations": lead.collocations.replace("; ", "\n"),
        "tip": lead.tip,
        "other_senses": "\n".join(f"{pos}: {meaning}" for pos, meaning in others[:MAX_OTHERS]),
    }
