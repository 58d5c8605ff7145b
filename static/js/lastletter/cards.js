import { element, fromTemplate } from "../dom.js";

/** The word, with the letter that links to the next one picked out. */
export const linkedWord = (word) => [word.slice(0, -1), element("b", {}, word.at(-1))];

const drawIpa = (ipa) => ipa && element("span", { class: "ipa", translate: "no" }, ipa);

const drawFields = (fields) =>
  Object.entries(fields).flatMap(([name, body]) => (body ? [element("h3", {}, name), body] : []));

const drawList = (items) => items.length > 0 && element("ul", {}, ...items.map((parts) => element("li", {}, ...parts)));

/** A `folded` card shows its meaning, and the rest on request. */
export function drawCard(card, whose, { folded = false } = {}) {
  // A turn that release 1 stored has no other senses, note or source.
  const { word, pos, meaning, ipa, tip, example, collocations, other_senses: others = [], note, source } = card;
  const senses = drawFields({
    "Other senses": drawList(others.map((sense) => [element("i", {}, `${sense.pos} `), drawIpa(sense.ipa), ` ${sense.meaning}`])),
  });
  const details = drawFields({
    Pronunciation: (ipa || tip) && element("p", {}, drawIpa(ipa), " ", tip),
    Example: example && element("p", {}, element("i", { translate: "no" }, example)),
    Collocations: drawList(
      collocations.map(({ phrase, gloss }) => [element("strong", { translate: "no" }, phrase), ` — ${gloss}`]),
    ),
  });
  // WordNet's first sense is no likelier than its others, so those are never folded away.
  const isDerived = source === "wordnet";
  const rest = isDerived ? details : [...details, ...senses];
  const summary = others.length > 0 && !isDerived ? "More, and other senses" : "More";
  return element(
    "article",
    { class: `card ${whose}` },
    element("h2", {}, element("span", { translate: "no" }, ...linkedWord(word)), element("small", {}, ` · ${pos}`)),
    speakButton(word),
    ...drawFields({ Meaning: element("p", {}, meaning) }),
    ...(isDerived ? senses : []),
    note && element("p", { class: "note" }, note),
    ...(folded && rest.length > 0 ? [element("details", {}, element("summary", {}, summary), ...rest)] : rest),
    isDerived && element("p", { class: "credit" }, "From WordNet, a dictionary that was not written for learners."),
  );
}

function speakButton(word) {
  if (!window.speechSynthesis) return null;
  const button = fromTemplate("speak-button");
  button.ariaLabel = `Say ${word}`;
  button.addEventListener("click", () => {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { lang: "en-US", rate: 0.85 }));
  });
  return button;
}
