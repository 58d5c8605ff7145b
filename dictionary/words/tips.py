"""A pronunciation tip from comparing a word's spelling with its sounds, or none."""

import re

from dictionary.words import sounds

# The spelling, the sounds (joined by spaces) that prove the tip true, and the tip.
RULES = [
    (re.compile(spelling), re.compile(heard), tip)
    for spelling, heard, tip in (
        (r"^kn", r"^n", "The k is silent: start with the n sound."),
        (r"^wr", r"^ɹ", "The w is silent: start with the r sound."),
        (r"^gn", r"^n", "The g is silent: start with the n sound."),
        (r"^p[sn]", r"^[sn]", "The first p is silent."),
        (r"^h", r"^[^hj]", "The first h is silent: start with the vowel."),
        (r"^rh", r"^ɹ", "The h after the r is silent."),
        (r"mb(s|ed|ing|er)?$", r"^[^b]*$|^b[^b]*$", "The b after the m is silent."),
        (r"mns?$", r"m( z)?$", "The n after the m is silent."),
        (r"bt", r"^[^b]*$", "The b before the t is silent."),
        (r"gn(s|ed)?$", r"n( [zd])?$", "The g before the n is silent."),
        (r"st(le|en)(s|d|ed)?$", r"s ə [ln]( [zd])?$", "The t after the s is silent."),
        (r"[ao]l[kmf]", r"^[^l]*$", "The l is silent."),
        (r"^(?!.*(f|ph)).*ugh", r"f", "The letters gh sound like f."),
        (r"[iu]gh", r"^[^ɡfhkp]*$", "The letters gh are silent."),
        (r"[iu]ghtf", r"t f", "The letters gh are silent."),
        (r"^(?!.*(f|gh)).*ph", r"f", "The letters ph sound like f."),
        (r"^ch", r"^k", "The first ch sounds like k."),
        (r"^ch", r"^ʃ", "The first ch sounds like sh."),
        (r"^sc[eiy]", r"^s [^k]", "The c after the s is silent."),
        (r"^x", r"^z", "The first x sounds like z."),
        (r"[^e]ed$", r" t$", "The ending -ed sounds like t, and adds no syllable."),
        (r"[td]ed$", r"[td] [ɪə] d$", "The ending -ed is a syllable of its own."),
        (r"[^aeiou]ed$", r"[bɡvzmnŋlðʒ] d$", "The e of the ending -ed is silent."),
        (
            r"[aeiouy].*[^e]ed$",
            r" (?![ɪəɛ] )\S+ d$",
            "The ending -ed is just d, and adds no syllable.",
        ),
        (r"[cszxgh]es$", r"[szʃʒ] [ɪə] z$", "The ending -es is a syllable of its own."),
        (r"[^s]s$", r" z$", "The final s sounds like z."),
        (r"[^s]s$", r"[ptkfθ] s$", "The final s sounds like s, not z, and adds no syllable."),
    )
]
SILENT_E = re.compile(r"[aeiouy][^aeiouy]+e$")
UNSURE_COUNT = re.compile(r"(aɪ|aʊ|ɔɪ) (ɚ|ɹ|ə l)")  # speakers differ over "fire" and "vial"
NUMBERS = "two three four five six seven eight nine".split()
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split()


def derive(word: str, stored_sounds: str) -> str | None:
    heard = " ".join(sounds.plain(stored_sounds))
    for spelling, proof, tip in RULES:
        if spelling.search(word) and proof.search(heard):
            return tip
    parts = sounds.syllables(stored_sounds)
    if UNSURE_COUNT.search(heard) or stored_sounds.count("ˈ") != 1:
        return None
    if 2 <= len(parts) <= len(ORDINALS):
        main = ORDINALS[[part.stress for part in parts].index("ˈ")]
        return f"It has {NUMBERS[len(parts) - 2]} syllables: stress the {main}."
    if len(parts) == 1 and SILENT_E.search(word):
        return "The final e is silent, so it has one syllable."
    return None
