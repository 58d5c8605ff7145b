import { element, fromTemplate } from "../dom.js";

/** The word, with the letter that links to the next one picked out. */
export const linkedWord = (word) => [word.slice(0, -1), element("b", {}, word.at(-1))];

export function drawCard({ word, pos, meaning, ipa, tip, example, collocations }, whose) {
  const phrases = collocations.map(({ phrase, gloss }) =>
    element("li", {}, element("strong", { translate: "no" }, phrase), ` — ${gloss}`),
  );
  const fields = {
    Meaning: element("p", {}, meaning),
    Pronunciation: ipa && element("p", {}, element("span", { class: "ipa", translate: "no" }, ipa), " ", tip),
    Example: example && element("p", {}, element("i", { translate: "no" }, example)),
    Collocations: phrases.length > 0 && element("ul", {}, ...phrases),
  };
  return element(
    "article",
    { class: `card ${whose}` },
    element("h2", {}, element("span", { translate: "no" }, ...linkedWord(word)), element("small", {}, ` · ${pos}`)),
    speakButton(word),
    ...Object.entries(fields).flatMap(([name, body]) => (body ? [element("h3", {}, name), body] : [])),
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
