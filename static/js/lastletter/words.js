// My words: every card that the player has met, and their past rounds.

import * as api from "../api.js";
import { announce, byId, element, plural, reportTo } from "../dom.js";
import { drawCard } from "./cards.js";
import { drawProgress, total, whenDue } from "./progress.js";
import { attempt, loadPage } from "./requests.js";

const search = byId("search");
const pages = { words: 0, rounds: 0 };
let latestSearch = 0;

const drawEntry = (title, aside, line, ...body) =>
  element("details", {}, element("summary", {}, element("b", { translate: "no" }, title), aside, element("span", {}, line)), ...body);

function drawWord({ word, due, stage, card }) {
  const line = card?.meaning ?? "The game no longer accepts this word.";
  const entry = drawEntry(word, element("small", { class: stage }, stage), line);
  const open = () => entry.append(card ? drawCard(card, "hosts") : "", due ? element("p", { class: "credit" }, `Due for review ${whenDue(due)}.`) : "");
  entry.addEventListener("toggle", open, { once: true });
  return entry;
}

function drawRound({ id, level, words, ended, updated }) {
  const day = new Date(updated).toLocaleDateString("en", { dateStyle: "medium" });
  return drawEntry(
    day,
    element("small", { class: "level" }, level),
    `${plural(words.length, "word")}, from ${words[0]}${ended ? "" : " (not ended)"}`,
    element("p", { translate: "no" }, words.join(" → ")),
    element("a", { class: "button small", href: `/lastletter/rounds/${id}/flashcards`, download: "" }, "Download flash cards"),
  );
}

function append(list, page, entries, more) {
  pages[list] = page;
  byId(list)[page === 1 ? "replaceChildren" : "append"](...entries);
  byId(`more-${list}`).hidden = !more;
}

async function loadWords(page) {
  const thisSearch = ++latestSearch;
  const { q, stage } = search.elements;
  const found = await api.get("/lastletter/words", { page, q: q.value, ...(stage.value && { stage: stage.value }) });
  if (thisSearch !== latestSearch) return; // the player has typed on
  append("words", page, found.words.map(drawWord), found.more);
  drawProgress(found.progress);
  byId("empty").hidden = total(found.progress) > 0;
  byId("collection").hidden = !byId("empty").hidden;
  byId("no-match").hidden = byId("words").hasChildNodes();
}

async function loadRounds(page) {
  const { rounds, more } = await api.get("/lastletter/rounds", { page });
  append("rounds", page, rounds.map(drawRound), more);
}

let pause;
search.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(async () => {
    const failure = await loadWords(1).catch((error) => error);
    await reportTo(byId("problem"), () => failure && Promise.reject(failure));
    if (!failure) announce(`${plural(byId("words").childElementCount, "word")} shown.`);
  }, 200);
});
search.addEventListener("submit", (event) => event.preventDefault());
byId("more-words").addEventListener("click", () => attempt(() => loadWords(pages.words + 1)));
byId("more-rounds").addEventListener("click", () => attempt(() => loadRounds(pages.rounds + 1)));
loadPage(() => Promise.all([loadWords(1), loadRounds(1)]));
