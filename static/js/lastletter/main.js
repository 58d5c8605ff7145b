import * as api from "../api.js";
import { announce, byId, hasMouse, keepKeyboardOpen, onEntry, prefersStillness, reportTo, typeAnywhere } from "../dom.js";
import { drawState, drawTurn, spoken } from "./conversation.js";

const input = byId("word");
let turns = [];
let busy = false;

/** One request at a time, so a double tap sends once. */
async function attempt(action) {
  if (busy) return;
  busy = byId("entry").ariaBusy = true;
  await reportTo(byId("problem"), action);
  busy = byId("entry").ariaBusy = false;
}

function show(all) {
  turns = all;
  byId("turns").replaceChildren();
  const newest = turns.map(drawTurn).at(-1);
  drawState(turns);
  newest?.scrollIntoView();
}

const load = async () => show((await api.get("/lastletter/rounds/latest")).turns);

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
    // From the turn's top, so that the learner reads their own card first.
    drawn.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  } else {
    await load(); // another tab has played on
  }
  announce(spoken(turn));
  if (turn.branch === "end") byId("start").focus({ preventScroll: true });
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(async () => {
    show([await api.post("/lastletter/rounds", { level: event.target.level.value })]);
    announce(spoken(turns[0]));
    (hasMouse() ? input : byId("conversation")).focus();
  });
});

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => attempt(() => send(button.dataset.say)));
}
byId("show-card").addEventListener("click", () => [...document.querySelectorAll(".card.hosts")].at(-1).scrollIntoView());
onEntry(byId("entry"), input, (text) => attempt(() => send(text)));
typeAnywhere(input);
keepKeyboardOpen(byId("entry"));
attempt(() => load().finally(() => drawState(turns)));
