"""Cards for the words that have no written one, from WordNet's commonest suitable sense."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from dictionary import decency, wordnet
from dictionary.wordnet import ETHNIC_SLUR, Synset
from dictionary.words import cautions
from dictionary.words.cards import Text

SINGLE_WORD = re.compile(r"[a-z]{2,}(-[a-z]+)*|[a-z]-[a-z]{2,}")
# Release 1 had these here.
TRADE_NAME = "n06845599"
OBSCENITY, DISPARAGEMENT, INSULTING = wordnet.OBSCENITY, wordnet.DISPARAGEMENT, wordnet.INSULTING
# WordNet's examples are often fragments; a sentence has a subject pronoun or a finite verb.
SENTENCE = re.compile(
    r"^(i|you|he|she|it|we|they|there)\b|\b(is|are|was|were|has|have|had|will|can|must|did)\b",
    re.IGNORECASE,
)
MAX_GLOSS = 90
SENSES_PER_USE = 10
MAX_RIVALS = 2
SURE_USES = 5  # in WordNet's corpus, below which its order of senses says little


class Deriver:
    def __init__(self) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[tuple[str, str], list[Synset]] = {}
        for pos, suffix in wordnet.PARTS_OF_SPEECH.items():
            parsed = map(Synset.parse, wordnet.records(f"data.{suffix}"))
            self.synsets |= {synset.id: synset for synset in parsed}
            for line in wordnet.records(f"index.{suffix}"):
                lemma, kind, count, *rest = line.split()
                listed = (self.synsets[kind + offset] for offset in rest[-int(count) :])
                if usable := [synset for synset in listed if _is_common(lemma, synset)]:
                    self.senses[lemma, pos] = usable

        self.uses: Counter[tuple[str, str]] = Counter()
        self.sense_uses: dict[tuple[str, str], int] = {}
        kinds = dict(zip("12345", (*wordnet.PARTS_OF_SPEECH, "adjective"), strict=True))
        for line in wordnet.records("index.sense"):
            lemma, _, key = line.partition("%")
            if uses := int(key.split()[-1]):
                self.uses[lemma, kinds[key[0]]] += uses
                self.sense_uses[lemma, key.split()[1]] = uses

        self.familiar = {lemma for lemma, _ in self.uses}
        self.phrases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for lemma, pos in self.senses:
            halves = lemma.split("_")
            if len(halves) == 2 and not decency.is_crude(*halves):
                for half in halves:
                    self.phrases[half].append((lemma, pos))

    def cards(self) -> Iterator[tuple[Text, int]]:
        """One for each word and part of speech, with a weight for how common it is."""
        for (word, pos), senses in self.senses.items():
            if SINGLE_WORD.fullmatch(word):
                sense = _fit_to_show(senses)[0]
                meaning = _sentence(sense.definition)
                if not sense.is_polite and not cautions.for_word(word):
                    meaning += cautions.for_sense(sense)
                collocations = "; ".join(self._collocations(word, pos, sense)[:2])
                text = Text(word, pos, "", meaning, _example(word, sense), collocations, "")
                # Without corpus counts, the part of speech with more senses is the likelier.
                yield text, SENSES_PER_USE * self.uses[word, pos] + len(senses)

    def rivals(self, text: Text) -> list[str]:
        """The next meanings, unless the corpus shows that the card's is the everyday one."""
        word, pos = text.spelling, text.pos
        first, *others = _fit_to_show(self.senses[word, pos])
        uses = self.sense_uses.get((word, first.id[1:]), 0)
        if uses >= SURE_USES and uses > self.uses[word, pos] * 3 / 4:
            return []
        return [_sentence(sense.definition) for sense in others[:MAX_RIVALS]]

    def _collocations(self, word: str, pos: str, sense: Synset) -> list[str]:
        found = []
        for phrase, phrase_pos in self.phrases.get(word, ()):
            first, second = phrase.split("_")
            meaning = self.senses[phrase, phrase_pos][0]
            if pos == "adjective":
                fits = phrase_pos == "noun" and first == word and not self.uses[word, "noun"]
            elif pos == "verb":
                fits = phrase_pos == "verb" and first == word
            else:  # a kind of this very thing, not of a namesake
                fits = phrase_pos == pos and ("@", sense.id) in meaning.pointers
            if not fits or (second if first == word else first) not in self.familiar:
                continue
            gloss = meaning.definition.split(";")[0].strip()
            if len(gloss) <= MAX_GLOSS and "=" not in gloss and meaning.is_polite:
                rank = -self.uses[phrase, phrase_pos], len(gloss)
                found.append((rank, f"{first} {second} = {gloss}"))
        return [text for _, text in sorted(found)]


def _fit_to_show(senses: list[Synset]) -> list[Synset]:
    return [synset for synset in senses if synset.is_polite] or senses[:1]


def _is_common(lemma: str, synset: Synset) -> bool:
    """Not a name or a slur. A brand has a capital, so aspirin stays where Bayer goes."""
    return (
        lemma in synset.words
        and not synset.is_hidden_for(lemma)
        and not any(mark == "@i" or to == ETHNIC_SLUR for mark, to in synset.pointers)
        and "ethnic slur" not in synset.gloss
    )


def _example(word: str, sense: Synset) -> str:
    for example in sense.examples:
        words = re.findall(r"[a-z-]+", example.lower())
        whole = (
            len(words) >= 4 and SENTENCE.search(example) and not re.search(r"[;`]|\.\.\.", example)
        )
        if whole and word in words and not any(map(decency.is_crude, words)):
            return _sentence(example)
    return ""


def _sentence(text: str) -> str:
    text = text.replace("informal terms for", "an informal term for")
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
