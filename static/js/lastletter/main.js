import * as api from "../api.js";
import { announce, byId, hasMouse, keepKeyboardOpen, onEntry, prefersStillness, typeAnywhere } from "../dom.js";
import { recall, remember } from "../storage.js";
import { drawState, drawTurn, reveal, spoken } from "./conversation.js";
import { attempt, loadPage } from "./requests.js";

const input = byId("word");
const TURNS_AT_ONCE = 20;
let turns = [];

function show(all, more = false) {
  turns = all;
  byId("earlier").hidden = !more;
  byId("turns").replaceChildren();
  const newest = turns.map(drawTurn).at(-1);
  drawState(turns);
  if (newest) reveal(newest);
}

const fetchTurns = (query) => api.get("/lastletter/rounds/latest", { last: TURNS_AT_ONCE, ...query });

async function load() {
  const { turns: latest, more } = await fetchTurns();
  show(latest, more);
}

/** What the learner was reading stays where it is. */
async function loadEarlier() {
  const { turns: earlier, more } = await fetchTurns({ before: turns[0].turn });
  if (earlier[0]?.id !== turns[0].id) return load(); // another tab has begun a new round
  const [pane, first] = [byId("conversation"), byId("turns").firstChild];
  const top = first.getBoundingClientRect().top;
  first.before(...earlier.map(drawTurn));
  turns = [...earlier, ...turns];
  byId("earlier").hidden = !more;
  drawState(turns);
  pane.scrollTop += first.getBoundingClientRect().top - top;
}

async function send(text) {
  const { id, turn: number } = turns.at(-1);
  const turn = await api.post(`/lastletter/rounds/${id}/messages`, { text, turn: number + 1 }).catch((error) => {
    if (error.code === "no_round") error.message = "We can’t find your round. This game needs cookies.";
    throw error;
  });
  if (input.value.trim() === text) input.value = "";
  if (turn.turn === number + 1) {
    turns.push(turn);
    const drawn = drawTurn(turn);
    drawState(turns);
    reveal(drawn, prefersStillness() ? "auto" : "smooth");
  } else {
    await load(); // another tab has played on
  }
  announce(spoken(turn));
  if (turn.branch === "end") byId("start").focus({ preventScroll: true });
}

const { level, no_repeats: noRepeats } = byId("setup").elements;
const options = () => ({ level: level.value, no_repeats: noRepeats.checked });
const saved = recall("last-letter");
if (saved) [level.value, noRepeats.checked] = [saved.level, saved.no_repeats];
byId("setup").addEventListener("change", () => remember("last-letter", options()));

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(async () => {
    show([await api.post("/lastletter/rounds", options())]);
    announce(spoken(turns[0]));
    (hasMouse() ? input : byId("conversation")).focus();
  });
});

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => attempt(() => send(button.dataset.say)));
}
byId("earlier").addEventListener("click", () => attempt(loadEarlier));
byId("show-card").addEventListener("click", () => [...document.querySelectorAll(".card.hosts")].at(-1)?.scrollIntoView());
onEntry(byId("entry"), input, (text) => attempt(() => send(text)));
typeAnywhere(input);
keepKeyboardOpen(byId("entry"));
loadPage(load);
