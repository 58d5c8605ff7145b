"""The sentence that ends the meaning of a word which could embarrass a learner."""

from dictionary import datafiles, wordnet

CAUTIONS = {
    "vulgar": " Take care: this word is vulgar.",
    "also vulgar": " Take care: this word also has a vulgar sense.",
    "offensive": " Take care: this word can be offensive.",
}
LISTED = {
    word: CAUTIONS[kind]
    for kind, _, words in (
        line.partition(": ") for line in datafiles.lines(datafiles.DATA_DIR / "cautions.txt")
    )
    for word in words.split()
}


def for_word(word: str) -> str:
    return LISTED.get(word, "")


def for_sense(sense: wordnet.Synset) -> str:
    """From WordNet's own usage marks."""
    marks = {to for _, to in sense.pointers}
    if wordnet.OBSCENITY in marks:
        return CAUTIONS["vulgar"]
    if wordnet.DISPARAGEMENT in marks or wordnet.INSULTING.search(sense.gloss):
        return CAUTIONS["offensive"]
    return ""
